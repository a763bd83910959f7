"""Events: their plans, their entrants, and who meets whom."""

import json
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError

from data import timers
from data.database import Batch, Database, placeholders
from data.personal import NAMELESS

Format: TypeAlias = Literal["night", "swiss", "league", "knockout"]
Status: TypeAlias = Literal["draft", "sign-up", "check-in", "playing", "break", "over", "cancelled", "too-few"]
State: TypeAlias = Literal["absent", "present", "withdrawn", "removed"]
"""An entrant is absent until they check in, and again after a no-show. Only those who are present are paired."""
Result: TypeAlias = Literal["won", "lost", "drew", "forfeited"]

CLOSED = ("over", "cancelled", "too-few")

# The kinds of timer that an event has. `CHANGED` is apart from `DUE`, so that a later time can never replace it.
CHANGED, DUE, REDRAW = "event-changed", "event-due", "event-redraw"
ALERT, TABLE_READY = "event-alert", "event-table-ready"
LISTING, EARLY_THREADS = "event-listing", "event-early-threads"


class PlannedGame(BaseModel):
    """This is one game of an event, with its options as they stood when the event was made."""

    key: str
    options: dict[str, JsonValue]
    sizes: tuple[int, int, int]
    """The fewest, the most and the best number at one table."""
    variant: str = ""
    """The server's name for its options, if they are a variant."""


class Plan(BaseModel):
    """This holds what an organiser chose. Its fields are stored JSON keys."""

    name: str = ""
    format: Format = "swiss"
    games: list[PlannedGame] = []
    """They take turns, a round each."""
    ruleset: str | None = None
    """The one that was asked for. Only `games` decides what is played."""
    variants: dict[str, str] = {}
    """By game, the one that was asked for in place of the rule set."""
    clock: str = "quick"
    rounds: int | None = None
    """None leaves it to the number of entrants."""
    round_seconds: int = 0
    typed_start: str = ""
    starts_at: float = 0
    zone: str = "UTC"
    is_weekly: bool = False
    has_computers: bool = False
    language: str = "en"


@dataclass(slots=True)
class Entrant:
    """This is a person or a computer in an event. Its fields are the names of the columns."""

    number: int
    user_id: int | None
    name: str
    state: State
    rating: int
    """When they signed up. It decides their seed."""
    level: str | None = None
    seed: int | None = None
    """It is given at the first round for which they are present."""

    @property
    def is_in(self) -> bool:
        return self.state in ("absent", "present")


@dataclass(slots=True)
class Pairing:
    """This is one table of a round, or with one entrant a bye."""

    table_id: int
    round: int
    number: int
    entrants: list[int]
    """Their numbers, in the order of the seats."""
    results: list[Result] | None = None
    """Of each seat."""
    channel_id: int | None = None
    """This and the rest are read from the table, once it is made."""
    board_id: int | None = None
    is_open: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.entrants) == 1

    def those_who(self, result: Result) -> list[int]:
        return [number for number, own in zip(self.entrants, self.results or (), strict=False) if own == result]


@dataclass(slots=True)
class Event:
    """This is a game night, a tournament or a league, with all that is stored of it."""

    id: int
    guild_id: int
    channel_id: int
    plan: Plan
    revision: int = 0
    status: Status = "draft"
    round: int = 0
    due: float | None = None
    """The start, the round's deadline, or the end of a break."""
    paused_at: float | None = None
    last_outage: int = 0
    """The newest outage that `due` allows for."""
    standings_id: int | None = None
    podium_id: int | None = None
    entrants: dict[int, Entrant] = field(default_factory=dict)
    """By number."""
    pairings: list[Pairing] = field(default_factory=list)

    @property
    def is_closed(self) -> bool:
        return self.status in CLOSED

    @property
    def this_round(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == self.round]

    def copy(self) -> "Event":
        entrants = {number: copy(entrant) for number, entrant in self.entrants.items()}
        return replace(self, plan=self.plan.model_copy(), entrants=entrants, pairings=list(map(copy, self.pairings)))

    def game_of(self, round_number: int) -> PlannedGame:
        return self.plan.games[(round_number - 1) % len(self.plan.games)]

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants.values() if entrant.user_id == user_id), None)


class _Entry(NamedTuple):
    event_id: int
    guild_id: int


_CHANGING = ["revision", "status", "round", "due", "paused_at", "last_outage"]
_ENTRANT = [each.name for each in fields(Entrant)]
_SELECT_EVENT = f"SELECT guild_id, channel_id, plan, {', '.join(_CHANGING)}, standings_id, podium_id FROM events"
_SAVE_EVENT = f"""
    INSERT INTO events (id, guild_id, channel_id, plan, {", ".join(_CHANGING)})
    VALUES ({placeholders(len(_CHANGING) + 4)})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in ["plan", *_CHANGING])}
    WHERE events.revision = excluded.revision - 1
"""
_SAVE_ENTRANT = f"""
    INSERT INTO entrants (event_id, {", ".join(_ENTRANT)}) VALUES ({placeholders(len(_ENTRANT) + 1)})
    ON CONFLICT (event_id, number) DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in _ENTRANT)}
"""
_SAVE_PAIRING = """
    INSERT INTO pairings (table_id, event_id, round, number, entrants, results) VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (event_id, round, number) DO UPDATE SET results = excluded.results
"""
_SELECT_PAIRINGS = """
    SELECT table_id, round, number, entrants, results, channel_id, board_id, ended_at
    FROM pairings LEFT JOIN tables ON tables.id = table_id
    WHERE pairings.event_id = $1 AND round <= $2 ORDER BY round, number
"""
_NUMBERS, _RESULTS = TypeAdapter(list[int]), TypeAdapter(list[Result])
_changing_values, _entrant_values = attrgetter(*_CHANGING), attrgetter(*_ENTRANT)


