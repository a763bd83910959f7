"""Tells people that it is their move, where nothing else has."""

from collections.abc import Awaitable, Mapping
from copy import copy
from typing import NamedTuple, Self, TypeVar

from bot.delivery.courier import Courier
from bot.delivery.faults import Fate, Undelivered
from bot.delivery.post import nonce
from bot.host.host import Host
from bot.host.progress import PING, REMINDER
from bot.host.recent import Recent
from bot.host.scheduler import Scheduler, TryLater
from bot.host.table import Table
from bot.ui import frames
from bot.ui.screen import Link, Row, Screen
from bot.ui.screens import AnyScreens
from bot.ui.text import countdown, lines, link, mentions, small
from data import people, tables
from data.tables import TableRow
from data.timers import Timer
from rules.core.names import Seat

TURNS_KEPT = 4000

ResultT = TypeVar("ResultT")


async def at_most_once(sending: Awaitable[ResultT]) -> ResultT | None:
    """For a timer's handler, with a nonce made of the timer's token. None if it can never be delivered."""
    try:
        return await sending
    except Undelivered as undelivered:
        if undelivered.fate is Fate.LATER:
            raise TryLater from None
        return None


class Turn(NamedTuple):
    """All that a nudge needs of a table. Keeping this for half a minute is far cheaper than a replay."""

    row: TableRow
    clock: str
    decision: int
    awaited: dict[Seat, int]
    """The user in each seat that owes a move."""

    @classmethod
    def of(cls, table: Table) -> Self:
        seated = table.people_in() if table.is_running else {}
        awaited = {seat: user_id for seat, user_id in seated.items() if table.awaits(user_id)}
        return cls(copy(table.row), table.clock, table.decision, awaited)


class Nudges:
    def __init__(self, host: Host, courier: Courier, scheduler: Scheduler, screens: Mapping[str, AnyScreens]) -> None:
        self._host, self._courier, self._post, self._screens = host, courier, courier.routes.post, screens
        self._turns = Recent[int, Turn](TURNS_KEPT)
        scheduler.handlers |= {PING: self._nudge, REMINDER: self._nudge}
        host.watchers.append(self._note_turn)
        host.forgetters.append(self._forget)

    def _forget(self, user_id: int) -> None:
        self._turns.drop_where(lambda _, turn: user_id in (turn.row.creator_id, *turn.awaited.values()))

    def _note_turn(self, table: Table) -> None:
        if table.is_running and not table.rules.conversational and not self._screens[table.row.game].deals_hands:
            self._turns.put(table.id, Turn.of(table))
        else:
            self._turns.drop(table.id)

    async def _turn_at(self, table_id: int) -> Turn:
        turn = self._turns.get(table_id)
        self._turns.drop(table_id)
        if turn and await self._is_unchanged(turn.row):
            return turn
        async with self._host.reading(table_id) as table:
            return Turn.of(table)

    async def _is_unchanged(self, row: TableRow) -> bool:
        return await tables.revision(self._host.database, row.id) == row.revision

    async def _nudge(self, timer: Timer) -> None:
        desk = await self._courier.desk(int(timer.key))
        row, clock, decision, awaited = await self._turn_at(desk.table_id)
        if row.asked_at > timer.due or (timer.kind == REMINDER and clock != "daily"):
            return
        screens = self._screens[row.game]
        text = f"your move in {screens.emoji} **{screens.rules.title}**. Due {countdown(row.deadline or 0)}."
        to_board = Link("Board", link(row.guild_id, row.channel_id, desk.messages.board.message_id))
        buttons = Row([*frames.move_button(screens, row.id), to_board])
        untold, willing = [], await people.open_to_pings(self._host.database, list(awaited.values()))
        for seat, user_id in awaited.items():
            if user_id not in willing:
                continue
            if not desk.messages.has_told(seat, decision):
                untold.append(user_id)
            elif timer.kind == REMINDER:
                reminder, hand = Screen([f"⏰ It is still {text}", buttons]), desk.messages.hands[seat]
                await at_most_once(self._post.send(hand.channel_id, reminder, nonce(timer.token, seat)))
        if untold:
            why = small("I could not DM you, but this button opens the same screen.") if screens.deals_hands else ""
            ping = Screen([lines(f"{mentions(untold)}, {text}", why), buttons])
            sending = self._post.send(row.channel_id, ping, nonce(timer.token), ping=untold, guild_id=row.guild_id)
            if message_id := await at_most_once(sending):
                desk.messages.pings[message_id] = decision
                if await self._is_unchanged(row):
                    await self._courier.store(desk, row.channel_id)
                else:  # It may be clutter already.
                    self._courier.wake(row.id)
