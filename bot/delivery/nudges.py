"""Tells people that it is their move, where nothing else has."""

from collections.abc import Awaitable, Mapping
from typing import TypeVar

from bot.delivery.courier import Courier
from bot.delivery.faults import Fate, Undelivered
from bot.delivery.post import nonce
from bot.host.host import Host
from bot.host.progress import PING, REMINDER
from bot.host.scheduler import Scheduler, TryLater
from bot.ui import frames
from bot.ui.screen import Link, Row, Screen
from bot.ui.screens import AnyScreens
from bot.ui.text import countdown, lines, link, mentions, small
from data import people
from data.timers import Timer

ResultT = TypeVar("ResultT")


async def at_most_once(sending: Awaitable[ResultT]) -> ResultT | None:
    """For a timer's handler, with a nonce made of the timer's token. None if it can never be delivered."""
    try:
        return await sending
    except Undelivered as undelivered:
        if undelivered.fate is Fate.LATER:
            raise TryLater from None
        return None


class Nudges:
    def __init__(self, host: Host, courier: Courier, scheduler: Scheduler, screens: Mapping[str, AnyScreens]) -> None:
        self._host, self._courier, self._post, self._screens = host, courier, courier.routes.post, screens
        scheduler.handlers |= {PING: self._nudge, REMINDER: self._nudge}

    async def _nudge(self, timer: Timer) -> None:
        desk = await self._courier.desk(int(timer.key))
        async with self._host.reading(int(timer.key)) as table:
            if not table.is_running or table.row.asked_at > timer.due:
                return
            if timer.kind == REMINDER and table.clock != "daily":
                return
            row, screens, decision = table.row, self._screens[table.row.game], table.game.decision
            awaited = {seat: user_id for seat, user_id in table.people_in().items() if table.awaits(user_id)}
            text = f"your move in {screens.emoji} **{table.rules.title}**. Due {countdown(row.deadline or 0)}."
            to_board = Link("Board", link(row.guild_id, row.channel_id, desk.messages.board.message_id))
            buttons = Row([*frames.move_button(screens, table), to_board])
        untold = []
        for seat, user_id in awaited.items():
            if not (await people.preferences(self._host.database, user_id)).pings:
                continue
            hand = desk.messages.hands.get(seat)
            if not (hand and hand.message_id and hand.decision == decision):
                untold.append(user_id)
            elif timer.kind == REMINDER:
                reminder = Screen([f"⏰ It is still {text}", buttons])
                await at_most_once(self._post.send(hand.channel_id, reminder, nonce(timer.token, seat)))
        if untold:
            why = small("I could not DM you, but this button opens the same screen.") if screens.deals_hands else ""
            ping = Screen([lines(f"{mentions(untold)}, {text}", why), buttons])
            sending = self._post.send(row.channel_id, ping, nonce(timer.token), ping=untold, guild_id=row.guild_id)
            if message_id := await at_most_once(sending):
                desk.messages.pings[message_id] = decision
                self._courier.wake(desk.table_id)
