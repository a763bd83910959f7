"""A game as a file: reading one, playing it through, and writing one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, ValidationError
from pydantic_core import from_json

from rules.core import limits
from rules.core.catalog import find_game
from rules.core.chance import Chance, seed_hash
from rules.core.game import AnyGame, Entry
from rules.core.match import Match, Step
from rules.core.names import Names, Seat, folded
from rules.core.options import Options, Trait, explain
from rules.core.refusals import Ignored, Illegal, Refusal
from rules.core.words import excerpt, listed, squeezed

MOST_VERSIONS = 999_999


def _hexadecimal(text: str) -> str:
    if not re.fullmatch(r"(?:[0-9a-fA-F]{2})*+", text):
        raise ValueError("it should be an even number of hexadecimal digits")
    return text.lower()


Hex = Annotated[str, Field(max_length=limits.LONGEST_SEED), AfterValidator(_hexadecimal)]
Name = Annotated[str, Field(max_length=limits.LONGEST_NAME)]
Typed = Annotated[str, Field(coerce_numbers_to_str=True, max_length=limits.LONGEST_TEXT)]
Drawn = Annotated[Name, Field(coerce_numbers_to_str=True)]
# Without `fail_fast`, pydantic builds an error for every bad item.
Stream = Annotated[list[Drawn], Field(max_length=limits.MOST_DRAWS, fail_fast=True)]


class BrokenRecord(Exception):
    """A record cannot be read or played. `at` counts moves from 1, and is 0 for a fault before the first."""

    def __init__(self, message: str, at: int = 0) -> None:
        super().__init__(message)
        self.at = at


class Record(BaseModel):
    """This is a whole game, as it is kept in a file."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1]
    game: Name
    rules_version: int = Field(default=1, ge=1, le=MOST_VERSIONS, strict=True)
    options: Annotated[dict[str, JsonValue], BeforeValidator(limits.bounded_options)] = {}
    players: list[Name] = Field(max_length=limits.MOST_PLAYERS, fail_fast=True)
    seed: Hex = ""
    seed_hash: Hex | None = None
    """The hash that was shown when the table started."""
    draws: dict[Name, Stream] = Field(default={}, max_length=limits.MOST_STREAMS, fail_fast=True)
    moves: list[tuple[Name | None, Typed]] = Field(max_length=limits.MOST_MOVES, fail_fast=True)

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises `BrokenRecord` unless the text is a record within the limits."""
        try:
            fields = from_json(text.encode(errors="surrogatepass"))
        except ValueError as error:
            raise BrokenRecord(f"Invalid JSON: {error}.") from None
        if not isinstance(fields, dict):
            raise BrokenRecord("A record is one JSON object, in curly brackets.")
        for key in fields:
            if key not in cls.model_fields:
                raise BrokenRecord(f"A record has no {excerpt(key)}. Its keys are {listed(cls.model_fields)}.")
        try:
            return cls.model_validate(fields)
        except ValidationError as invalid:
            raise cls._fault(invalid) from None

    @classmethod
    def _fault(cls, invalid: ValidationError) -> BrokenRecord:
        fault = invalid.errors()[0]
        limit = fault.get("ctx", {}).get("max_length")
        match fault["type"], fault["loc"]:
            case "string_too_long", ("moves", int(index), 0):
                return BrokenRecord(f"The name is longer than the limit of {limit:,} characters.", index + 1)
            case "string_too_long", ("moves", int(index), 1):
                return BrokenRecord(f"The move is longer than the limit of {limit:,} characters.", index + 1)
            case _, ("moves", int(index), *_):
                return BrokenRecord('A move is a name, or null, and what was played: ["Ann", "g5"].', index + 1)
            case "string_too_long", (key, *_):
                return BrokenRecord(f"A text in the record's {key} is longer than the limit of {limit:,} characters.")
            case "too_long", (key, *_):
                return BrokenRecord(f"The record's {key} hold more than the limit of {limit:,} items.")
            case "missing", (key,):
                return BrokenRecord(f"The record has no {excerpt(str(key))}.")
        return BrokenRecord(squeezed(explain(invalid, "The record's")))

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
        # The limits are for reading: a table that somehow passed one can still be downloaded.
        return cls.model_construct(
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
    """This plays a record through, and raises `BrokenRecord` at the first fault."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.names = Names(record.players)
        self._option_changes = 0
        if record.seed_hash is not None:
            record.check_seed(record.seed_hash)
        try:
            self._check_names()
            rules = find_game(folded(record.game), record.rules_version)
            self._check_streams(rules)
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
            self._option_changes += text.casefold().split()[:1] == ["set"]
            if self._option_changes > limits.MOST_OPTION_CHANGES:
                raise Illegal(f"Options change more often than the limit of {limits.MOST_OPTION_CHANGES} times.")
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

    def _check_streams(self, rules: type[AnyGame]) -> None:
        for stream in self.record.draws:
            if rules.streams is not None and stream not in rules.streams:
                known = f"Its streams are {listed(rules.streams)}." if rules.streams else "It draws nothing."
                raise Illegal(f"{rules.title} has no stream {excerpt(stream)}. {known}")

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
