"""Opening a table, within the limits."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue, TypeAdapter

from bot.host import lobby
from bot.host.change import Change
from bot.host.host import Host
from bot.host.table import Person, Table
from data import tables
from data.tables import NO_SERVER, SeatRow, TableRow, TableSummary
from rules.core.catalog import find_game
from rules.core.i18n import ENGLISH, tr
from rules.core.options import Trait
from rules.core.refusals import Illegal, Refusal
from rules.core.variants import Variants

MOST_IN_A_CHANNEL = 10
MOST_IN_A_SERVER = 1000
MOST_IN_A_DM = 5
SEED_BYTES = 32
_STORED_OPTIONS = TypeAdapter(dict[str, JsonValue])


class ChannelTaken(Illegal):
    """A channel shows only one table of a game that listens to its chat."""

    def __init__(self, title: str) -> None:
        super().__init__(tr("This channel already has a table of {game}, and can have only one.", game=tr(title)))


@dataclass
class NewTable:
    """This describes a table that somebody has asked for, before it is opened."""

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
    language: str | None = None
    server_language: str = ENGLISH.code
    ruleset: str | None = None
    """The one that was asked for. `hold_to_settings` turns it, or else the server's default, into options."""
    variants: Variants = field(default_factory=dict)
    """The server's, for this game."""
    prepare: Callable[[Change], None] | None = None
    """It is called once everybody is seated, before the game can start."""

    @property
    def is_in_dm(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def is_solo(self) -> bool:
        """Whether it starts at once, with its creator as the only person."""
        return bool(self.computers) and not self.guests


def rematch(table: Table, table_id: int, person: Person) -> NewTable:
    """The same players and options, with the first seat moved to the end. The others are invited."""
    row, players = table.row, table.players
    if row.status != "over":
        raise Illegal(tr("This game is not over yet."))
    if players and person.id not in (seat.user_id for seat in players):
        raise Illegal(tr("Only its players can ask for a rematch. Start a table of your own with /games."))
    seats = [
        SeatRow(seat.user_id, seat.name, "player" if seat.level else "invited", seat.level, seat.own_options)
        for seat in players[1:] + players[:1]
        if seat.user_id or seat.level
    ]
    by_seat = table.rules.options_model.marked(Trait.BY_SEAT)
    by_language = table.rules.language_defaults(table.language.code, {})
    options = {key: value for key, value in table.option_values().items() if key not in by_seat}
    # What only followed the table's language goes on following it.
    chosen = {key: value for key, value in options.items() if (key, value) not in by_language.items()}
    place = (row.game, row.guild_id, row.channel_id)
    return NewTable(
        table_id,
        *place,
        person,
        chosen,
        table.clock,
        whole_channel=not players,
        rematch_of=row.id,
        seats=seats,
        language=row.language,
    )


async def check_limits(host: Host, new_table: NewTable) -> None:
    await (_check_dm_limit if new_table.is_in_dm else _check_server_limits)(host, new_table)
    await lobby.check_has_room(host.database, new_table.creator.id, new_table.table_id)


async def _check_dm_limit(host: Host, new_table: NewTable) -> None:
    if await tables.count_in_dm(host.database, new_table.creator.id) >= MOST_IN_A_DM:
        raise Illegal(
            tr(
                "You have {most} open games in this DM, the limit. Finish one, or close one with /table cancel.",
                most=MOST_IN_A_DM,
            )
        )


async def _check_server_limits(host: Host, new_table: NewTable) -> None:
    """Other people's hidden tables count towards none of them, since a refusal would give those away."""
    every_table, rules = await tables.summaries_in(host.database, new_table.guild_id), find_game(new_table.game)
    in_server = [table for table in every_table if not _is_hidden(table)]
    in_channel = [table.game for table in in_server if table.channel_id == new_table.channel_id]
    if len(in_server) >= MOST_IN_A_SERVER:
        raise Illegal(
            tr("This server has {most} open tables, the limit. Wait for one to finish.", most=MOST_IN_A_SERVER)
        )
    if len(in_channel) >= MOST_IN_A_CHANNEL:
        raise Illegal(
            tr(
                "This channel has {most} open tables, the limit. Try a thread or another channel.",
                most=MOST_IN_A_CHANNEL,
            )
        )
    if rules.options_model.hide_table(new_table.options):
        own = (new_table.channel_id, new_table.creator.id)
        if any((table.channel_id, table.creator_id) == own and _is_hidden(table) for table in every_table):
            raise Illegal(tr("You already run a hidden game in this channel. End that one first."))
    elif rules.conversational and new_table.game in in_channel:
        raise ChannelTaken(rules.title)


async def check_channel_is_free(host: Host, row: TableRow) -> None:
    """A lobby that was opened as hidden may have been brought into view beside another game that listens to chat."""
    for table in await tables.summaries_in(host.database, row.guild_id):
        is_running_here = (table.game, table.channel_id, table.status) == (row.game, row.channel_id, "running")
        if is_running_here and not _is_hidden(table):
            raise ChannelTaken(find_game(row.game).title)


async def public_tables(host: Host, guild_id: int) -> list[TableSummary]:
    """Returns a server's open tables that are not hidden, newest first."""
    found = [table for table in await tables.summaries_in(host.database, guild_id) if not _is_hidden(table)]
    return sorted(found, key=lambda table: table.id, reverse=True)


def _is_hidden(table: TableSummary) -> bool:
    try:
        model = find_game(table.game).options_model
        return bool(model.marked(Trait.HIDES)) and model.hide_table(_STORED_OPTIONS.validate_json(table.options))
    except (Refusal, ValueError):  # A damaged table must not stop others from opening.
        return False


async def open_table(host: Host, new_table: NewTable, then: Callable[[Change], Awaitable[None]] | None = None) -> None:
    """`then` goes on with its lobby, in the same transaction."""
    row = TableRow(
        id=new_table.table_id,
        game=new_table.game,
        guild_id=new_table.guild_id,
        channel_id=new_table.channel_id,
        seed=host.random.randbytes(SEED_BYTES).hex(),
        rematch_of=new_table.rematch_of,
        rules_version=find_game(new_table.game).version,
        creator_id=new_table.creator.id,
        options=json.dumps(new_table.options),
        clock=new_table.clock,
        language=new_table.language or new_table.server_language,
        server_language=new_table.server_language,
        variants=json.dumps(new_table.variants),
        by_invitation=int(bool(new_table.seats)),
    )

    async def set_up(change: Change) -> None:
        if not new_table.rematch_of:
            lobby.set_options(change, new_table.creator, new_table.options)
        if new_table.whole_channel:
            lobby.begin(change)
            return
        await lobby.join(change, new_table.creator)
        for guest in new_table.guests:
            lobby.invite(change, new_table.creator, guest)
        for level in new_table.computers:
            lobby.add_computer(change, new_table.creator, level)
        if new_table.prepare:
            new_table.prepare(change)
        if new_table.is_solo:
            lobby.begin(change)
            row.clock = new_table.clock or row.clock  # One who asks for the quick clock by name gets it.
        if then:
            await then(change)

    async with host.guild_locks[new_table.channel_id if new_table.is_in_dm else new_table.guild_id]:
        await check_limits(host, new_table)
        await host.create(Table(row, new_table.seats), set_up)
