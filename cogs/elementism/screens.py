"""The board, and each player's hand."""

from itertools import takewhile

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Divider, Parts
from bot.ui.screens import Screens
from bot.ui.text import lines, quoted, small
from cogs.elementism import controls
from cogs.elementism.guide import GUIDE
from cogs.elementism.symbols import OPPOSITES, named, shown
from rules.core.events import Event
from rules.core.words import listed
from rules.elementism.cards import RECIPES
from rules.elementism.events import Declared, Deed, SpellCast
from rules.elementism.game import Elementism
from rules.elementism.view import ElementismView, Player, Stage

MOST_NEWS = 8
"""Lines, in a DM."""


class ElementismScreens(Screens[ElementismView]):
    rules = Elementism
    emoji = "🔮"
    colour = 0x9B59B6
    blurb = "Lay out a spell of element cards, and keep it whole for one round to cast it."
    guide = GUIDE
    typed_example = "spell +fire +fire -air"
    score_name = "Cards in the spell"
    deals_hands = True
    private_label = "My hand"

    def board(self, scene: Scene[ElementismView]) -> Parts:
        players = list(scene.view.players.values())
        standing = lines(_heading(scene.view), *(_player(scene, player) for player in players))
        return [standing] if scene.is_over else [standing, _warning(scene, players), _reminder(scene.view)]

    def private(self, scene: Scene[ElementismView]) -> Parts:
        view = scene.view
        if scene.is_over:
            return self.announcement(scene)
        if not view.seat:
            return []
        if not scene.is_my_move:
            return [_own_cards(view)]
        return [
            quoted(scene.tell(*_since_my_last_move(scene))),
            lines(_heading(view), *(_player(scene, rival) for rival in view.rivals)),
            None if view.spell.can_be_cast else _warning(scene, view.rivals),
            Divider(),
            _own_cards(view),
            *controls.controls(scene),
            _reminder(view),
        ]

    def round_name(self, scene: Scene[ElementismView]) -> str:
        return f"Round {scene.view.round}" if scene.view.round else "Setting up"

    def pressed(self, scene: Scene[ElementismView], press: Press) -> Response:
        return controls.pressed(scene, press)

    def announcement(self, scene: Scene[ElementismView]) -> Parts:
        return [
            f"🔮 **{scene.names[event.seat]}** cast a spell of {shown(event.spell)}"
            for event in scene.latest
            if isinstance(event, SpellCast)
        ]


def _heading(view: ElementismView) -> str:
    stages = {Stage.DECLARING: "**Choosing weaknesses**", Stage.SHEDDING: "**Shedding weak cards**"}
    heading = f"**Round {view.round}** of {view.options.rounds}" if view.round else stages[view.stage]
    return heading if view.deck_size is None else f"{heading} · {view.deck_size} in the deck"


def _player(scene: Scene[ElementismView], player: Player) -> str:
    facts = [f"**{scene.names[player.seat]}**", f"{player.hand_size} in hand"]
    if player.weakness is not None:
        facts.append(f"weak to {named(player.weakness)}")
    return lines(" · ".join(facts), quoted(shown(player.spell)))


def _warning(scene: Scene[ElementismView], players: list[Player]) -> str:
    return lines(*(_threat(scene, player) for player in players if player.spell.can_be_cast))


def _threat(scene: Scene[ElementismView], player: Player) -> str:
    when = "now" if player.seat == scene.view.mover else "next turn"
    headline = f"### ⚠️ {scene.names[player.seat]} can cast {when}!"
    if player.seat == scene.view.mover:
        return headline
    cures = listed((named(element.opposite) for element in player.spell.weak_points()), "or")
    return lines(headline, f"One {cures} would stop it." if cures else "No single card would stop it.")


def _own_cards(view: ElementismView) -> str:
    return lines(
        "**Your hand**" + ("" if view.weakness is None else f" · you are weak to {named(view.weakness)}"),
        quoted(shown(view.hand) or "Empty"),
        "**Your spell**" + (" · ready" if view.spell.can_be_cast else "") if view.spell.size else "",
        quoted(shown(view.spell)),
    )


def _reminder(view: ElementismView) -> str:
    discards = f"**Discards:** {shown(view.discards)}" if view.discards.size else ""
    return small(lines(f"**A spell** needs {RECIPES}.", f"**Opposites disrupt:** {OPPOSITES}", discards))


def _since_my_last_move(scene: Scene[ElementismView]) -> list[Event]:
    newest_first = (event for events in reversed(scene.happenings) for event in reversed(events))
    others = takewhile(lambda event: not (isinstance(event, Deed) and event.seat == scene.seat), newest_first)
    return [event for event in others if not isinstance(event, Declared)][:MOST_NEWS][::-1]
