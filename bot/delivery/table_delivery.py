"""Runs one table's jobs side by side."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Mapping
from math import inf

from bot.delivery.delivery_pass import DeliveryPass
from bot.delivery.jobs import OLD_MESSAGES, Job, Target
from bot.delivery.messages import TableMessages
from bot.delivery.writer import DeliveryContext, MessageWriter
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.pacing import Priority
from bot.host.table import Table
from bot.host.tasks import Tasks, back_off
from bot.ui.screens import AnyScreens
from data.database import Unavailable
from rules.core.i18n import Language
from rules.core.names import Seat

log = logging.getLogger(__name__)


class TableDelivery:
    """This lasts from a table's change until Discord shows it. A target that is slow or fails holds up no other.

    A target that must wait for the rate limit keeps only its place in the queue, and is drawn afresh at its turn.
    So it always sends the newest screen, and a long queue takes little memory.
    """

    def __init__(
        self, context: DeliveryContext, messages: TableMessages, tasks: Tasks, look_again: Callable[[bool], None]
    ) -> None:
        """`look_again` asks for `advance` to be called, and says whether every target needs a look."""
        self._context, self.messages, self._tasks, self._look_again = context, messages, tasks, look_again
        self._permits: dict[Target, tuple[Priority, asyncio.Future[None]]] = {}
        self._sending: set[Target] = set()
        self._is_outdated = False
        """The table changed while something was being sent."""
        self._put_off: dict[Target, float] = {}
        self._failures = Counter[Target]()
        self._channel_id = self._revision = 0
        self._is_open, self._decision = True, 0
        self._awaited: list[Seat] = []

    @property
    def is_sending(self) -> bool:
        return bool(self._sending)

    @property
    def is_done(self) -> bool:
        return not (self._permits or self._sending or self._put_off)

    @property
    def is_still_telling(self) -> bool:
        return bool({*self._permits, *self._sending, *self._put_off} - {OLD_MESSAGES})

    @property
    def has_a_permit(self) -> bool:
        return any(permit.done() for _, permit in self._permits.values())

    @property
    def next_try(self) -> float:
        return min(self._put_off.values(), default=inf)

    def advance(
        self, screens: AnyScreens, table: Table, languages: Mapping[int, Language], *, everything: bool
    ) -> None:
        """Starts what can start, and queues the rest. Call it under the table's lock."""
        self._channel_id, self._is_open = table.row.channel_id, table.is_open
        writer = self._writer()
        delivery_pass = DeliveryPass(writer, screens, table, languages)
        targets = [target for target, (_, permit) in self._permits.items() if permit.done()]
        if everything:
            targets = list(dict.fromkeys([*delivery_pass.targets(), *self._permits, *self._put_off]))
            self._revision = table.row.revision
        for target in targets:
            if target in self._sending:
                self._is_outdated = True
            else:
                self._offer(target, delivery_pass.job_for(target), writer)
        self._awaited, self._decision = table.game.waiting() if table.is_running else [], table.decision

    async def save(self, *, is_finished: bool) -> None:
        """Until it is finished, only a post is worth a commit, since that must not be made twice."""
        messages, no_ping_at = self.messages, None
        if is_finished:
            if not self._context.now() < messages.blocked_until < inf:  # Otherwise a restart tries again.
                messages.may_have_lost_a_post, messages.delivered = False, self._revision
                if not self._is_open:
                    messages.stored.hands.clear()
            # Left to fall due, the ping would load the table again only to find nobody to tell.
            if self._awaited and all(messages.stored.has_alerted(seat, self._decision) for seat in self._awaited):
                no_ping_at = self._revision
        if is_finished or messages.has_unsaved_post:
            await self._writer().save(no_ping_at=no_ping_at)

    def abandon(self) -> None:
        for _, permit in self._permits.values():
            permit.cancel()
        self._permits.clear()
        self._put_off.clear()

    def _offer(self, target: Target, job: Job | None, writer: MessageWriter) -> None:
        retry_at = self._put_off.pop(target, 0) if self._failures[target] else 0
        self._put_off.pop(target, None)
        if job and (due := max(job.not_before, retry_at)) > writer.now:
            self._put_off[target], job = due, None
        if job and job.needs_permit and not self._permit(target, job.priority).done():
            return
        if held := self._permits.pop(target, None):
            held[1].cancel()
        if job:
            self._sending.add(target)
            self._tasks.start(self._send(target, job, writer))

    def _permit(self, target: Target, priority: Priority) -> asyncio.Future[None]:
        """A target keeps its place in the queue, unless it has become more urgent."""
        if held := self._permits.get(target):
            if held[0] >= priority or held[1].done():
                return held[1]
            held[1].cancel()
        permit = self._context.sender.pacer.permit(priority, self.messages.guild_id)
        if not permit.done():
            permit.add_done_callback(lambda permit: None if permit.cancelled() else self._look_again(False))
        self._permits[target] = priority, permit
        return permit

    async def _send(self, target: Target, job: Job, writer: MessageWriter) -> None:
        look_again, wait = False, None
        try:
            with self._context.sender.sending(job.priority, self.messages.guild_id, has_permit=job.needs_permit):
                look_again = bool(await job.run())
        except Undelivered as undelivered:
            writer.report(undelivered)
            wait = undelivered.retry_after if undelivered.action is FailureAction.LATER else None
        except Unavailable as error:
            log.warning("Table %d: delivery must wait for the database: %s", self.messages.table_id, error)
            wait = 0
        finally:
            self._failures[target] = 0 if wait is None else self._failures[target] + 1
            if wait is not None:
                self._put_off[target] = self._context.now() + max(wait, back_off(self._failures[target]))
            self._sending.discard(target)
            look_again |= self._is_outdated
            self._is_outdated &= self.is_sending
            self._look_again(look_again)

    def _writer(self) -> MessageWriter:
        return MessageWriter(self._context, self.messages, self._channel_id, self._context.now())
