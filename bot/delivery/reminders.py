"""Tells people that it is their move, where nothing else has."""

from collections.abc import Awaitable, Mapping
from copy import copy
from typing import TypeVar

from bot.delivery.queue import DeliveryQueue
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.sender import Sender, nonce
from bot.host.host import Host
from bot.host.progress import REMINDER
from bot.host.scheduler import TryLater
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
        if undelivered.action is FailureAction.LATER:
            raise TryLater from None
        return None


class TurnReminders:
    """This handles the timers that ping a player who has not been told of their move, or is about to miss it."""

    def __init__(
        self, host: Host, deliveries: DeliveryQueue, sender: Sender, screens: Mapping[str, AnyScreens]
    ) -> None:
        self._host, self._deliveries, self._sender, self._screens = host, deliveries, sender, screens

    async def on_timer(self, timer: Timer) -> None:
        messages = await self._deliveries.messages_of(int(timer.key))
        async with self._host.reading(messages.table_id) as table:
            row, clock, decision = copy(table.row), table.clock, table.decision
            seated = table.people_in() if table.is_running else {}
            awaited = {seat: user_id for seat, user_id in seated.items() if table.awaits(user_id)}
        if row.asked_at > timer.due or (timer.kind == REMINDER and clock != "daily"):
            return
        screens = self._screens[row.game]
        text = f"your move in {screens.emoji} **{screens.rules.title}**. Due {countdown(row.deadline or 0)}."
        to_board = Link("Board", link(row.guild_id, row.channel_id, messages.stored.board.message_id))
        buttons = Row([*frames.move_button(screens, row.id), to_board])
        untold, willing = [], await people.open_to_pings(self._host.database, list(awaited.values()))
        for seat, user_id in awaited.items():
            if user_id not in willing:
                continue
            if not messages.stored.has_told(seat, decision):
                untold.append(user_id)
            elif timer.kind == REMINDER:
                reminder, hand = Screen([f"⏰ It is still {text}", buttons]), messages.stored.hands[seat]
                await at_most_once(self._sender.send(hand.channel_id, reminder, nonce(timer.token, seat)))
        if untold:
            why = small("I could not DM you, but this button opens the same screen.") if screens.deals_hands else ""
            ping = Screen([lines(f"{mentions(untold)}, {text}", why), buttons])
            sending = self._sender.send(row.channel_id, ping, nonce(timer.token), ping=untold, guild_id=row.guild_id)
            if message_id := await at_most_once(sending):
                messages.stored.pings[message_id] = decision
                self._deliveries.enqueue(row.id)