async def load(database: Database, event_id: int, *, is_whole: bool = True) -> Event | None:
    """Unless it `is_whole`, it has no entrants or pairings. One that cannot be read is set aside."""
    if not (row := await database.first(lambda *row: row, f"{_SELECT_EVENT} WHERE id = $1", event_id)):
        return None
    guild_id, channel_id, plan, *rest = row
    sql = f"SELECT {', '.join(_ENTRANT)} FROM entrants WHERE event_id = $1 ORDER BY number"
    try:
        event = Event(event_id, guild_id, channel_id, Plan.model_validate_json(plan), *rest)
        if is_whole:
            # Pairings come first, so that none can name an entrant who joined between the two reads.
            event.pairings = await database.fetch(_read_pairing, _SELECT_PAIRINGS, event_id, event.round)
            event.entrants = {entrant.number: entrant for entrant in await database.fetch(Entrant, sql, event_id)}
    except ValidationError:
        database.set_aside.add("document", f"event {event_id}", "it cannot be read")
        return None
    return event


def save(batch: Batch, event: Event, before: Event | None = None) -> None:
    """Stores the next revision, or conflicts with whoever stored it first.

    It writes only what differs from `before`, since a table stores its own result without raising the revision.
    """
    event.revision += 1
    place = event.id, event.guild_id, event.channel_id
    batch.guard(_SAVE_EVENT, *place, event.plan.model_dump_json(), *_changing_values(event))
    for number, entrant in event.entrants.items():
        if not before or before.entrants.get(number) != entrant:
            batch.add(_SAVE_ENTRANT, event.id, *_entrant_values(entrant))
    known = {pairing.table_id: pairing for pairing in before.pairings} if before else {}
    for each in event.pairings:
        if known.get(each.table_id) != each:
            seats = json.dumps(each.entrants), json.dumps(each.results) if each.results else None
            batch.add(_SAVE_PAIRING, each.table_id, event.id, each.round, each.number, *seats)


def set_timer(batch: Batch, kind: str, event_id: int, guild_id: int, due: float) -> None:
    timers.put(batch, kind, str(event_id), due, guild_id=guild_id)


def save_result(batch: Batch, table_id: int, results: Sequence[Result]) -> None:
    """A result that an organiser has given already stands."""
    batch.add("UPDATE pairings SET results = $2 WHERE table_id = $1 AND results IS NULL", table_id, json.dumps(results))


def mark_absent(batch: Batch, event_id: int, user_id: int) -> None:
    sql = "UPDATE entrants SET state = 'absent' WHERE event_id = $1 AND user_id = $2 AND state = 'present'"
    batch.add(sql, event_id, user_id)


def guard_entrant(batch: Batch, event_id: int, user_id: int) -> None:
    """Makes the batch conflict if they have deleted their data since they were read."""
    batch.guard("UPDATE entrants SET name = name WHERE event_id = $1 AND user_id = $2", event_id, user_id)


async def note_message(
    database: Database, event_id: int, column: Literal["standings_id", "podium_id"], message_id: int
) -> None:
    await database.write(f"UPDATE events SET {column} = $2 WHERE id = $1", event_id, message_id)


async def listings_in(database: Database, guild_id: int) -> dict[int, int]:
    """Returns, by event, the id of the entry that was made for it among Discord's scheduled events."""
    sql = "SELECT id, listing_id FROM events WHERE guild_id = $1 AND listing_id IS NOT NULL"
    return dict(await database.fetch(lambda event_id, listing_id: (event_id, listing_id), sql, guild_id))


async def note_listing(database: Database, event_id: int, listing_id: int) -> None:
    await database.write("UPDATE events SET listing_id = $2 WHERE id = $1", event_id, listing_id)


async def open_in(database: Database, guild_id: int) -> list[int]:
    """Returns the ids of those that have been published, the one that is due soonest first."""
    sql = "SELECT id FROM events WHERE guild_id = $1 AND status NOT IN ('draft', $2, $3, $4) ORDER BY due, id"
    return await database.fetch(int, sql, guild_id, *CLOSED)


async def latest_finished(database: Database, guild_id: int, limit: int) -> list[int]:
    sql = "SELECT id FROM events WHERE guild_id = $1 AND status = 'over' ORDER BY id DESC LIMIT $2"
    return await database.fetch(int, sql, guild_id, limit)


async def delete_draft(database: Database, event_id: int) -> None:
    await database.write("DELETE FROM events WHERE id = $1 AND status = 'draft'", event_id)


async def erase_entrant(database: Database, user_id: int, now: float) -> None:
    """Withdraws them from every event. Their results stay, with no name, since the others' scores rest on them."""
    sql = "SELECT event_id, guild_id FROM entrants JOIN events ON events.id = event_id WHERE user_id = $1"
    vacate = """
        UPDATE entrants SET user_id = NULL, name = $3, state = 'withdrawn', rating = 0
        WHERE event_id = $1 AND user_id = $2
    """
    for entry in await database.fetch(_Entry, sql, user_id):
        batch = Batch()
        batch.add("UPDATE events SET revision = revision + 1 WHERE id = $1", entry.event_id)
        batch.add(vacate, entry.event_id, user_id, NAMELESS)
        set_timer(batch, CHANGED, *entry, now)
        await database.commit(batch)


def _read_pairing(
    table_id: int,
    round_number: int,
    number: int,
    entrants: str,
    results: str | None,
    channel_id: int | None,
    board_id: int | None,
    ended_at: float | None,
) -> Pairing:
    seats = _NUMBERS.validate_json(entrants), _RESULTS.validate_json(results) if results else None
    return Pairing(table_id, round_number, number, *seats, channel_id, board_id, bool(channel_id) and ended_at is None)
