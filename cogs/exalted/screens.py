"""The board, and each player's DM."""

from collections.abc import Sequence
from functools import partial

from bot.ui.scene import Press, Response
from bot.ui.screen import Divider, Part, Parts, Picture
from bot.ui.screens import Lobby, Screens
from bot.ui.text import lines, small
from cogs.exalted import drafts, picture
from cogs.exalted.controls import Controls
from cogs.exalted.drafts import ExaltedScene
from cogs.exalted.guide import GUIDE
from cogs.exalted.lobby import lobby_parts
from cogs.exalted.wording import COLOUR, EMOJI, SINGLE_USE_TEXT, dice, move_in_words
from rules.core.events import Agreed, MissedClock, Outcome
from rules.core.names import Seat
from rules.core.words import counted, listed
from rules.exalted.charms import Charm
from rules.exalted.dice import Roll, worth
from rules.exalted.events import Rolled, bonus_dice
from rules.exalted.game import ExaltedGo
from rules.exalted.moves import FreeCharm, Taunt, read_move
from rules.exalted.position import Stage
from rules.exalted.view import ExaltedView

STONES = {1: "⚫", 2: "⚪"}
PHASES = tuple(dict.fromkeys(stage.phase for stage in Stage))


class ExaltedScreens(Screens[ExaltedView]):
    rules = ExaltedGo
    emoji = EMOJI
    colour = COLOUR
    blurb = "A game of Go told in dice: bid for territory, fight for it, and call on sixteen Charms."
    guide = GUIDE
    typed_example = "bid 4"
    deals_hands = True

    def board(self, scene: ExaltedScene) -> Parts:
        story = _story(scene)
        return [*story, Divider() if story else None, *_standing(scene)]

    def private(self, scene: ExaltedScene) -> Parts:
        controls = [part for part in Controls(scene, scene.view.seat).parts() if part] if scene.view.seat else []
        shown = controls and not scene.is_over
        return [small(self.news(scene)), *self.board(scene), *([Divider(), *controls] if shown else ())]

    def news(self, scene: ExaltedScene) -> str:
        """Only what the clock or the table did, since the board tells the game's own story."""
        return scene.tell(*(event for event in scene.latest if isinstance(event, MissedClock | Agreed)))

    def pressed(self, scene: ExaltedScene, press: Press) -> Response:
        return drafts.pressed(scene, press)

    def describe(self, scene: ExaltedScene, move: str) -> str:
        return move_in_words(read_move(move))

    def round_name(self, scene: ExaltedScene) -> str:
        return f"{scene.view.position.stage.phase}, move {scene.decision}"

    def is_secret(self, scene: ExaltedScene, move: str | None) -> bool:
        is_free = move is not None and isinstance(read_move(move), Taunt | FreeCharm)
        return not is_free and super().is_secret(scene, move)

    def suggestions(self, scene: ExaltedScene) -> Sequence[str]:
        """The plainest first, so that the many sizes of one Charm do not crowd out the rest."""
        return [str(move) for move in sorted(scene.view.choices(), key=lambda move: move.use.amount if move.use else 0)]

    def lobby(self, lobby: Lobby) -> Parts:
        return lobby_parts(lobby)


def _standing(scene: ExaltedScene) -> list[str]:
    position, options = scene.view.position, scene.view.options
    phases = " › ".join(f"**{phase}**" if phase == position.stage.phase else phase for phase in PHASES)
    holder = position.weight_holder
    effects = lines(
        f"{Charm.WEIGHT.title} favours {scene.names[holder]}." if holder else "",
        f"{Charm.SPEED.title} takes {dice(position.speed)} from each in a fight." if position.speed else "",
    )
    return [
        phases,
        *(_player(scene, seat) for seat in position.players),
        small(effects) if position.stage.phase == "Midgame" else "",
        small(SINGLE_USE_TEXT) if options.single_use and options.charms and not scene.is_over else "",
    ]


def _player(scene: ExaltedScene, seat: Seat) -> str:
    position, player = scene.view.position, scene.view.position.players[seat]
    name = f"{STONES[seat]} {scene.player(seat)}"
    counts = []
    means = [f"Pool {player.sheet.pool}"]
    if scene.view.options.charms_of(seat):
        means += [counted(player.motes, "mote"), f"{player.willpower} Willpower"]
    if position.stage.phase == "Opening":
        means += [counted(player.sheet.handicap, "stone")] if player.sheet.handicap else []
    elif position.stage.phase == "Midgame":
        counts = [counted(player.fights, "fight"), bonus_dice(player.bonus)]
        counts += [f"penalty {player.penalty}"] if player.penalty else []
    elif player.bonus:
        counts = [bonus_dice(player.bonus)]
    used = [charm.title for charm in Charm if player.single_use and charm in player.used_up]
    return lines(
        f"{name} · **{counted(player.score, 'point')}**",
        " · ".join(counts),
        small(" · ".join(means)),
        small(f"Used up: {listed(used)}") if used else "",
    )


def _story(scene: ExaltedScene) -> list[Part]:
    """The newest roll is a picture, and any before it are text."""
    events, names = [event for event in scene.view.story if not isinstance(event, Outcome)], scene.names
    newest = next((event for event in reversed(events) if isinstance(event, Rolled) and event.rolls), None)
    parts: list[Part] = []
    told: list[str] = []
    for event in events:
        if not isinstance(event, Rolled):
            told.append(event.tell(names))
            continue
        told.append(event.lead_up(names))
        rolls = lines(*(_roll(seat, roll) for seat, roll in event.rolls.items()))
        if event is newest:
            drawn = Picture(partial(picture.draw, event.rolls), picture.describe(event.rolls), rolls, "roll.png")
            parts, told = [lines(*told), drawn], []
        else:
            told.append(rolls)
        told += [f"> *{event.commentary(names)}*", event.upshot(names)]
    return [*parts, lines(*told)] if told else parts


def _roll(seat: Seat, roll: Roll) -> str:
    hits = " ".join(str(face) for face in roll.faces if worth(face))
    misses = " ".join(str(face) for face in roll.faces if not worth(face))
    faces = " ".join(filter(None, [hits and f"**{hits}**", misses])) or "no dice"
    return f"{STONES[seat]} {faces} → {counted(roll.successes, 'success', 'successes')}"
