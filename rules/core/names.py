"""Seats, and the names that people know them by."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rules.core.refusals import Ambiguous, Unreadable
from rules.core.words import excerpt, listed, squeezed

Seat: TypeAlias = int
"""A place at a table, counted from 1."""

SEAT_NUMBER = re.compile(r"#(\d{1,5})")
_PLACEHOLDER = re.compile(r"\{#([0-9]{1,5})\}")


def who(seat: Seat) -> str:
    """Stands for a player in an `Illegal` message. Games know no names; the match fills them in."""
    return f"{{#{seat}}}"


def folded(name: str) -> str:
    """The same for any case or spacing, and whether an accent is part of its letter or follows it."""
    return unicodedata.normalize("NFC", squeezed(name).casefold())


class Names:
    """Finds the seat that a player typed, and says who sits in a seat."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names: list[str] = []
        self.seats_by_name: dict[str, list[Seat]] = {}
        for name in names:
            self.add(name)

    @classmethod
    def numbered(cls, seats: int) -> "Names":
        return cls([f"#{seat}" for seat in range(1, seats + 1)])

    def add(self, name: str) -> None:
        self.names.append(name)
        self.seats_by_name.setdefault(folded(name), []).append(len(self.names))

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, seat: Seat) -> str:
        return self.quote(self.plain(seat))

    def plain(self, seat: Seat) -> str:
        """The name without markup, and with its seat where two players share it."""
        name = self.names[seat - 1]
        return f"{name} #{seat}" if len(self.seats_by_name[folded(name)]) > 1 else name

    def quote(self, typed: str) -> str:
        """Every piece of typed text in an event passes through here, so that a subclass can escape it."""
        return typed

    def join(self, seats: Iterable[Seat], conjunction: str = "and") -> str:
        return listed((self[seat] for seat in seats), conjunction)

    def fill(self, message: str) -> str:
        """Replace each `who(seat)` with that player's name. A message may also quote typed text that looks like one."""

        def name(found: re.Match[str]) -> str:
            return self.plain(seat) if 1 <= (seat := int(found[1])) <= len(self) else found[0]

        return _PLACEHOLDER.sub(name, message)

    def spell_out(self, move: str) -> str:
        """A stored move with each `#2` as that player's name."""
        seats = range(1, len(self) + 1)
        return SEAT_NUMBER.sub(lambda found: self.plain(int(found[1])) if int(found[1]) in seats else found[0], move)

    def find(self, text: str) -> Seat:
        """The seat meant by a name or by `#2`, which outranks any name."""
        name = folded(text)
        if numbered := SEAT_NUMBER.fullmatch(name):
            if 1 <= (seat := int(numbered[1])) <= len(self):
                return seat
            raise Unreadable(f"There is no seat {name}; the seats are #1 to #{len(self)}.")
        match self.seats_by_name.get(name) or self.seats_by_name.get(name.removeprefix("@")):
            case [seat]:
                return seat
            case None:
                players = listed(f"{player} (#{seat})" for seat, player in enumerate(self.names, 1))
                raise Unreadable(f"Nobody here is called {excerpt(text)}. The players are {players}.")
            case seats:
                choices = listed((f"#{seat}" for seat in seats), "or")
                raise Ambiguous(f"More than one player is called {excerpt(text)}. Say {choices}.")
