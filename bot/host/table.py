"""A table in memory: a cache of its record."""

import json
import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import JsonValue

from bot.languages import find_language
from data.tables import NO_SERVER, MoveRow, SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.events import Outcome
from rules.core.game import AnyGame, Entry
from rules.core.i18n import ENGLISH, N_, Language, tr, using_language
from rules.core.match import Match
from rules.core.names import Names, Seat
from rules.core.options import Options, Trait
from rules.core.refusals import Illegal
from rules.core.variants import Variants, variant_name

NOT_AT_TABLE = N_("You are no longer at that table.")
"""All that an old card or control says to someone whom its table is now hidden from."""
DISCORD_EPOCH = 1_420_070_400
CHECKSUMS = 4096
"""So few that each fits a great many people."""


def time_of(discord_id: int) -> float:
    """Returns when Discord made an id."""
    return (discord_id >> 22) / 1000 + DISCORD_EPOCH


class Person(NamedTuple):
    """This is the Discord user who asks the host for something."""

    id: int
    name: str
    moderates: int | None = None
    """The server that they are acting in, if they moderate it."""


class Table:
    """This holds one table in memory: its row, its seats and, once it has started, its match."""

    def __init__(self, row: TableRow, seats: list[SeatRow], moves: Sequence[MoveRow] = ()) -> None:
        self.row, self.id, self.rules = row, row.id, find_game(row.game, row.rules_version)
        self.causes = {move.cause for move in moves if move.cause}
        self.moved_at = {move.seat: time_of(move.cause) for move in moves if move.seat and move.cause}
        """When each seat sent its latest move."""
        self.seat(seats)
        self.marked_out: set[Seat] = set()
        """The seats that are known to be stored as out."""
        self.played: Match | None = None
        """None until it starts."""
        if row.status != "lobby" and row.asked_at:
            self.replay([Entry(move.seat, move.text) for move in moves])

    def seat(self, seats: list[SeatRow]) -> None:
        self.seats: list[SeatRow] = []
        self.names = Names([])
        self.seats_by_user: dict[int, Seat] = {}
        for seat in seats:
            self.add_seat(seat)

    def add_seat(self, seat: SeatRow) -> None:
        self.seats.append(seat)
        self.names.add(seat.name)
        if seat.user_id:
            self.seats_by_user[seat.user_id] = len(self.seats)
            if seat.role != "bystander":
                self.names.set_aliases(len(self.seats), user_id=seat.user_id)

    def replay(self, entries: Sequence[Entry]) -> None:
        with using_language(ENGLISH):  # Stored moves are read alike, whoever's press has loaded the table.
            self.played = Match.replay(self.rules, self.starting_options(), self.row.named, self.row.seed, entries)

    @property
    def match(self) -> Match:
        if not self.played:
            raise Illegal(tr("This game has not started.") if self.is_open else tr("This lobby has closed."))
        return self.played

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @property
    def decision(self) -> int:
        return self.played.game.decision if self.played else 0

    @property
    def is_open(self) -> bool:
        return self.row.ended_at is None

    @property
    def language(self) -> Language:
        return find_language(self.row.language)

    @property
    def is_running(self) -> bool:
        return self.row.status == "running"

    @property
    def players(self) -> list[SeatRow]:
        """Those who joined, without the invited or bystanders."""
        return self.seats[: self.row.named] if self.played else [seat for seat in self.seats if seat.role == "player"]

    @property
    def is_in_dm(self) -> bool:
        """Whether it is played in its creator's DM with the bot, and so belongs to no server."""
        return self.row.guild_id == NO_SERVER

    @property
    def is_solo(self) -> bool:
        """Whether one person has it to themselves, with only computers in the other seats, and outside any event."""
        return len(self.seats) > 1 and sum(not seat.level for seat in self.seats) == 1 and not self.row.event_id

    @property
    def clock(self) -> str:
        if self.played and (settled := self.played.agreed_clock or self.row.clock):
            return settled
        clock = self.row.clock or ("quick" if len(self.players) > 2 else "relaxed")
        return "relaxed" if clock == "quick" and self.is_solo else clock

    @property
    def is_rated(self) -> bool:
        """Whether its result will count towards ratings, as things stand."""
        people = [seat for seat in self.players if seat.user_id]
        has_computer, changed = any(seat.level for seat in self.players), self.played and self.played.rules_changed
        return self.rules.rated and len(people) > 1 and not (has_computer or changed or self.row.house_rules)

    @property
    def is_hidden(self) -> bool:
        model = self.rules.options_model
        return bool(model.marked(Trait.HIDES)) and self.row.status != "over" and model.hide_table(self.option_values())

    def is_hidden_from(self, user_id: int) -> bool:
        """Only its players and those invited know of a hidden table. A bystander who has scored does not.

        A table in a DM is hidden from everybody else for good.
        """
        seat = self.seats_by_user.get(user_id)
        return (not seat or self.seats[seat - 1].role == "bystander") and (self.is_in_dm or self.is_hidden)

    def checksum(self, user_id: int) -> int:
        return zlib.crc32(f"{self.id}:{user_id}".encode()) % CHECKSUMS

    def people_in(self) -> dict[Seat, int]:
        """The user in each named seat that is still in."""
        seats = enumerate(self.players, 1)
        return {number: seat.user_id for number, seat in seats if seat.user_id and number not in self.game.out}

    def result_of(self, seat: Seat, outcome: Outcome) -> Literal["won", "lost", "drew"]:
        """A draw is among those who are still in, if anybody is."""
        if outcome.winners:
            return "won" if seat in outcome.winners else "lost"
        return "lost" if seat in self.game.out and self.game.still_in() else "drew"

    def computers_to_move(self) -> list[Seat]:
        if not self.is_running or self.match.paused or not any(seat.level for seat in self.players):
            return []
        return [seat for seat in self.game.movers() if self.seats[seat - 1].level]

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.seats_by_user.get(user_id):
            return seat
        raise Illegal(tr("You are not playing at this table. Start one of your own with /games."))

    def awaits(self, user_id: int) -> bool:
        return self.is_running and not self.match.paused and self.seats_by_user.get(user_id) in self.game.waiting()

    def draft(self, seat: Seat) -> str:
        row = self.seats[seat - 1]
        return row.draft if row.draft_decision == self.game.decision else ""

    def is_run_by(self, person: Person) -> bool:
        return person.id == self.row.creator_id or self.is_moderated_by(person)

    def is_moderated_by(self, person: Person) -> bool:
        return person.id == self.row.creator_id if self.is_in_dm else person.moderates == self.row.guild_id

    def option_values(self) -> dict[str, JsonValue]:
        """As they stand. A lobby's are unchecked, since who comes and goes can spoil them."""
        if self.played:
            current: Options = self.game.options
            return current.values()
        values = self.rules.options_model().values() | self.rules.lobby_defaults(len(self.players))
        chosen = json.loads(self.row.options)
        values |= self.rules.language_defaults(self.language.code, chosen) | chosen
        for key in self.rules.options_model.marked(Trait.BY_SEAT):
            owns = enumerate((json.loads(seat.own_options) for seat in self.players), 1)
            values[key] = {str(seat): own[key] for seat, own in owns if key in own}
        return values

    @property
    def variants(self) -> Variants:
        stored: Variants = json.loads(self.row.variants)
        return stored

    @property
    def variant(self) -> str:
        """The name that its server has for its options as they stand, or ""."""
        return variant_name(self.rules, variants, self.option_values()) if (variants := self.variants) else ""

    def starting_options(self) -> Options:
        return self.rules.options_model.read(json.loads(self.row.options))
