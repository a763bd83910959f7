"""Tells players who are away that it is their move, that their time is short, or what has become of them."""

from collections.abc import Awaitable, Mapping
from contextlib import suppress
from copy import copy
from functools import partial
from typing import TypeVar

from bot.delivery.messages import CHOOSING_SECONDS, Ping, TableMessages
from bot.delivery.notifier import Notifier, in_language
from bot.delivery.queue import DeliveryQueue
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.sender import nonce
from bot.host.change import Change
from bot.host.host import Host
from bot.host.progress import REMIND_BEFORE, REMINDER
from bot.host.scheduler import TryLater
from bot.host.table import Table
from bot.ui import alerts, frames
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from data import people, timers
from data.database import Batch
from data.timers import Timer
from rules.core.i18n import using_language
from rules.core.match import RESIGN, TIMEOUT
from rules.core.names import Seat

OUTCOME = "outcome"
"""The kind of timer whose key is a table and some of its seats."""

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
    """This handles the timers that fetch a player: by DM if they have a hand or prefer it, or else in the channel."""

    def __init__(
        self, host: Host, deliveries: DeliveryQueue, notifier: Notifier, screens: Mapping[str, AnyScreens]
    ) -> None:
        self._host, self._deliveries, self._notifier, self._screens = host, deliveries, notifier, screens

    async def on_moves(self, change: Change) -> None:
        """Sets a timer to tell whoever has missed a clock or fallen, and at the end everybody who has not left."""
        table = change.table
        timed_out = {step.entry.seat for step in change.steps if step.entry.text.startswith(TIMEOUT)}
        struck = set(table.game.seats) if table.game.outcome else timed_out | (table.game.out - change.out_before)
        if struck and table.row.named:
            left = {step.entry.seat for step in table.match.steps if step.entry.text == RESIGN}
            seats = [str(seat) for seat, each in enumerate(table.players, 1) if each.user_id and seat in struck - left]
            if seats:
                key = ":".join([str(table.id), *seats])
                timers.put(change.batch, OUTCOME, key, change.now, guild_id=table.row.guild_id)

    async def on_outcome(self, timer: Timer) -> None:
        table_id, *seats = map(int, timer.key.split(":"))
        messages = await self._deliveries.messages_of(table_id)
        async with self._host.reading(table_id) as table:
            screens, row, now = self._screens[table.row.game], copy(table.row), self._host.now()
            users = {seat: user_id for seat in seats if (user_id := table.seats[seat - 1].user_id)}
            has_hands = screens.deals_hands or table.is_in_dm or screens.is_hidden(table.option_values())
            # An awaited player is told by their new hand or their ping, which say that they missed the last clock.
            # One who plays alone is awaited again as soon as the computer has moved.
            draws = {
                user_id: partial(alerts.what_happened, screens, table, seat, messages.stored.board.message_id)
                for seat, user_id in users.items()
                if row.status != "cancelled"
                and not (messages.is_present(user_id, now) or table.awaits(user_id))
                and (table.game.outcome or seat in table.game.out or (table.match.missed[seat] and not table.is_solo))
            }
            told = {user_id: in_language(table.language, draw) for user_id, draw in draws.items()}
            by_dm = set(draws) if has_hands else await people.wanting_alerts_by_dm(self._host.database, draws)
            languages = await self._host.readers.languages_of(by_dm)
            dms = {user: in_language(each, partial(draws[user], by_dm=True)) for user, each in languages.items()}
            is_hidden = frames.is_hidden(screens, table)
        untold: dict[str, list[int]] = {}
        for user_id, screen in told.items():
            if not (user_id in dms and await self._by_dm(user_id, dms[user_id], timer)):
                untold.setdefault(screen.digest, []).append(user_id)
        for digest, user_ids in () if is_hidden else untold.items():
            await at_most_once(self._notifier.in_channel(row, user_ids, told[user_ids[0]], nonce(timer.token, digest)))

    async def on_turn_timer(self, timer: Timer) -> None:
        messages, is_last_call = await self._deliveries.messages_of(int(timer.key)), timer.kind == REMINDER
        stored = messages.stored
        async with self._host.reading(messages.table_id) as table:
            if not self._is_timely(table, timer):
                return
            screens, row, decision = self._screens[table.row.game], copy(table.row), table.decision
            draw = partial(
                alerts.your_move, screens, table, board_id=stored.board.message_id, is_last_call=is_last_call
            )
            wanted = {
                seat: user_id
                for seat, user_id in table.people_in().items()
                if table.awaits(user_id) and (is_last_call or not self._knows(messages, table, seat, user_id))
            }
            if is_last_call:
                wanted = await self._ready_for_last_call(messages, table, wanted)
            handless = {seat: user_id for seat, user_id in wanted.items() if not stored.has_told(seat, decision)}
            asked_for_dm = await people.wanting_alerts_by_dm(self._host.database, handless.values())
            by_dm = {seat: user for seat, user in wanted.items() if seat not in handless or user in asked_for_dm}
            languages = await self._host.readers.languages_of(by_dm.values())
            dms = {
                seat: in_language(languages[user_id], partial(draw, [seat], had_no_dm=False))
                for seat, user_id in by_dm.items()
            }
        for seat, screen in dms.items():
            if sent := await self._by_dm(wanted[seat], screen, timer):
                await self._notifier.track(row.id, sent[1], decision, Ping([seat], dm_channel_id=sent[0]))
                handless.pop(seat, None)
        if handless:
            await self._ping_in_channel(timer, messages, handless, decision)
        if is_last_call:
            messages.last_called |= dict.fromkeys(wanted, row.deadline or 0)

    async def _ready_for_last_call(
        self, messages: TableMessages, table: Table, awaited: dict[Seat, int]
    ) -> dict[Seat, int]:
        """Leaves out whoever has had it. For anybody who is choosing, it sets the timer again."""
        quiet_at = {
            seat: messages.seen_at.get(user_id, 0) + CHOOSING_SECONDS
            for seat, user_id in awaited.items()
            if messages.last_called.get(seat) != table.row.deadline
        }
        now = self._host.now()
        if later := [moment for moment in quiet_at.values() if moment > now]:
            timers.put(batch := Batch(), REMINDER, str(table.id), min(later), guild_id=table.row.guild_id)
            await self._host.database.commit(batch)
        return {seat: awaited[seat] for seat, moment in quiet_at.items() if moment <= now}

    async def _ping_in_channel(
        self, timer: Timer, messages: TableMessages, users: Mapping[Seat, int], decision: int
    ) -> None:
        async with self._host.reading(messages.table_id) as table:
            if table.decision != decision or not table.is_running:
                return
            screens, row, seats = self._screens[table.row.game], copy(table.row), list(users)
            with using_language(table.language):
                screen = alerts.your_move(
                    screens,
                    table,
                    seats,
                    messages.stored.board.message_id,
                    is_last_call=timer.kind == REMINDER,
                    had_no_dm=screens.deals_hands,
                )
        sending = self._notifier.in_channel(row, list(users.values()), screen, nonce(timer.token))
        if message_id := await at_most_once(sending):
            await self._notifier.track(row.id, message_id, decision, Ping(seats))

    def _is_timely(self, table: Table, timer: Timer) -> bool:
        left = (table.row.deadline or 0) - self._host.now()
        is_near = timer.kind != REMINDER or left <= REMIND_BEFORE[table.clock] + 1
        return table.is_running and table.row.asked_at <= timer.due and left > 0 and is_near

    def _knows(self, messages: TableMessages, table: Table, seat: Seat, user_id: int) -> bool:
        has_looked = table.row.prompted == seat or messages.seen_at.get(user_id, 0) > table.row.asked_at
        is_unhurried = table.is_solo and not table.match.missed[seat]  # The computer answered while they watched.
        return (
            has_looked or is_unhurried or bool(table.draft(seat)) or messages.stored.has_alerted(seat, table.decision)
        )

    async def _by_dm(self, user_id: int, screen: Screen, timer: Timer) -> tuple[int, int] | None:
        """A DM that fails is not tried again, so that it holds up nobody else's."""
        with suppress(Undelivered):
            return await self._notifier.by_dm(user_id, screen, nonce(timer.token, user_id))
        return None
