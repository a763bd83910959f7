"""Makes the tables that an event has paired, and closes those that it no longer waits for."""

import json
import logging
from contextlib import suppress

import discord

from bot.discord_api.errors import Undelivered
from bot.discord_api.pacing import Priority
from bot.host import lobby
from bot.host.change import Change
from bot.host.event_tables import forfeit, report_result
from bot.host.host import DamagedTable
from bot.host.opening import SEED_BYTES
from bot.host.progress import close
from bot.host.table import Table
from bot.interactions.places import make_thread
from bot.interactions.services import Services
from bot.languages import find_language
from cogs.common.events.progress import is_due
from cogs.common.events.wording import thread_name
from data import events, servers
from data.database import Batch, Conflict
from data.events import TABLE_READY, Event, Pairing
from data.tables import SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.i18n import using_language
from rules.core.refusals import Refusal

log = logging.getLogger(__name__)

SECONDS_FOR_THE_BOARD = 2
"""The players are called after this, so that the call stands below the board and can link to it."""


class EventTables:
    """This makes one pass over an event's tables. A table's id is stored before it is made, so none is made twice."""

    def __init__(self, services: Services, event: Event) -> None:
        self._services, self._host, self._event = services, services.host, event
        self._threads_in: discord.TextChannel | None = None

    async def bring_up_to_date(self) -> None:
        event = self._event
        for pairing in event.pairings:
            if pairing.is_open:
                await self._tend(pairing)
        unmade = [each for each in event.this_round if not (each.is_bye or each.results or each.channel_id)]
        if unmade and event.status == "playing":
            self._threads_in = await self._channel_for_threads()
            for pairing in unmade:
                with suppress(Conflict):  # An entrant has deleted their data, which brings another pass.
                    await self._make(pairing)

    async def _tend(self, pairing: Pairing) -> None:
        event = self._event
        is_unwanted = bool(pairing.results) or event.is_closed
        is_overdue = event.status == "playing" and is_due(event, self._host.now())
        removed = [seat for seat, each in enumerate(pairing.entrants, 1) if event.entrants[each].state == "removed"]

        def settle(change: Change) -> None:
            if not change.table.is_open:
                return
            if is_unwanted:
                close(change, "cancelled")
                return
            for seat in removed:
                forfeit(change, seat)
            if is_overdue and not change.table.game.outcome:
                change.table.match.agree("end")
                change.table.row.house_rules = 1

        if is_unwanted or is_overdue or removed or self._host.database.set_aside.holds("table", pairing.table_id):
            try:
                await self._host.change(pairing.table_id, settle)
            except DamagedTable as damaged:
                await self._host.cancel_damaged(damaged.table)

    async def _make(self, pairing: Pairing) -> None:
        event, game = self._event, self._event.game_of(pairing.round)
        entrants = [event.entrants[number] for number in pairing.entrants]
        row = TableRow(
            id=pairing.table_id,
            game=game.key,
            guild_id=event.guild_id,
            channel_id=await self._thread_for(pairing) or event.channel_id,
            seed=self._host.random.randbytes(SEED_BYTES).hex(),
            options=json.dumps(game.options),
            clock=event.plan.clock,
            named=len(entrants),
            language=event.plan.language,
            server_language=event.plan.language,
            event_id=event.id,
            variants=json.dumps({game.variant: game.options} if game.variant else {}),
        )

        def begin(change: Change) -> None:
            lobby.begin(change)
            for seat, entrant in enumerate(entrants, 1):
                if entrant.user_id:
                    events.guard_entrant(change.batch, event.id, entrant.user_id)
                elif not entrant.level:  # They have deleted their data since they were paired.
                    forfeit(change, seat)
            change.set_timer(TABLE_READY, change.now + SECONDS_FOR_THE_BOARD)

        try:
            row.rules_version = find_game(game.key).version
            await self._host.create(Table(row, [SeatRow(e.user_id, e.name, level=e.level) for e in entrants]), begin)
        except Refusal as refusal:  # The game or one of its options has gone since the event was made.
            log.warning("Event %d could not make table %d: %s", event.id, row.id, refusal)
            report_result(batch := Batch(), row, self._host.now())
            await self._host.database.commit(batch)

    async def _channel_for_threads(self) -> discord.TextChannel | None:
        event, services = self._event, self._services
        channel, may = services.client.get_channel(event.channel_id), services.sender.permissions(event.channel_id)
        is_wanted = (await servers.settings(services.database, event.guild_id)).threads != "never"
        is_allowed = may.create_public_threads and may.send_messages_in_threads
        return channel if is_wanted and is_allowed and isinstance(channel, discord.TextChannel) else None

    async def _thread_for(self, pairing: Pairing) -> int | None:
        """After one refusal the rest of the round goes in the channel, so that no table waits."""
        if not (channel := self._threads_in):
            return None
        with using_language(find_language(self._event.plan.language)):
            name = thread_name(self._event, pairing)
        # A crash may have come between a thread and its table.
        for thread in channel.threads:
            is_own = thread.owner_id == channel.guild.me.id and thread.id > self._event.id
            if is_own and thread.name == name and thread.id not in self._services.channels:
                return thread.id
        try:
            with self._services.sender.sending(Priority.REVEAL, self._event.guild_id):
                return await make_thread(self._services, channel, name)
        except (Refusal, Undelivered):
            self._threads_in = None
            return None
