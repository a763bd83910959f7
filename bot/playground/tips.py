"""What a first visit suggests."""

from typing import NamedTuple


class Tip(NamedTuple):
    title: str
    about: str
    command: str
