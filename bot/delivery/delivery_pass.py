"""Draws a table as it now stands, and sends whatever Discord does not show yet."""

import asyncio
from functools import partial

from bot.delivery.private import Job, PrivateScreens
from bot.delivery.public import PublicScreens
from bot.delivery.writer import MessageWriter
from bot.discord_api.errors import FailureAction, Undelivered
from bot.host.table import Table
from bot.ui import frames
from bot.ui.screens import AnyScreens


class DeliveryPass:
    """This draws a table's screens under its lock. `deliver` sends those that changed, once the lock is let go."""

    def __init__(self, writer: MessageWriter, screens: AnyScreens, table: Table) -> None:
        self._writer, self._screens, self._revision, self._is_open = writer, screens, table.row.revision, table.is_open
        self._decision, self._awaited = table.decision, table.game.waiting() if table.is_running else []
        self._jobs = [PublicScreens(writer, screens, table).send, *PrivateScreens(writer, screens, table).jobs()]

    async def deliver(self) -> None:
        writer, messages = self._writer, self._writer.messages
        await asyncio.gather(*map(self._attempt, self._jobs))
        for old in list(messages.stored.replaced):
            await self._attempt(partial(writer.retire, old, frames.retired(self._screens)))
        if not writer.must_retry:
            messages.may_have_lost_a_post = False
            if not self._is_open:
                messages.stored.hands.clear()
            if writer.again_in is None:
                messages.delivered = self._revision
        # Left to fall due, the ping would load the table again only to find nobody to tell.
        are_all_told = all(messages.stored.has_told(seat, self._decision) for seat in self._awaited)
        await writer.save(no_ping_at=self._revision if self._awaited and are_all_told else None)

    async def _attempt(self, job: Job) -> None:
        try:
            await job()
        except Undelivered as undelivered:
            self._writer.report(undelivered)
            if undelivered.action is FailureAction.LATER:
                self._writer.must_retry = self._writer.messages.may_have_lost_a_post = True
