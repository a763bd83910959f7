"""Makes the tables that an event has paired, and closes those that it no longer waits for."""

import json
import logging
from contextlib import suppress

from bot.host import lobby
from bot.host.change import Change
from bot.host.event_tables import forfeit, report_result
from bot.host.host import DamagedTable
from bot.host.opening import SEED_BYTES
from bot.host.progress import close
from bot.host.table import Table
from bot.interactions.services import Services
from cogs.common.events.progress import is_due
from cogs.common.events.threads import EventThreads
from data import events
from data.database import Batch, Conflict
from data.events import TABLE_READY, Event, Pairing
from data.tables import SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.refusals import Refusal

log = logging.getLogger(__name__)

SECONDS_FOR_THE_BOARD = 2
"""The players are called after this, so that the call stands below the board and can link to it."""


class EventTables:
    """This makes one pass over an event's tables. A table's id is stored before it is made, so none is made twice."""

    def __init__(self, services: Services, event: Event) -> None:
        self._services, self._host, self._event = services, services.host, event

    async def bring_up_to_date(self) -> None:
        event = self._event
        for pairing in event.pairings:
            if pairing.is_open:
                await self._settle(pairing)
        unmade = [each for each in event.this_round if not (each.is_bye or each.results or each.channel_id)]
        if unmade and event.status == "playing":
            threads = await EventThreads.of(self._services, event)
            for pairing in unmade:
                with suppress(Conflict):  # An entrant has deleted their data, which brings another pass.
                    await self._make(pairing, await threads.find_or_make(pairing) or event.channel_id)

    async def _settle(self, pairing: Pairing) -> None:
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

    async def _make(self, pairing: Pairing, channel_id: int) -> None:
        event, game = self._event, self._event.game_of(pairing.round)
        entrants = [event.entrants[number] for number in pairing.entrants]
        row = TableRow(
            id=pairing.table_id,
            game=game.key,
            guild_id=event.guild_id,
            channel_id=channel_id,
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
            self._services.deliveries.new_messages(row.id, row.guild_id)  # Or a board would first be looked for.
            await self._host.create(Table(row, [SeatRow(e.user_id, e.name, level=e.level) for e in entrants]), begin)
        except Refusal as refusal:  # The game or one of its options has gone since the event was made.
            log.warning("Event %d could not make table %d: %s", event.id, row.id, refusal)
            report_result(batch := Batch(), row, self._host.now())
            await self._host.database.commit(batch)
