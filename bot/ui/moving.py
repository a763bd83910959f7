"""Plays a move for a press, a command or a message, and says how it was read."""

from collections.abc import Callable
from typing import NamedTuple

from bot.app import Huzzah
from bot.host import play
from bot.host.change import Change
from bot.host.table import Person, Table
from bot.ui.frames import is_hidden
from bot.ui.scene import Scene
from bot.ui.screens import AnyScreens
from data import people, tables
from rules.core.match import RESIGN
from rules.core.refusals import Illegal


class Receipt(NamedTuple):
    text: str
    is_secret: bool
    """Whether it was made together with others, so that the board will not show it as it was."""


async def check_heard(change: Change, person: Person) -> None:
    if not (await people.preferences(change.database, person.id)).heard:
        raise Illegal("You have asked not to be counted. You can change that in /privacy.")


async def make_move(change: Change, screens: AnyScreens, person: Person, text: str) -> Receipt:
    table = change.table
    play.check_running(table)
    if table.game.conversational:
        await check_heard(change, person)
    is_secret = len(table.game.asked) > 1
    stored = play.move(change, person, text)
    seat = table.seat_of(person.id)
    if stored == RESIGN:
        return Receipt(f"You have resigned from {table.rules.title}.", is_secret=False)
    read = screens.describe(Scene.of(table, seat), stored)
    if seat in table.game.sealed:
        return Receipt(f"✅ Your secret move: {read}. You can change it until the last one is in.", is_secret=True)
    return Receipt(f"✅ You played: {read}.", is_secret)


async def tables_for(
    bot: Huzzah,
    user_id: int,
    guild_id: int | None,
    channel_id: int = 0,
    wanted: Callable[[Table], bool] = lambda table: True,
) -> list[Table]:
    """The open tables that a command from here might mean, the likeliest first.

    Those are the user's own in this server (from a DM, in any), and the others in this channel that anyone may see.
    Look, but take the lock to act.
    """
    own = await tables.open_for(bot.database, user_id)
    here = list(channel.tables) if (channel := bot.channels.get(channel_id)) else []
    found = []
    for table_id in dict.fromkeys([*own, *here]):
        async with bot.host.reading(table_id) as table:
            if (
                table.is_open
                and guild_id in (None, table.row.guild_id)
                and wanted(table)
                and (table_id in own or not is_hidden(bot.screens[table.row.game], table))
            ):
                rank = table.row.channel_id != channel_id, table_id not in own, not table.awaits(user_id)
                found.append((rank, table))
    return [table for _, table in sorted(found, key=lambda entry: entry[0])]


def table_label(table: Table) -> str:
    players = ", ".join(seat.name for seat in table.players) or "the whole channel"
    return f"{table.rules.title}{'' if table.played else ' lobby'}: {players}"
