"""Deleting a person or a server. Each step can be run again, so a timer finishes whatever a crash cuts short."""

import json
from functools import partial

from bot.host import lobby, play
from bot.host.change import Change
from bot.host.host import DamagedTable, Host, NoSuchTable
from bot.host.progress import close
from data import departures, events, personal, tables, timers
from data.database import Batch, Database
from data.tables import NO_SERVER, MoveRow, SeatRow, TableRow
from data.timers import Timer
from rules.core.catalog import find_game
from rules.core.game import Entry

SCRUB = "scrub"
"""The kind of timer that clears deleted text out of the database's files."""
TABLES_AT_ONCE = 50
"""In one transaction, so that other tables' moves never wait long."""


async def withdraw(host: Host, table_id: int, user_id: int, stamp: int) -> None:
    """From a live table. The resignation is stored first, so that its result counts for the others.

    `stamp` is a Discord id of this moment. As the cause of their moves, it keeps their old chat from being read again.
    """
    try:
        await host.change(table_id, partial(_leave, user_id))
        await host.change(table_id, partial(_vacate_live, user_id, stamp))
    except DamagedTable as damaged:  # No resignation can be played, so the table cannot go on without them.
        await host.cancel_damaged(damaged.table)
    except NoSuchTable:
        return


async def erase_person(host: Host, user_id: int, stamp: int) -> None:
    """Once they are withdrawn from their live tables."""
    database = host.database
    await events.erase_entrant(database, user_id, host.now())  # First, so that no event seats them again.
    while table_ids := await personal.some_tables(database, user_id, TABLES_AT_ONCE):
        batch = Batch()
        for table_id in table_ids:
            if not (stored := await tables.load(database, table_id)):
                continue
            if stored[0].ended_at is None:  # They have been invited, or have scored, since.
                await withdraw(host, table_id, user_id, stamp)
            elif stored[0].guild_id == NO_SERVER:  # It is nobody else's history.
                await _delete(host, [table_id])
            else:
                _vacate(batch, user_id, None, *stored)
                personal.mark_rewritten(batch, stored[0])
        await database.commit(batch)
        await host.evict(table_ids)
    personal.delete_the_rest(batch := Batch(), user_id)
    await _commit_and_scrub(database, batch, host.now())


async def erase_server(host: Host, guild_id: int) -> None:
    database = host.database
    for table in await tables.open_in(database, guild_id):
        try:
            await host.change(table.id, lambda change: close(change, "cancelled") if change.table.is_open else None)
        except DamagedTable as damaged:
            await host.cancel_damaged(damaged.table)
    while table_ids := await departures.some_closed_tables(database, guild_id, TABLES_AT_ONCE):
        await _delete(host, table_ids)
    departures.delete_the_rest(batch := Batch(), guild_id)
    await _commit_and_scrub(database, batch, host.now())


async def expire_table(host: Host, timer: Timer) -> None:
    await _delete(host, [int(timer.key)])


async def _delete(host: Host, table_ids: list[int]) -> None:
    await departures.delete_tables(host.database, table_ids)
    await host.evict(table_ids)
    for table_id in table_ids:
        host.database.set_aside.discard("table", table_id)


def _leave(user_id: int, change: Change) -> None:
    table = change.table
    if table.row.status == "lobby" and user_id in table.seats_by_user:
        lobby.leave(change, user_id)
    elif table.is_running and user_id in table.people_in().values():
        play.resign(change, user_id)


async def _vacate_live(user_id: int, stamp: int, change: Change) -> None:
    table = change.table
    if table.is_in_dm:  # It must stay theirs until `erase_person` has found it and deleted it.
        return
    # They would come back in a new seat, which the game cannot know for the one that must wait.
    if table.is_running and (seat := table.seats_by_user.get(user_id)) and table.game.must_wait(seat):
        table.row.waiting_checksum = table.checksum(user_id)
    if stored := await tables.load(change.database, change.table.id):
        _vacate(change.batch, user_id, stamp, change.table.row, *stored[1:])
        change.rewritten = True


def _vacate(
    batch: Batch, user_id: int, stamp: int | None, row: TableRow, seats: list[SeatRow], moves: list[MoveRow]
) -> None:
    """The caller stores `row`."""
    if row.creator_id == user_id:
        row.creator_id = None
    if not (seat := next((number for number, each in enumerate(seats, 1) if each.user_id == user_id), None)):
        return
    personal.vacate_seat(batch, row.id, seat, stamp)
    if not row.asked_at:
        return
    entries = [Entry(move.seat, move.text) for move in moves]
    try:
        rules = find_game(row.game, row.rules_version)
        options, erased = rules.erased(seat, rules.options_model.read(json.loads(row.options)), entries)
    except Exception:
        # Only the rules can tell which words are theirs, so all that might be must go.
        if seats[seat - 1].own_options == "{}":
            personal.blank_moves(batch, row.id, seat)
        else:
            personal.blank_moves(batch, row.id, None)
            row.options = "{}"
        return
    row.options = options.model_dump_json()
    for number, (before, after) in enumerate(zip(entries, erased, strict=True), 1):
        if after != before:
            tables.rewrite_move(batch, row.id, number, after.text)


async def _commit_and_scrub(database: Database, batch: Batch, now: float) -> None:
    timers.put(batch, SCRUB, "the files", now)
    await database.commit(batch)
