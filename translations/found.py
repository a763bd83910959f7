"""What each way of extracting messages gives."""

from typing import NamedTuple


class Found(NamedTuple):
    """This is one use of a message in the source."""

    message: str | tuple[str, ...]
    place: str
    context: str | None = None
    notes: tuple[str, ...] = ()
