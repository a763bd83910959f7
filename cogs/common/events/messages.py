"""Keeps an event's standings message up to date, posts its podium, and fetches its entrants."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Literal

from cachetools import LRUCache

from bot.app import Huzzah
from bot.delivery.edit_or_post import edit_or_post
from bot.delivery.messages import Ping
from bot.delivery.notifier import in_language
from bot.delivery.reminders import at_most_once
from bot.discord_api.errors import UNKNOWN_CHANNEL, Undelivered
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import nonce, recovery_id
from bot.interactions.alerting import ChannelAlert, alert_people
from bot.interactions.cog import Cog, timer
from bot.languages import find_language
from bot.ui.screen import Screen
from cogs.common.events import actions, alerts
from cogs.common.events.screens import podium_screen, standings_screen
from cogs.common.events.standings import byes_in
from cogs.common.events.store import EventStore
from data import events, people
from data.database import Batch
from data.events import ALERT, REDRAW, TABLE_READY, Event
from data.tables import TableRow
from data.timers import Timer

MESSAGES_REMEMBERED = 1000


class EventMessages(Cog):
    """This cog sends all that an event says unasked. Each message follows a stored timer, so a crash loses none."""

    def __init__(self, bot: Huzzah, store: EventStore) -> None:
        super().__init__(bot)
        self._store, self._sender = store, self.services.sender
        self._digests = LRUCache[int, str](MESSAGES_REMEMBERED)

    @timer(REDRAW)
    async def redraw(self, timer: Timer) -> None:
        if event := await events.load(self.database, int(timer.key)):
            with self._sender.sending(Priority.BOARD, event.guild_id):
                await at_most_once(self._show(event, "standings_id", standings_screen))
                if event.status == "over":
                    await at_most_once(self._show(event, "podium_id", podium_screen))

    @timer(ALERT)
    async def on_new_stage(self, timer: Timer) -> None:
        if not (event := await events.load(self.database, int(timer.key))):
            return
        entrants = [entrant for entrant in event.entrants.values() if entrant.is_in]
        if event.status == "check-in":
            entrants, draw = [entrant for entrant in entrants if entrant.state == "absent"], alerts.check_in
        elif event.status == "break" and event.plan.format != "knockout":
            missed = {number for pairing in event.this_round for number in pairing.those_who("forfeited")}
            entrants = [entrant for entrant in entrants if entrant.state == "absent" and entrant.number in missed]
            draw = alerts.check_in
        elif event.status == "playing":
            entrants, draw = [event.entrants[number] for number in byes_in(event.this_round)], alerts.bye
        elif event.status in ("cancelled", "too-few"):
            draw = alerts.called_off
        else:
            return
        user_ids = [entrant.user_id for entrant in entrants if entrant.user_id]
        await self._alert(event, event.plan.language, user_ids, partial(draw, event), timer)

    @timer(TABLE_READY)
    async def on_table_ready(self, timer: Timer) -> None:
        board_id = (await self.services.deliveries.messages_of(int(timer.key))).stored.board.message_id
        async with self.host.reading(int(timer.key)) as table:
            row, decision = copy(table.row), table.decision
            user_ids = list(table.people_in().values()) if table.is_running else []
        if not (event := await events.load(self.database, row.event_id or 0, is_whole=False)):
            return
        draw = partial(alerts.table_ready, event, self.services.screens[row.game], row, board_id)
        posted = await self._alert(row, row.language, user_ids, draw, timer)
        if row.channel_id == event.channel_id:  # With no thread, calls would fill the channel, and links need boards.
            for message_id in posted:
                await self.services.notifier.track(row.id, message_id, decision, Ping())
            events.set_timer(batch := Batch(), REDRAW, event.id, event.guild_id, self.host.now())
            await self.database.commit(batch)

    async def _alert(
        self, place: Event | TableRow, language: str, user_ids: list[int], draw: Callable[[], Screen], timer: Timer
    ) -> list[int]:
        """By DM for those who prefer it, and otherwise in the channel. Returns the ids of the channel's messages."""
        in_channel = ChannelAlert(place.guild_id, place.channel_id, in_language(find_language(language), draw))
        by_dm = await people.wanting_alerts_by_dm(self.database, user_ids)
        return await alert_people(self.services, timer, user_ids, draw, in_channel, only_dm=by_dm)

    async def _show(
        self, event: Event, column: Literal["standings_id", "podium_id"], draw: Callable[[Event], Screen]
    ) -> None:
        screen = in_language(find_language(event.plan.language), partial(draw, event))
        message_id = event.standings_id if column == "standings_id" else event.podium_id
        if message_id and self._digests.get(message_id) == screen.digest:
            return
        self._digests.pop(message_id or 0, None)  # An edit that fails may still have been made.
        place, identity = (event.guild_id, event.channel_id), nonce(event.id, column, message_id)
        try:
            shown = await edit_or_post(
                self._sender, *place, message_id, screen, nonce=identity, mark=recovery_id(identity)
            )
        except Undelivered as undelivered:
            if undelivered.code == UNKNOWN_CHANNEL and not event.is_closed:
                await self._store.change(event.id, partial(actions.cancel, keeps_repeating=False))
            raise
        if shown == message_id:
            self._digests[shown] = screen.digest
        else:
            await events.note_message(self.database, event.id, column, shown)
