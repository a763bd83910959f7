"""A game as a file: reading one, playing it through, and writing one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError

from rules.core.catalog import find_game
from rules.core.chance import Chance, seed_hash
from rules.core.game import AnyGame, Entry
from rules.core.match import Match, Step
from rules.core.names import Names, Seat, folded
from rules.core.options import Options, Trait, explain
from rules.core.refusals import Ignored, Illegal, Refusal
from rules.core.words import excerpt, listed

MOST_VERSIONS = 999_999


def _hexadecimal(text: str) -> str:
    if not re.fullmatch(r"(?:[0-9a-fA-F]{2})*+", text):
        raise ValueError("it should be an even number of hexadecimal digits")
    return text.lower()


Hex = Annotated[str, AfterValidator(_hexadecimal)]
Typed = Annotated[str, Field(coerce_numbers_to_str=True)]


class BrokenRecord(Exception):
    """`at` counts moves from 1, and is 0 for a fault before the first."""

    def __init__(self, message: str, at: int = 0) -> None:
        super().__init__(message)
        self.at = at


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1]
    game: str
    rules_version: int = Field(default=1, ge=1, le=MOST_VERSIONS, strict=True)
    options: dict[str, JsonValue] = {}
    players: list[str]
    seed: Hex = ""
    seed_hash: Hex | None = None
    """The hash that was shown when the table started."""
    draws: dict[str, list[Typed]] = {}
    moves: list[tuple[str | None, Typed]]

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return cls.model_validate_json(text)
        except ValidationError as invalid:
            raise cls._fault(invalid) from None

    @classmethod
    def _fault(cls, invalid: ValidationError) -> BrokenRecord:
        fault = invalid.errors()[0]
        match fault["type"], fault["loc"]:
            case _, ("moves", int(index), *_):
                return BrokenRecord('A move is a name, or null, and what was played: ["Ann", "g5"].', index + 1)
            case "missing", (key,):
                return BrokenRecord(f"The record has no {excerpt(str(key))}.")
            case "extra_forbidden", (key,):
                return BrokenRecord(f"A record has no {excerpt(str(key))}. Its keys are {listed(cls.model_fields)}.")
            case "model_type", ():
                return BrokenRecord("A record is one JSON object, in curly brackets.")
        return BrokenRecord(explain(invalid, "The record's"))

    @classmethod
    def of(
        cls,
        rules: type[AnyGame],
        options: Options,
        seats: int,
        names: Sequence[str],
        seed: str,
        entries: Sequence[Entry],
    ) -> Self:
        """A table as anyone may see it once it is over. `names` may go on past the `seats` that it began with."""
        unique = _made_unique(names)
        values = rules.resolved_options(options, seats).values()
        for key in options.marked(Trait.BY_SEAT):
            if isinstance(by_seat := values[key], dict):
                values[key] = {unique[int(seat) - 1]: value for seat, value in by_seat.items()}
        moves = [(unique[seat - 1] if seat else None, text) for seat, text in rules.for_export(options, seats, entries)]
        return cls(
            format=1,
            game=rules.key,
            rules_version=rules.version,
            options=values,
            players=unique[:seats],
            seed=seed,
            seed_hash=seed_hash(seed),
            moves=moves,
        )

    def check_seed(self, shown: str) -> None:
        """Raises `BrokenRecord` unless the seed is the one that the hash `shown` committed to."""
        if (actual := seed_hash(self.seed)) != shown:
            found = f"its seed's hash is {actual}" if self.seed else "it has no seed"
            raise BrokenRecord(f"The record does not match the hash {shown[:64]}: {found}.")

    def write(self) -> str:
        return self.model_dump_json(exclude_defaults=True, indent=1)


class Playback:
    """A record being played through. Raises `BrokenRecord` at the first fault."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.names = Names(record.players)
        if record.seed_hash is not None:
            record.check_seed(record.seed_hash)
        try:
            self._check_names()
            rules = find_game(folded(record.game), record.rules_version)
            options = self._options(rules.options_model)
            self.match = Match(rules, options, len(record.players), Chance(record.seed, record.draws))
        except Refusal as refusal:
            raise BrokenRecord(str(refusal)) from None

    def __iter__(self) -> Iterator[tuple[int, Step]]:
        """Each move that counted, with its number in the record."""
        for number, (name, text) in enumerate(self.record.moves, 1):
            try:
                with suppress(Ignored):
                    yield number, self._apply(name, text)
            except Refusal as refusal:
                raise BrokenRecord(str(refusal), number) from None

    def _apply(self, name: str | None, text: str) -> Step:
        if name is None:
            return self.match.agree(text)
        if not folded(name):
            raise Illegal("That move has a blank name. Name its player, or write null for the whole table.")
        if self.match.game.conversational and folded(name) not in self.names.seats_by_name:
            step = self.match.apply(Entry(len(self.names) + 1, text), self.names)
            self.names.add(name)
            return step
        return self.match.apply(Entry(self._seat_of(name), text), self.names)

    def _seat_of(self, name: str) -> Seat:
        if seats := self.names.seats_by_name.get(folded(name)):
            return seats[0]
        raise Illegal(f"{excerpt(name)} is not one of the players.")

    def _check_names(self) -> None:
        for name, seats in self.names.seats_by_name.items():
            if not name:
                raise Illegal(f"Player {seats[0]} has no name.")
            if len(seats) > 1:
                raise Illegal(f"Two players are called {excerpt(name)}. Names must differ, case aside.")

    def _options(self, model: type[Options]) -> Options:
        values = dict(self.record.options)
        for key in model.marked(Trait.BY_SEAT):
            if isinstance(by_name := values.get(key), dict):
                values[key] = by_seat = {str(self._seat_of(name)): value for name, value in by_name.items()}
                if len(by_seat) < len(by_name):
                    raise Illegal(f"The option {key} names a player twice.")
        return model.read(values)


def _made_unique(names: Sequence[str]) -> list[str]:
    unique: dict[str, str] = {}
    for seat, name in enumerate(names, 1):
        label = name
        while not folded(label) or folded(label) in unique:
            label += f" #{seat}"
        unique[folded(label)] = label
    return list(unique.values())
