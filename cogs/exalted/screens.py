"""The board, and each player's DM."""

from collections.abc import Sequence
from functools import partial

from bot.ui.scene import Press, Response
from bot.ui.screen import Divider, Part, Parts, Picture
from bot.ui.screens import Lobby, Screens
from bot.ui.text import lines, small
from cogs.exalted import drafts, picture, terms
from cogs.exalted.controls import Controls
from cogs.exalted.drafts import ExaltedScene
from cogs.exalted.guide import GUIDE
from cogs.exalted.height import fits_a_phone
from cogs.exalted.lesson import LESSON
from cogs.exalted.lobby import lobby_parts
from cogs.exalted.wording import COLOUR, EMOJI, SINGLE_USE_TEXT, move_in_words, pool_of
from rules.core.events import Agreed, MissedClock, Outcome
from rules.core.i18n import N_, tr
from rules.core.names import Seat
from rules.core.words import listed
from rules.exalted import words
from rules.exalted.charms import EVERY_CHARM, ExtraCharm
from rules.exalted.dice import Roll, worth
from rules.exalted.events import Rolled
from rules.exalted.game import ExaltedGo
from rules.exalted.moves import FreeCharm, Taunt, read_move
from rules.exalted.position import Stage
from rules.exalted.view import ExaltedView

STONES = {1: "⚫", 2: "⚪"}
PHASES = tuple(dict.fromkeys(stage.phase for stage in Stage))
MOST_EVENTS_IN_BRIEF = 2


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
        controls = Controls(scene, scene.view.seat) if scene.view.seat and not scene.is_over else None
        if not controls or not (parts := [part for part in controls.parts() if part]):
            return [small(self.news(scene)), *self.board(scene)]
        if controls.is_drafting and scene.view.sealed:  # The move that is being changed takes the place of the scores.
            return parts
        # In a fight, the dice that the controls show already allow for the effects.
        effects = "" if scene.view.position.stage is Stage.FIGHT else _effects(scene)
        stage = effects or ("" if controls.is_drafting else _phases(scene))
        standing = lines(small(self.news(scene)), small(stage), *_players_in_brief(scene))
        explained = small(terms.in_standing(scene, with_effects=bool(effects)))
        told, roll = ("", None) if controls.is_drafting else _story_in_brief(scene)
        # What a phone has no room for is still under More.
        layouts: list[Parts] = [
            [lines(standing, explained), told, roll, *parts],
            [lines(standing, explained), told, *parts],
            [lines(standing, explained), *parts],
        ]
        return next((each for each in layouts if fits_a_phone(each)), [standing, *parts])

    def details(self, scene: ExaltedScene) -> Parts:
        return [*self.board(scene), Divider()]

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
    return [
        _phases(scene),
        *(_player(scene, seat) for seat in position.players),
        small(_effects(scene)),
        "" if scene.is_over else small(f"{tr(terms.POOL)} {terms.in_standing(scene, with_effects=True)}"),
        small(tr(SINGLE_USE_TEXT)) if options.single_use and options.charms and not scene.is_over else "",
    ]


def _players_in_brief(scene: ExaltedScene) -> list[str]:
    return [
        lines(_score(scene, seat), small(" · ".join([*_counts(scene, seat), *_magic(scene, seat)])))
        for seat in scene.view.position.players
    ]


def _phases(scene: ExaltedScene) -> str:
    return " › ".join(f"**{tr(phase)}**" if phase == scene.view.position.stage.phase else tr(phase) for phase in PHASES)


def _effects(scene: ExaltedScene) -> str:
    position = scene.view.position
    if position.stage.phase != "Midgame":
        return ""
    holder, speed = position.weight_holder, position.speed
    return lines(
        _favoured(scene, holder) if holder else "",
        tr("Flickering Speed Strike takes {dice} from each in a fight.", dice=words.dice(speed)) if speed else "",
    )


def _favoured(scene: ExaltedScene, holder: Seat) -> str:
    if scene.names.is_you(holder):
        return tr("Crushing Weight favours you.")
    return tr("Crushing Weight favours {name}.", name=scene.names[holder])


def _player(scene: ExaltedScene, seat: Seat) -> str:
    player = scene.view.position.players[seat]
    used = [tr(charm.title) for charm in (EVERY_CHARM if player.single_use else ExtraCharm) if charm in player.used_up]
    return lines(
        _score(scene, seat),
        " · ".join(_counts(scene, seat)),
        small(" · ".join([pool_of(player.sheet), *_magic(scene, seat)])),
        small(tr("Used up: {charms}", charms=listed(used))) if used else "",
    )


def _score(scene: ExaltedScene, seat: Seat) -> str:
    return f"{STONES[seat]} {scene.player(seat)} · **{words.points(scene.view.position.players[seat].score)}**"


def _counts(scene: ExaltedScene, seat: Seat) -> list[str]:
    phase, player = scene.view.position.stage.phase, scene.view.position.players[seat]
    if phase == "Opening":
        return [words.stones(player.sheet.handicap)] if player.sheet.handicap else []
    if phase == "Midgame":
        penalty = [tr("penalty {dice}", dice=player.penalty)] if player.penalty else []
        return [words.fights(player.fights), words.bonus_dice(player.bonus), *penalty]
    return [words.bonus_dice(player.bonus)] if player.bonus else []


def _magic(scene: ExaltedScene, seat: Seat) -> list[str]:
    player = scene.view.position.players[seat]
    return [words.motes(player.motes), words.willpower(player.willpower)] if scene.view.options.charms_of(seat) else []


def _story_in_brief(scene: ExaltedScene) -> tuple[str, Picture | None]:
    """Returns the newest events without their commentary, and the picture of the last roll among them."""
    names, told, roll = scene.names, [], None
    for event in scene.view.story[-MOST_EVENTS_IN_BRIEF:]:
        told += [event.lead_up(names), event.upshot(names)] if isinstance(event, Rolled) else [event.tell(names)]
        roll = event if isinstance(event, Rolled) and event.rolls else roll
    stage = scene.view.position.stage
    text = lines(" ".join(filter(None, told)), tr(terms.SUCCESSES) if stage is Stage.SHORTFALL else "")
    return small(text), _picture(roll, picture.DICE_IN_A_ROW) if roll and stage is not Stage.FIGHT else None


def _picture(event: Rolled, most_dice: int = picture.MOST_DICE_DRAWN) -> Picture:
    draw = partial(picture.draw, event.rolls, most_dice)
    return Picture(draw, picture.describe(event.rolls), _rolls(event), "roll.png")


def _rolls(event: Rolled) -> str:
    return lines(*(_roll(seat, roll) for seat, roll in event.rolls.items()))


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
        if event is newest:
            parts, told = [lines(*told), _picture(event)], [small(tr(terms.SUCCESSES))]
        else:
            told.append(_rolls(event))
        told += [f"> *{event.commentary(names)}*", event.upshot(names)]
    return [*parts, lines(*told)] if told else parts


def _roll(seat: Seat, roll: Roll) -> str:
    hits = " ".join(str(face) for face in roll.faces if worth(face))
    misses = " ".join(str(face) for face in roll.faces if not worth(face))
    faces = " ".join(filter(None, [hits and f"**{hits}**", misses])) or tr("no dice")
    return f"{STONES[seat]} {faces} → {words.successes(roll.successes)}"
