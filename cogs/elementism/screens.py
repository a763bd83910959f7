"""The board, and each player's hand."""

from functools import partial
from itertools import takewhile

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Divider, Parts, Picture
from bot.ui.screens import Screens
from bot.ui.text import lines, quoted, small, without_markup
from cogs.elementism import controls, picture
from cogs.elementism.guide import GUIDE
from cogs.elementism.lesson import LESSON
from cogs.elementism.symbols import named, opposites, recipes, shown
from rules.core.events import Event
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.elementism.events import Declared, Deed, SpellCast
from rules.elementism.game import Elementism
from rules.elementism.moves import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move, read_move
from rules.elementism.view import ElementismView, Player, Stage

MOST_NEWS = 8
"""Lines, under More."""
NEWS_IN_BRIEF = 2


class ElementismScreens(Screens[ElementismView]):
    """This draws the board and the hands, and reads presses on them."""

    rules = Elementism
    emoji = "🔮"
    colour = 0x9B59B6
    blurb = N_("Lay out a spell of element cards, and keep it whole for one round to cast it.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 5, 1, "2–4"
    typed_example = "spell +fire +fire -air"
    score_name = N_("Cards in the spell")
    deals_hands = True
    private_label = N_("My hand")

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
        threats = "" if view.spell.can_be_cast else _warning_in_brief(scene)
        news = _since_my_last_move(scene)[-1 if threats else -NEWS_IN_BRIEF :]
        return [
            lines(small(scene.tell(*news)), threats),
            small(f"{_heading(view)} · {_legend(scene, view.seat)}"),
            _picture(scene),
            *controls.controls(scene),
        ]

    def details(self, scene: Scene[ElementismView]) -> Parts:
        view = scene.view
        return [
            quoted(scene.tell(*_since_my_last_move(scene))),
            _cards_in_words(scene) if view.seat else None,
            _warning(scene, view.rivals),
            _reminder(view),
            Divider(),
        ]

    def round_name(self, scene: Scene[ElementismView]) -> str:
        return tr("Round {round}", round=scene.view.round) if scene.view.round else tr("Setting up")

    def pressed(self, scene: Scene[ElementismView], press: Press) -> Response:
        return controls.pressed(scene, press)

    def announcement(self, scene: Scene[ElementismView]) -> Parts:
        return [f"🔮 {_casting(scene, event)}" for event in scene.latest if isinstance(event, SpellCast)]

    def describe(self, scene: Scene[ElementismView], move: str) -> str:
        return scene.names.quote(_in_words(read_move(move, scene.names), scene.names))


def _in_words(move: Move, names: Names) -> str:
    """Reads a move back as its player might have typed it."""
    match move:
        case Declare(weakness):
            return pgettext("Elementism move", "weakness {element}", element=weakness.word)
        case Give(receiver):
            return pgettext("Elementism move", "give {name}", name=names.plain(receiver))
        case Discard(every):
            return pgettext("Elementism move", "discard all") if every else pgettext("Elementism move", "discard")
        case Change(laid, taken):
            cards = [f"+{card.word}" for card in laid.spread()] + [f"-{card.word}" for card in taken.spread()]
            return pgettext("Elementism move", "spell {cards}", cards=" ".join(cards))
        case Disrupt(seat, card):
            return pgettext("Elementism move", "disrupt {name} {element}", name=names.plain(seat), element=card.word)
        case Fill():
            return pgettext("Elementism move", "fill")
        case Draw():
            return pgettext("Elementism move", "draw")
        case Cast():
            return pgettext("Elementism move", "cast")


def _casting(scene: Scene[ElementismView], event: SpellCast) -> str:
    if scene.names.is_you(event.seat):
        return tr("You cast a spell of {cards}", cards=shown(event.spell))
    return tr("**{name}** cast a spell of {cards}", name=scene.names[event.seat], cards=shown(event.spell))


def _heading(view: ElementismView) -> str:
    stages = {Stage.DECLARING: tr("**Choosing weaknesses**"), Stage.SHEDDING: tr("**Shedding weak cards**")}
    heading = (
        tr("**Round {round}** of {rounds}", round=view.round, rounds=view.options.rounds)
        if view.round
        else stages[view.stage]
    )
    if view.deck_size is None:
        return heading
    return f"{heading} · {ngettext('{n} in the deck', '{n} in the deck', view.deck_size)}"


def _player(scene: Scene[ElementismView], player: Player) -> str:
    facts = [f"**{scene.names[player.seat]}**", ngettext("{n} in hand", "{n} in hand", player.hand_size)]
    if player.weakness is not None:
        facts.append(tr("weak to {element}", element=named(player.weakness)))
    return lines(" · ".join(facts), quoted(shown(player.spell)))


def _cards_in_words(scene: Scene[ElementismView]) -> str:
    return lines(*(_player(scene, rival) for rival in scene.view.rivals), _own_cards(scene.view))


def _picture(scene: Scene[ElementismView]) -> Picture:
    words = _cards_in_words(scene)
    return Picture(partial(picture.draw, scene.view), without_markup(words.replace("\n> ", ": ")), words, "spells.png")


def _legend(scene: Scene[ElementismView], seat: Seat) -> str:
    drawn = picture.rivals_drawn(scene.view)
    spells = [f"`{rival.seat}`\u00a0{scene.names[rival.seat]}" for rival in drawn]
    # Translators: the legend of the picture, in which each row is a spell or a hand.
    keys = [f"`{seat}`\u00a0{tr('your spell')}", f"✋\u00a0{tr('in hand')}", f"❌\u00a0{tr('weakness')}"]
    rest = [tr("the rest are under More")] if len(drawn) < len(scene.view.rivals) else []
    return " · ".join([*spells, *keys, *rest])


def _warning_in_brief(scene: Scene[ElementismView]) -> str:
    """Only of the next rival to play whose spell is ready. The picture lights up every ready spell."""
    rival = next((rival for rival in scene.view.rivals if rival.spell.can_be_cast), None)
    if not rival:
        return ""
    return f"⚠️ **{tr('{name} can cast next turn!', name=scene.names[rival.seat])}** {_what_stops(scene.view, rival)}"


def _warning(scene: Scene[ElementismView], players: list[Player]) -> str:
    return lines(*(_threat(scene, player) for player in players if player.spell.can_be_cast))


def _threat(scene: Scene[ElementismView], player: Player) -> str:
    name = scene.names[player.seat]
    if player.seat == scene.view.mover:
        return f"### ⚠️ {tr('{name} can cast now!', name=name)}"
    headline = f"### ⚠️ {tr('{name} can cast next turn!', name=name)}"
    return lines(headline, _what_stops(scene.view, player))


def _what_stops(view: ElementismView, player: Player) -> str:
    """An element is left out if every opponent is weak to it, since nobody could hold one."""
    weaknesses = {other.weakness for other in view.players.values() if other.seat != player.seat}
    opposing = (element.opposite for element in player.spell.weak_points())
    stoppers = listed((named(element) for element in opposing if weaknesses != {element}), "or")
    return tr("One {elements} would stop it.", elements=stoppers) if stoppers else tr("No single card would stop it.")


def _own_cards(view: ElementismView) -> str:
    hand = tr("**Your hand**")
    if view.weakness is not None:
        hand += f" · {tr('you are weak to {element}', element=named(view.weakness))}"
    spell = tr("**Your spell** · ready") if view.spell.can_be_cast else tr("**Your spell**")
    return lines(
        hand,
        quoted(shown(view.hand) or pgettext("a hand of cards", "Empty")),
        spell if view.spell.size else "",
        quoted(shown(view.spell)),
    )


def _reminder(view: ElementismView) -> str:
    discards = tr("**Discards:** {cards}", cards=shown(view.discards)) if view.discards.size else ""
    return small(lines(recipes(), tr("**Opposites disrupt:** {pairs}", pairs=opposites()), discards))


def _since_my_last_move(scene: Scene[ElementismView]) -> list[Event]:
    newest_first = (event for events in reversed(scene.happenings) for event in reversed(events))
    others = takewhile(lambda event: not (isinstance(event, Deed) and event.seat == scene.seat), newest_first)
    return [event for event in others if not isinstance(event, Declared)][:MOST_NEWS][::-1]
