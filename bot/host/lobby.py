"""A table before it starts: who sits at it, and by what options."""

import json
from collections.abc import Mapping
from dataclasses import replace

from pydantic import JsonValue

from bot.host.change import Change
from bot.host.progress import DEADLINE, HOUR, close
from bot.host.table import Person, Table
from data import tables
from data.database import Database
from data.tables import SeatRow
from rules.core.catalog import find_computer
from rules.core.computer import LEVELS
from rules.core.i18n import tr
from rules.core.match import CLOCKS, SLOW_CLOCKS
from rules.core.options import Options
from rules.core.refusals import Illegal
from rules.core.rulesets import kept_across_rulesets, ruleset_options, why_unrated
from rules.core.words import listed

LOBBY_SECONDS = HOUR
DAILY_LOBBY_SECONDS = 24 * HOUR
MOST_FOR_A_USER = 20


async def check_has_room(database: Database, user_id: int, table_id: int) -> None:
    """A table that they are out of does not count. Nor does one that is set aside, which they cannot leave."""
    others = {
        other for other in await tables.open_for(database, user_id) if not database.set_aside.holds("table", other)
    }
    others.discard(table_id)
    if len(others) >= MOST_FOR_A_USER and len(others - set(await tables.out_of(database, user_id))) >= MOST_FOR_A_USER:
        raise Illegal(
            tr(
                "You are at {most} open tables, the limit. See /table list, and leave or finish one.",
                most=MOST_FOR_A_USER,
            )
        )


async def join(change: Change, person: Person) -> None:
    table = _lobby(change)
    number = table.seats_by_user.get(person.id)
    if number and table.seats[number - 1].role == "player":
        raise Illegal(tr("You have already joined."))
    if not number:
        _check_free_seat(table)
    await check_has_room(change.database, person.id, table.id)
    seats = list(table.seats)
    if number and table.row.rematch_of:
        own = seats[number - 1].own_options
    else:
        own = json.dumps(await change.saved_options(table.row.game, person.id))
    if number:
        seats[number - 1] = replace(seats[number - 1], name=person.name, role="player", own_options=own)
    else:
        seats.append(SeatRow(person.id, person.name, own_options=own))
    _reseat(change, seats)
    if table.row.rematch_of and number and table.rules.fewest_seats <= len(table.players) == len(seats):
        begin(change)


def leave(change: Change, user_id: int) -> None:
    table = _lobby(change)
    if user_id not in table.seats_by_user:
        raise Illegal(tr("You are not in this lobby."))
    _unseat(change, table.seats_by_user[user_id])


def invite(change: Change, inviter: Person, guest: Person) -> None:
    table = lobby_run_by(change.table, inviter)
    if guest.id not in table.seats_by_user:
        _check_free_seat(table)
        table.row.by_invitation = 1
        _reseat(change, [*table.seats, SeatRow(guest.id, guest.name, "invited")])


def add_computer(change: Change, person: Person, level: str) -> None:
    table = lobby_run_by(change.table, person)
    if not find_computer(table.row.game):
        raise Illegal(tr("{game} needs people, so it has no computer player.", game=tr(table.rules.title)))
    if level not in LEVELS:
        raise Illegal(tr("A computer's level is {choices}.", choices=listed(LEVELS, "or")))
    _check_free_seat(table)
    names = (f"{level.title()} bot{f' {number}' if number > 1 else ''}" for number in range(1, len(table.seats) + 2))
    name = next(name for name in names if name not in table.names.names)
    _reseat(change, [*table.seats, SeatRow(None, name, level=level)])


def remove(change: Change, remover: Person, member: str) -> None:
    """`member` is as `member_key` gives it, since seat numbers shift in a lobby."""
    table = lobby_run_by(change.table, remover)
    keys = [member_key(seat) for seat in table.seats]
    if member not in keys:
        raise Illegal(tr("They are no longer in this lobby."))
    table.row.by_invitation = 1
    _unseat(change, keys.index(member) + 1)


def member_key(seat: SeatRow) -> str:
    return str(seat.user_id or seat.name)


def set_options(change: Change, person: Person, values: Mapping[str, JsonValue]) -> None:
    table = lobby_run_by(change.table, person)
    checked = table.rules.options_model.read(table.option_values() | dict(values)).values()
    table.row.options = json.dumps(json.loads(table.row.options) | {key: checked[key] for key in values})
    keep_open(change)


