"""Opening a table, within the limits."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue

from bot.host import lobby
from bot.host.change import Change
from bot.host.host import Host
from bot.host.table import Person, Table
from data import tables
from data.tables import SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.options import Trait
from rules.core.refusals import Illegal

MOST_IN_A_CHANNEL = 10
MOST_IN_A_SERVER = 1000
SEED_BYTES = 32


@dataclass
class Opening:
    table_id: int
    game: str
    guild_id: int
    channel_id: int
    creator: Person
    options: dict[str, JsonValue] = field(default_factory=dict)
    clock: str | None = None
    guests: Sequence[Person] = ()
    computers: Sequence[str] = ()
    """The level of each. With computers and no guests, the game starts at once."""
    whole_channel: bool = False
    """It starts at once, with no named players."""
    rematch_of: int | None = None
    seats: list[SeatRow] = field(default_factory=list)
    """A rematch's, in their new order."""


def rematch(table: Table, table_id: int, person: Person) -> Opening:
    """The same players and options, with the first seat moved to the end. The others are invited."""
    row, players = table.row, table.players
    if row.status != "over":
        raise Illegal("This game is not over yet.")
    if players and person.id not in (seat.user_id for seat in players):
        raise Illegal("Only its players can ask for a rematch. Start a table of your own with /games.")
    seats = [
        SeatRow(seat.user_id, seat.name, "player" if seat.level else "invited", seat.level, seat.own_options)
        for seat in players[1:] + players[:1]
        if seat.user_id or seat.level
    ]
    by_seat = table.rules.options_model.marked(Trait.BY_SEAT)
    options = {key: value for key, value in table.option_values().items() if key not in by_seat}
    place = (row.game, row.guild_id, row.channel_id)
    return Opening(
        table_id, *place, person, options, table.clock, whole_channel=not players, rematch_of=row.id, seats=seats
    )


async def check_limits(host: Host, opening: Opening) -> None:
    in_server = await tables.open_in(host.database, opening.guild_id)
    in_channel = [table.game for table in in_server if table.channel_id == opening.channel_id]
    rules = find_game(opening.game)
    if len(in_server) >= MOST_IN_A_SERVER:
        raise Illegal(f"This server has {MOST_IN_A_SERVER:,} open tables, the limit. Wait for one to finish.")
    if len(in_channel) >= MOST_IN_A_CHANNEL:
        raise Illegal(f"This channel has {MOST_IN_A_CHANNEL} open tables, the limit. Try a thread or another channel.")
    if rules.conversational and opening.game in in_channel:
        raise Illegal(f"This channel already has a table of {rules.title}, and can have only one.")
    await lobby.check_has_room(host.database, opening.creator.id, opening.table_id)


async def open_table(host: Host, opening: Opening) -> None:
    row = TableRow(
        id=opening.table_id,
        game=opening.game,
        guild_id=opening.guild_id,
        channel_id=opening.channel_id,
        seed=secrets.token_hex(SEED_BYTES),
        rematch_of=opening.rematch_of,
        rules_version=find_game(opening.game).version,
        creator_id=opening.creator.id,
        options=json.dumps(opening.options),
        clock=opening.clock,
    )

    async def lay(change: Change) -> None:
        if not opening.rematch_of:
            lobby.set_options(change, opening.creator, opening.options)
        if opening.whole_channel:
            lobby.begin(change)
            return
        await lobby.join(change, opening.creator)
        for guest in opening.guests:
            lobby.invite(change, opening.creator, guest)
        for level in opening.computers:
            lobby.add_computer(change, opening.creator, level)
        if opening.computers and not opening.guests:
            lobby.begin(change)

    async with host.guild_locks[opening.guild_id]:
        await check_limits(host, opening)
        await host.create(Table(row, opening.seats), lay)
