"""Lists of a server's open tables, for people who are not at them. A hidden table is never in one."""

from collections.abc import Callable, Iterable

from bot.host.opening import public_tables
from bot.host.table import Table
from bot.interactions.services import Services
from bot.ui.labels import clock_name
from bot.ui.screen import Beside, Button, control_id
from bot.ui.table_names import table_place
from bot.ui.text import clipped, escaped, lines, small
from cogs.common.game_choices import bold_title
from data.tables import TableSummary
from rules.core.i18n import tr
from rules.core.names import shown_name
from rules.core.words import separated

LONGEST_NAMES = 60


async def tables_in_view(services: Services, guild_id: int, is_seen: Callable[[object], bool]) -> list[TableSummary]:
    """Returns those whose channel passes `is_seen`, newest first."""
    if not (guild := services.client.get_guild(guild_id)):
        return []
    found = await public_tables(services.host, guild_id)
    return [table for table in found if is_seen(guild.get_channel_or_thread(table.channel_id))]


async def first_few(
    services: Services, summaries: Iterable[TableSummary], most: int, wanted: Callable[[Table], bool]
) -> list[Table]:
    """Loads no more of them than it must. One may have been hidden or damaged since it was listed."""
    found: list[Table] = []
    for summary in summaries:
        table = await services.host.look_at(summary.id)
        if isinstance(table, Table) and not table.is_hidden and wanted(table):
            found.append(table)
        if len(found) == most:
            break
    return found


def has_open_seat(table: Table) -> bool:
    """A rematch is for those who played."""
    return table.row.status == "lobby" and not table.row.rematch_of and len(table.seats) < table.rules.most_seats


def table_entry(services: Services, table: Table) -> str:
    names = separated(shown_name(seat.name) for seat in table.players) or tr("the whole channel")
    clock = "" if table.rules.conversational else f" · {clock_name(table.clock)}"
    return lines(
        f"{bold_title(services.screens[table.row.game])} · {escaped(clipped(names, LONGEST_NAMES))}",
        small(table_place(table) + clock),
    )


def open_seat(services: Services, table: Table, control: str = "join") -> Beside:
    return Beside(table_entry(services, table), Button(tr("Join"), control_id(control, table.id), "primary"))
