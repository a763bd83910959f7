"""Seats, and the names that people know them by."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import TypeAlias

from rules.core.characters import simplified, visible
from rules.core.i18n import N_, tr
from rules.core.name_index import NameIndex
from rules.core.refusals import Ambiguous, Unreadable
from rules.core.words import excerpt, listed, squeezed

Seat: TypeAlias = int
"""A place at a table, counted from 1."""

SEAT_NUMBER = re.compile(r"#(\d{1,5})")
_TYPED_SEAT = re.compile(r"# ?(\d{1,12})")
_MENTION = re.compile(r"<@!?(\d+)>")
_PLACEHOLDER = re.compile(r"\{#([0-9]{1,5})\}")
_GIVEN_NAMES = (N_("Easy bot"), N_("Normal bot"), N_("Hard bot"), N_("Deleted player"))
_GIVEN_NAME = re.compile(f"({'|'.join(_GIVEN_NAMES)})( [0-9]+)?")


def who(seat: Seat) -> str:
    """Stands for a player in an `Illegal` message. Games know no names; the match fills them in."""
    return f"{{#{seat}}}"


def shown_name(name: str) -> str:
    """A name that the bot gave, such as “Easy bot 2”, is stored in English and shown in the reader's language."""
    return tr(given[1]) + (given[2] or "") if (given := _GIVEN_NAME.fullmatch(name)) else name


def folded(name: str) -> str:
    """The same for any case or spacing, and whether an accent is part of its letter or follows it."""
    return unicodedata.normalize("NFC", squeezed(name).casefold())


class Names:
    """This finds the seat that a player typed, and says who sits in a seat."""

    _aliases: Mapping[Seat, tuple[str, ...]] = MappingProxyType({})
    _seats_by_mention: Mapping[str, Seat] = MappingProxyType({})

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

    def set_aliases(self, seat: Seat, *nicknames: str, user_id: int | None = None) -> None:
        """Let a seat be typed as these nicknames, in place of any given before, and as a mention of this user.

        How the seat is shown does not change.
        """
        self._aliases = {**self._aliases, seat: nicknames}
        if user_id is not None:
            self._seats_by_mention = {**self._seats_by_mention, str(user_id): seat}

    def index(self) -> NameIndex:
        aliases = ((seat, alias) for seat, aliases in self._aliases.items() for alias in aliases)
        translated = ((seat, shown) for seat, name in enumerate(self.names, 1) if (shown := shown_name(name)) != name)
        return _index_of((*enumerate(self.names, 1), *aliases, *translated))

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, seat: Seat) -> str:
        return self.quote(self.plain(seat))

    def plain(self, seat: Seat) -> str:
        """The name without markup, and with its seat where two players share it."""
        name = self.names[seat - 1]
        return f"{shown_name(name)} #{seat}" if len(self.seats_by_name[folded(name)]) > 1 else shown_name(name)

    def is_you(self, seat: Seat) -> bool:
        """Whether this seat is the reader's own, so that a sentence about it should say “you”."""
        return False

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
        """The seat meant by a name, by a mention or by `#2`, which outranks any name."""
        name = visible(text)
        if numbered := _TYPED_SEAT.fullmatch(name if name.isascii() else simplified(name)):
            if 1 <= (seat := int(numbered[1])) <= len(self):
                return seat
            raise Unreadable(
                tr("There is no seat {seat}; the seats are #1 to #{last}.", seat=name, last=str(len(self)))
            )
        if (mention := _MENTION.fullmatch(name)) and mention[1] in self._seats_by_mention:
            return self._seats_by_mention[mention[1]]
        match self.index().find(name).seats or self.index().find(name.removeprefix("@")).seats:
            case [seat]:
                return seat
            case []:
                players = listed(f"{shown_name(player)} (#{seat})" for seat, player in enumerate(self.names, 1))
                if mention:
                    raise Unreadable(
                        tr("That mention names nobody at this table. The players are {names}.", names=players)
                    )
                raise Unreadable(
                    tr("Nobody here is called {text}. The players are {names}.", text=excerpt(text), names=players)
                )
            case seats:
                choices = listed((f"#{seat}" for seat in seats), "or")
                raise Ambiguous(
                    tr("More than one player is called {text}. Say {seats}.", text=excerpt(text), seats=choices)
                )


@lru_cache(maxsize=64)  # Most tables are played by tapping, so a table does not keep an index of its own.
def _index_of(names: tuple[tuple[Seat, str], ...]) -> NameIndex:
    return NameIndex(names)
