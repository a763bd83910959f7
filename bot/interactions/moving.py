"""Plays a move for a press, a command or a message, and says how it was read."""

from collections.abc import Callable
from typing import NamedTuple

from bot.host import play
from bot.host.change import Change
from bot.host.host import DamagedTable
from bot.host.loading import Damaged
from bot.host.table import Person, Table
from bot.interactions.services import Services
from bot.ui.frames import is_hidden
from bot.ui.scene import Scene
from bot.ui.screens import AnyScreens
from bot.ui.table_names import table_label, table_place
from bot.ui.text import clipped, escaped, lines, small
from data import people, tables
from rules.core.i18n import tr
from rules.core.match import RESIGN
from rules.core.names import Seat
from rules.core.refusals import Illegal

LONGEST_LABEL = 80


class Receipt(NamedTuple):
    """This tells a player how their move was read."""

    text: str


async def check_heard(change: Change, person: Person) -> None:
    """Refuses a person who has asked that games which listen to chat ignore them."""
    if change.table.rules.conversational and not (await people.preferences(change.database, person.id)).heard:
        raise Illegal(tr("You have asked not to be counted. You can change that in /privacy."))


async def make_move(
    change: Change, screens: AnyScreens, person: Person, text: str, decision: int | None = None
) -> Receipt:
    """Plays a typed move. With a `decision`, it is refused if the game has moved on."""
    table = change.table
    seat = play.seat_to_move(table, person.id, decision)
    await check_heard(change, person)
    where = whereabouts(screens, table, seat)  # The move may end the round that it belongs to.
    return Receipt(lines(receipt(screens, table, seat, play.move_from(change, seat, person, text)), small(where)))


def whereabouts(screens: AnyScreens, table: Table, seat: Seat) -> str:
    """One line that names a running table, its channel and its round."""
    label = f"{screens.emoji} {escaped(clipped(table_label(table), LONGEST_LABEL))}"
    return " · ".join(filter(None, [label, table_place(table), screens.round_name(Scene.of(table, seat))]))


def receipt(screens: AnyScreens, table: Table, seat: Seat, stored: str) -> str:
    if stored == RESIGN:
        return tr("You have resigned from {game}.", game=tr(table.rules.title))
    read = screens.describe(Scene.of(table, seat), stored)
    if seat in table.game.sealed:
        return "✅ " + tr("Your secret move: {move}. You can change it until the last one is in.", move=read)
    return "✅ " + tr("You played: {move}.", move=read)


async def tables_for(
    services: Services,
    user_id: int,
    guild_id: int | None,
    channel_id: int = 0,
    wanted: Callable[[Table], bool] = lambda table: True,
) -> list[Table]:
    """The open tables that a command from here might mean, the likeliest first.

    Those are the user's own in this server (from a DM, in any), and the others in this channel that anyone may see.
    Look, but take the lock to act.
    """
    own = await tables.open_for(services.database, user_id)
    found = []
    for table_id in dict.fromkeys([*own, *_tables_in(services, channel_id)]):
        if (
            isinstance(table := await services.host.look_at(table_id), Table)
            and table.is_open
            and guild_id in (None, table.row.guild_id)
            and wanted(table)
            and (table_id in own or not is_hidden(services.screens[table.row.game], table))
        ):
            rank = table.row.channel_id != channel_id, table_id not in own, not table.awaits(user_id)
            found.append((rank, table))
    return [table for _, table in sorted(found, key=lambda entry: entry[0])]


async def damaged_tables_for(
    services: Services, person: Person, guild_id: int | None, channel_id: int = 0
) -> list[Damaged]:
    """Those that `tables_for` has just left out. Any may be hidden, so only a moderator gets other people's."""
    if not services.database.set_aside.counts()["table"]:
        return []
    own = await tables.open_for(services.database, person.id)
    here = _tables_in(services, channel_id) if person.moderates else []
    found = [await services.host.look_at(table_id) for table_id in dict.fromkeys([*own, *here])]
    return [
        table
        for table in found
        if isinstance(table, Damaged) and table.is_open and guild_id in (None, table.row.guild_id)
    ]


async def refuse_if_damaged(services: Services, user_id: int, guild_id: int | None, game: str | None = None) -> None:
    """Raises `DamagedTable` if a table of theirs is set aside. Call it before saying that they have none."""
    for table in await damaged_tables_for(services, Person(user_id, ""), guild_id):
        if game in (None, table.row.game) or table.row.game not in services.screens:
            raise DamagedTable(table)


def _tables_in(services: Services, channel_id: int) -> list[int]:
    return list(channel.tables) if (channel := services.channels.get(channel_id)) else []
