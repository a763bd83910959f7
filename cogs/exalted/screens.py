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
from cogs.exalted.lesson import LESSON
from cogs.exalted.lobby import lobby_parts
from cogs.exalted.wording import COLOUR, EMOJI, SINGLE_USE_TEXT, move_in_words, pool_of
from rules.core.events import Agreed, MissedClock, Outcome
from rules.core.i18n import N_, tr
from rules.core.names import Seat
from rules.core.words import listed
from rules.exalted import words
from rules.exalted.charms import Charm
from rules.exalted.dice import Roll, worth
from rules.exalted.events import Rolled
from rules.exalted.game import ExaltedGo
from rules.exalted.moves import FreeCharm, Taunt, read_move
from rules.exalted.position import Stage
from rules.exalted.view import ExaltedView

STONES = {1: "⚫", 2: "⚪"}
PHASES = tuple(dict.fromkeys(stage.phase for stage in Stage))


class ExaltedScreens(Screens[ExaltedView]):
    """These are the screens of Exalted Go."""

    rules = ExaltedGo
    emoji = EMOJI
    colour = COLOUR
    blurb = N_("A game of Go told in dice: bid for territory, fight for it, and call on sixteen Charms.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 15, 3, "2"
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
        return tr("{phase}, move {number}", phase=tr(scene.view.position.stage.phase), number=scene.move_number)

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
    phases = " › ".join(f"**{tr(phase)}**" if phase == position.stage.phase else tr(phase) for phase in PHASES)
    holder, speed = position.weight_holder, position.speed
    effects = lines(
        _favoured(scene, holder) if holder else "",
        tr("Flickering Speed Strike takes {dice} from each in a fight.", dice=words.dice(speed)) if speed else "",
    )
    return [
        phases,
        *(_player(scene, seat) for seat in position.players),
        small(effects) if position.stage.phase == "Midgame" else "",
        small(tr(SINGLE_USE_TEXT)) if options.single_use and options.charms and not scene.is_over else "",
    ]


def _favoured(scene: ExaltedScene, holder: Seat) -> str:
    if scene.names.is_you(holder):
        return tr("Crushing Weight favours you.")
    return tr("Crushing Weight favours {name}.", name=scene.names[holder])


def _player(scene: ExaltedScene, seat: Seat) -> str:
    position, player = scene.view.position, scene.view.position.players[seat]
    name = f"{STONES[seat]} {scene.player(seat)}"
    counts = []
    means = [pool_of(player.sheet)]
    if scene.view.options.charms_of(seat):
        means += [words.motes(player.motes), words.willpower(player.willpower)]
    if position.stage.phase == "Opening":
        means += [words.stones(player.sheet.handicap)] if player.sheet.handicap else []
    elif position.stage.phase == "Midgame":
        counts = [words.fights(player.fights), words.bonus_dice(player.bonus)]
        counts += [tr("penalty {dice}", dice=player.penalty)] if player.penalty else []
    elif player.bonus:
        counts = [words.bonus_dice(player.bonus)]
    used = [tr(charm.title) for charm in Charm if player.single_use and charm in player.used_up]
    return lines(
        f"{name} · **{words.points(player.score)}**",
        " · ".join(counts),
        small(" · ".join(means)),
        small(tr("Used up: {charms}", charms=listed(used))) if used else "",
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
            parts, told = [lines(*told), drawn], [small(tr("Successes: a 7, 8 or 9 is one, and a 10 is two."))]
        else:
            told.append(rolls)
        told += [f"> *{event.commentary(names)}*", event.upshot(names)]
    return [*parts, lines(*told)] if told else parts


def _roll(seat: Seat, roll: Roll) -> str:
    hits = " ".join(str(face) for face in roll.faces if worth(face))
    misses = " ".join(str(face) for face in roll.faces if not worth(face))
    faces = " ".join(filter(None, [hits and f"**{hits}**", misses])) or tr("no dice")
    return f"{STONES[seat]} {faces} → {words.successes(roll.successes)}"