def set_ruleset(change: Change, person: Person, name: str, held: Mapping[str, JsonValue]) -> None:
    """Replaces every rule with that of a named set, but for those that the server has `held` off."""
    table = lobby_run_by(change.table, person)
    model, chosen = table.rules.options_model, json.loads(table.row.options)
    undone = {key: default for key, default in model().values().items() if key in chosen}
    named, kept = ruleset_options(table.rules, name), kept_across_rulesets(model, chosen)
    set_options(change, person, undone | named | kept | dict(held))


def own_option(table: Table, member: str, key: str) -> JsonValue:
    _check_lobby(table)
    if not (seat := next((seat for seat in table.players if member_key(seat) == member), None)):
        raise Illegal(tr("Join the table first."))
    value: JsonValue = json.loads(seat.own_options).get(key)
    return value


def set_own_option(change: Change, member: str, key: str, value: JsonValue) -> None:
    """One player's value for an option that goes by seat."""
    table = change.table
    if own_option(table, member, key) == value:
        return
    seats = [
        replace(seat, own_options=json.dumps(json.loads(seat.own_options) | {key: value}))
        if member_key(seat) == member
        else seat
        for seat in table.seats
    ]
    _reseat(change, seats)
    table.rules.options_model.read(table.option_values())


def set_clock(change: Change, person: Person, clock: str) -> None:
    if clock not in CLOCKS:
        raise Illegal(tr("The clock is {choices}.", choices=listed(CLOCKS, "or")))
    lobby_run_by(change.table, person).row.clock = clock
    keep_open(change)


def set_language(change: Change, person: Person, language: str, server_language: str) -> None:
    row = lobby_run_by(change.table, person).row
    row.language, row.server_language = language, server_language
    keep_open(change)


def start(change: Change, person: Person) -> None:
    table = lobby_run_by(change.table, person)
    if len(table.players) < table.rules.fewest_seats:
        has_computer = find_computer(table.row.game)
        advice = tr("Wait for more to join, or add a computer.") if has_computer else tr("Wait for more to join.")
        raise Illegal(f"{_how_many_play(table)} {advice}")
    begin(change)


def begin(change: Change) -> None:
    table, row = change.table, change.table.row
    players = table.players
    if not (row.rematch_of or row.event_id):
        change.random.shuffle(players)
    change.reseat(players)
    options: Options = table.rules.resolved_options(table.rules.options_model.read(table.option_values()), len(players))
    row.options, row.named, row.clock = options.model_dump_json(), len(players), table.clock
    row.house_rules = int(bool(why_unrated(table.rules, options.values(), len(players))))
    row.variants = json.dumps({name: table.variants[name]} if (name := table.variant) else {})
    row.status, row.asked_at = "running", change.now
    table.replay([])


def lobby_seconds(table: Table) -> int:
    return DAILY_LOBBY_SECONDS if table.row.clock in SLOW_CLOCKS else LOBBY_SECONDS


def lobby_run_by(table: Table, person: Person) -> Table:
    _check_lobby(table)
    if not table.is_run_by(person):
        raise Illegal(tr("Only the table's creator or a moderator can do that."))
    return table


def _lobby(change: Change) -> Table:
    _check_lobby(change.table)
    return change.table


def _check_lobby(table: Table) -> None:
    if table.row.status != "lobby":
        raise Illegal(tr("This game has already started.") if table.is_running else tr("This lobby has closed."))


def _check_free_seat(table: Table) -> None:
    if len(table.seats) >= table.rules.most_seats:
        if len(table.players) < len(table.seats):
            full = tr("This table is full, counting the seats kept for those invited.")
        else:
            full = tr("This table is full.")
        raise Illegal(f"{full} {_how_many_play(table)}")


def _how_many_play(table: Table) -> str:
    return tr("{game} is for {range} players.", game=tr(table.rules.title), range=table.rules.seat_range())


def _unseat(change: Change, number: int) -> None:
    table = change.table
    _reseat(change, table.seats[: number - 1] + table.seats[number:])
    people = [seat.user_id for seat in table.players if seat.user_id]
    if not people:
        close(change, "cancelled")
    elif table.row.creator_id not in people:
        table.row.creator_id = people[0]


def _reseat(change: Change, seats: list[SeatRow]) -> None:
    change.reseat(seats)
    keep_open(change)


def keep_open(change: Change) -> None:
    row = change.table.row
    row.deadline = change.now + lobby_seconds(change.table)
    change.set_timer(DEADLINE, row.deadline)
