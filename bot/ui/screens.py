"""How a game looks: what each game supplies, as pure functions of a scene."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeAlias

from pydantic import JsonValue

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Parts
from bot.ui.text import ShownNames, without_markup
from rules.core.game import AnyGame, ViewT
from rules.core.i18n import ENGLISH, N_, current_language, tr
from rules.core.lesson import AnyLesson
from rules.core.refusals import Illegal


@dataclass(frozen=True, slots=True)
class Guide:
    """This is the text of `/<game> rules`.

    The lesson and the example share one phone screen, and each other part gets its own.
    """

    lesson: str
    example: str
    details: str
    rulings: str


@dataclass(frozen=True, slots=True)
class Lobby:
    """This is what a game's screens may know of a table that has not started."""

    table_id: int
    options: Mapping[str, JsonValue]
    """As they stand, with each player's own under their number in `names`."""
    names: ShownNames
    """Of those who have joined."""
    members: Sequence[str]
    """Their keys, for `lobby.set_own_option`."""
    by_invitation: bool = False
    """Whether, if it is hidden, only those who are invited can join."""


WHOLE_CHANNEL = "whole-channel"


@dataclass(frozen=True, slots=True)
class Switch:
    """This is something that a server's managers may forbid in `/settings`."""

    key: str
    """An on-or-off option, which is then held off; or `WHOLE_CHANNEL`, which is then left to moderators."""
    allowed: str
    forbidden: str
    """Each says how things then stand."""


class Screens(ABC, Generic[ViewT]):
    """Each game subclasses this to draw its screens and to say what a press on them means."""

    rules: ClassVar[type[AnyGame]]
    emoji: ClassVar[str]
    colour: ClassVar[int]
    blurb: ClassVar[str]
    """What the game is, in at most 100 characters."""
    guide: ClassVar[Guide]
    lesson: ClassVar[AnyLesson | None] = None
    """What `/learn` plays."""
    minutes: ClassVar[int | None] = None
    """About how long a game takes if nobody is away. `/games` shows this and the next two, where they are given."""
    difficulty: ClassVar[Literal[1, 2, 3] | None] = None
    """How hard it is to learn, from easy to hard."""
    best_for: ClassVar[str | None] = None
    """The best number of players, in figures, such as “3–6”."""
    typed_example: ClassVar[str]
    """A move as it may be typed."""
    score_name: ClassVar[str] = N_("Points")
    deals_hands: ClassVar[bool] = False
    """Whether each player's private screen goes by DM too."""
    # Translators: the button that opens a player's own screen, where they choose a move.
    private_label: ClassVar[str | None] = N_("Move")
    """Of the board's button that opens the private screen. None if the board has every control."""
    seats_against_computer: ClassVar[int] = 2
    switches: ClassVar[Sequence[Switch]] = ()

    @property
    def who_plays(self) -> str:
        if self.rules.conversational:
            return tr("any number of players")
        return tr("{range} players", range=self.rules.seat_range())

    @property
    def heading(self) -> str:
        """The game's emoji and its translated title."""
        return f"{self.emoji} {tr(self.rules.title)}"

    @abstractmethod
    def board(self, scene: Scene[ViewT]) -> Parts:
        """The public state. The frame adds the title, whose move it is, the news and the usual buttons."""

    @abstractmethod
    def private(self, scene: Scene[ViewT]) -> Parts:
        """All that one seat needs in order to decide, and its controls.

        A DM is edited whenever this changes, so with nothing to decide it should not follow others' moves.
        """

    def details(self, scene: Scene[ViewT]) -> Parts:
        """What would make the private screen too tall for a phone, such as the last turn. It is shown under More."""
        return ()

    def news(self, scene: Scene[ViewT]) -> str:
        """What just happened, for the board."""
        return scene.tell(*(event for events in scene.happenings[-2:] for event in events))

    def announcement(self, scene: Scene[ViewT]) -> Parts:
        """A message of its own for the channel, about `scene.latest`. The view may be newer than that."""
        return ()

    def pressed(self, scene: Scene[ViewT], press: Press) -> Response:
        """What a `scene.button`, `menu` or `form` does. May raise a `Refusal`."""
        raise Illegal(tr("That control no longer works."))

    def describe(self, scene: Scene[ViewT], move: str) -> str:
        """How a move, in its stored form, is read back to its player."""
        return scene.names.quote(scene.names.spell_out(move))

    def round_name(self, scene: Scene[ViewT]) -> str:
        """Where the game has got to, for the receipt of a typed move."""
        return tr("Move {number}", number=scene.move_number) if scene.move_number else ""

    def is_secret(self, scene: Scene[ViewT], move: str | None) -> bool:
        """Whether a move, in its stored form, must not be typed in the channel. None is one that could not be read."""
        return self.deals_hands and len(scene.asked) > 1

    def needs_confirming(self, move: str, *, in_public: bool) -> bool:
        """Whether a message that reads as this stored move may be only chat."""
        return False

    def suggestions(self, scene: Scene[ViewT]) -> Sequence[str]:
        """For `/<game> move`, best first."""
        return [str(move) for move in scene.view.choices()]

    def suggestion_label(self, scene: Scene[ViewT], move: str) -> str:
        """Plain text. In English it shows how the move is typed, and in other languages how it is read back."""
        if current_language() is ENGLISH:
            return scene.names.spell_out(move)
        return without_markup(self.describe(scene, move))

    def lobby(self, lobby: Lobby) -> Parts:
        """Anything more for the lobby to say or offer."""
        return ()

    def is_hidden(self, options: Mapping[str, JsonValue]) -> bool:
        """Whether the channel must see nothing until the end. Then the private screens go by DM."""
        return self.rules.options_model.hide_table(options)


AnyScreens: TypeAlias = Screens[Any]
