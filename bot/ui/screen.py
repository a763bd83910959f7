"""A message or a form as a plain value, so that it is cheap to build and can be compared with what is shown."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Literal, TypeAlias

Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]

BRAND_COLOUR = 0x5865F2
"""For screens that belong to no one game."""
MOST_TEXT = 3900
MOST_COMPONENTS = 40
MOST_IN_A_ROW = 5
MOST_IN_A_MENU = 25
MOST_IN_A_FORM = 5


def control_id(name: str, *arguments: object) -> str:
    """For the handler marked `@control(name)`. Only the last argument may hold a colon."""
    return ":".join(map(str, (name, *arguments)))


@dataclass(slots=True)
class Button:
    """This is a button. Its id comes back to the bot when it is pressed."""

    label: str
    id: str
    style: Style = "secondary"
    emoji: str | None = None
    disabled: bool = False


@dataclass(slots=True)
class Link:
    """This is a button that opens an address."""

    label: str
    url: str = field(repr=False)
    """Left out of the digest: a board that has moved is not worth an edit of every hand."""


@dataclass(slots=True)
class Row:
    """This puts buttons side by side."""

    buttons: Sequence[Button | Link]


@dataclass(slots=True)
class Choice:
    """This is one entry of a menu, or of a list in a form."""

    label: str
    value: str
    description: str | None = None
    emoji: str | None = None
    chosen: bool = False


@dataclass(slots=True)
class Menu:
    """This is a menu of fixed choices."""

    placeholder: str
    id: str
    choices: Sequence[Choice]
    fewest: int = 1
    most: int = 1


@dataclass(slots=True)
class PeopleMenu:
    """This is a menu from which people are picked."""

    placeholder: str
    id: str
    most: int = 1


@dataclass(slots=True)
class ChannelMenu:
    """This is a menu for picking some of the channels that can hold a table."""

    placeholder: str
    id: str
    chosen: Sequence[int]
    most: int = MOST_IN_A_MENU


@dataclass(slots=True)
class Beside:
    """This shows a text with one button beside it."""

    text: str
    button: Button | Link


@dataclass(slots=True)
class Picture:
    """This is an image on a screen, with the text to show where it cannot be seen."""

    draw: Callable[[], bytes] = field(repr=False)
    """Runs on another thread, and only if the picture is sent."""
    alt: str
    stand_in: str
    """Shown where files cannot be attached. It or `alt` must change whenever the picture does."""
    filename: str = "board.png"


@dataclass(slots=True)
class Download:
    """This is a file that people can save from a screen."""

    filename: str
    content: bytes


@dataclass(slots=True)
class Divider:
    """This is a line between two parts of a screen."""


Part: TypeAlias = str | Row | Menu | PeopleMenu | ChannelMenu | Beside | Picture | Download | Divider
Parts: TypeAlias = Sequence[Part | None]
"""Whatever is empty is left out: None, "", and a row or menu with nothing in it."""


@dataclass
class Screen:
    """This is all that one message shows."""

    parts: Parts
    colour: int | None = None
    """With a colour it is a card, and without one an ordinary message."""
    notice: str = field(default="", repr=False)
    """A passing word above the screen, which does not make it a different one."""
    is_alert: bool = field(default=False, repr=False)
    """It is posted as plain text with buttons, since a phone's notification shows no text for any other message."""

    @cached_property
    def digest(self) -> str:
        return blake2b(repr(self).encode(errors="replace"), digest_size=8).hexdigest()


def alert(text: str, *buttons: Button | Link) -> Screen:
    """A message that is meant to be read on a lock screen. It must hold no secret."""
    return Screen([text, *rows(buttons)], is_alert=True)


def components_in(parts: Parts) -> int:
    """As Discord counts them, with the card that holds them and a notice above it."""
    sizes = {Menu: 2, PeopleMenu: 2, ChannelMenu: 2, Beside: 3}
    return 2 + sum(
        1 + len(part.buttons) if isinstance(part, Row) else sizes.get(type(part), 1) for part in parts if part
    )


def rows(buttons: Iterable[Button | Link], across: int = MOST_IN_A_ROW) -> list[Row]:
    every = list(buttons)
    return [Row(every[first : first + across]) for first in range(0, len(every), across)]


@dataclass(slots=True)
class TextField:
    """This is a field of a form in which text is typed."""

    key: str
    label: str
    description: str | None = None
    value: str = ""
    placeholder: str | None = None
    longest: int = 100
    required: bool = True
    paragraph: bool = False


@dataclass(slots=True)
class ChoiceField:
    """This is a field of a form in which choices are picked from a list."""

    key: str
    label: str
    choices: Sequence[Choice]
    description: str | None = None
    fewest: int = 1
    most: int = 1


@dataclass(slots=True)
class Ticks:
    """This is a field of a form with up to ten boxes, of which any may be ticked."""

    key: str
    label: str
    choices: Sequence[Choice]


Field: TypeAlias = str | TextField | ChoiceField | Ticks


@dataclass(slots=True)
class Form:
    """This is a dialog that a person fills in and sends. Discord calls it a modal."""

    title: str
    id: str
    fields: Sequence[Field]
