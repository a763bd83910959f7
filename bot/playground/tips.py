"""What a first visit suggests."""

from typing import NamedTuple


class Tip(NamedTuple):
    """A tip is a card on the welcome screen, which runs its command when it is pressed."""

    title: str
    about: str
    command: str
