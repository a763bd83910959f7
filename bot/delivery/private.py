"""The players' part of a pass: their hands by DM, and the private screens that they have opened in the channel."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.delivery.jobs import Job
from bot.delivery.messages import TrackedMessage
from bot.delivery.writer import MessageWriter
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.pacing import Priority
from bot.host.table import Table
from bot.ui import alerts, frames
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from data import people
from rules.core.names import Seat

CLOSED_DM_SECONDS = 600
MOST_FOLLOWING_CHAT = 4
"""With more players than this, a point scored in chat edits only the hands of the last two scorers."""


class PrivateScreens:
    """This makes the jobs that bring each player's own screens up to date."""

    def __init__(self, writer: MessageWriter, screens: AnyScreens, table: Table) -> None:
        self._writer, self._messages, self._stored = writer, writer.messages, writer.messages.stored
        self._screens, self._table, self._decision = screens, table, table.decision
        self._draw = partial(frames.private, screens, table, board_id=self._stored.board.message_id)

    def seats_with_hands(self) -> range:
        screens, table = self._screens, self._table
        has_hands = table.played and (screens.deals_hands or self._stored.hands or frames.is_hidden(screens, table))
        return range(1, len(table.players) + 1 if has_hands else 0)

    def hand(self, seat: Seat) -> Job | None:
        table = self._table
        if not (user_id := table.seats[seat - 1].user_id):
            self._forget_hand(seat)
            return None
        shown = self._stored.hands.setdefault(seat, TrackedMessage(table.row.channel_id if table.is_in_dm else 0))
        if not shown.message_id:
            may_try = table.is_open and self._writer.now - shown.tried_at >= CLOSED_DM_SECONDS
            return self._new_hand(seat, user_id, notifies=True) if may_try else None
        is_awaited = table.awaits(user_id)
        is_news = is_awaited and shown.decision != self._decision
        is_present = table.row.prompted == seat or self._messages.is_present(user_id, self._writer.now)
        if is_news and not is_present:
            return self._new_hand(seat, user_id, notifies=True)
        # In a DM no board or result follows a typed move, so the hand does, even with nothing to decide.
        is_only_answer = table.is_in_dm and (table.rules.conversational or not table.is_open)
        if user_id in self._messages.typed and (is_news or is_only_answer or self._messages.typed[user_id]):
            return self._new_hand(seat, user_id, notifies=False)
        is_free = self._writer.answer_for(shown) is not None
        if not (is_free or self._follows_play(seat, shown)):
            return None
        if not (screen := self._if_changed(shown, user_id)):
            self._note_shown(shown, is_awaited=is_awaited)
            return None
        if is_news and user_id not in self._messages.panels:
            priority = Priority.AWAITED
        else:
            priority = Priority.TIDYING if table.is_open and not table.rules.conversational else Priority.BOARD
        return Job(partial(self._edit_hand, shown, screen, is_awaited), priority, needs_permit=not is_free)

    def panel(self, user_id: int) -> Job | None:
        shown = self._messages.panels.get(user_id)
        if not shown or not self._writer.answer_for(shown):
            self._messages.panels.pop(user_id, None)
            return None
        if shown.is_buried and self._needs_panel(user_id):
            return Job(partial(self._move_panel, shown, self._draw(user_id)), Priority.AWAITED, needs_permit=False)
        if not (screen := self._if_changed(shown, user_id)):
            return None
        return Job(partial(self._edit_panel, shown, screen), Priority.AWAITED, needs_permit=False)

    def _needs_panel(self, user_id: int) -> bool:
        """Whether they must move, and have their controls nowhere else."""
        table = self._table
        has_board_controls = not self._screens.private_label
        return table.awaits(user_id) and not (has_board_controls or self._stored.has_hand(table.seat_of(user_id)))

    def _if_changed(self, shown: TrackedMessage, user_id: int) -> Screen | None:
        if shown.is_drawn_from(self._table):
            return None
        shown.note_drawn(self._table, screen := self._draw(user_id))
        return screen if screen.digest != shown.digest else None

    def _follows_play(self, seat: Seat, shown: TrackedMessage) -> bool:
        table = self._table
        if not (table.is_open and table.rules.conversational and table.row.named > MOST_FOLLOWING_CHAT):
            return True
        return not shown.digest or seat in (step.entry.seat for step in table.match.steps[-2:])

    def _forget_hand(self, seat: Seat) -> None:
        """Its player has deleted their data, of which the id of their DM is part."""
        if hand := self._stored.hands.pop(seat, None):
            self._stored.replaced[:] = [old for old in self._stored.replaced if old[0] != hand.channel_id]
        for message_id, ping in list(self._stored.ping_details.items()):
            if ping.dm_channel_id and seat in ping.seats:
                self._stored.drop_ping(message_id)

    def _new_hand(self, seat: Seat, user_id: int, *, notifies: bool) -> Job:
        shown = self._stored.hands[seat]
        if not shown.channel_id:
            return Job(partial(self._open_dm, shown, user_id), Priority.AWAITED, needs_permit=False)
        alert = alerts.for_hand(self._screens, self._table, seat) if notifies else None
        screen = replace(self._draw(user_id), notice=self._messages.typed.get(user_id, ""))
        shown.note_drawn(self._table, screen)
        post = partial(self._post_hand, seat, user_id, screen, alert, self._table.awaits(user_id))
        return Job(partial(self._unless_closed, shown, post), Priority.AWAITED)

    async def _open_dm(self, shown: TrackedMessage, user_id: int) -> bool:
        async def open_dm() -> bool:
            shown.channel_id = await self._writer.context.sender.dm_channel(user_id)
            return True

        return await self._unless_closed(shown, open_dm)

    async def _unless_closed(self, shown: TrackedMessage, send: Callable[[], Awaitable[bool]]) -> bool:
        try:
            return await send()
        except Undelivered as undelivered:
            if undelivered.action is not FailureAction.SHUT_OUT:
                raise
        self._writer.replace(shown)
        shown.tried_at = self._writer.now
        return True

    async def _post_hand(
        self, seat: Seat, user_id: int, screen: Screen, alert: Screen | None, is_awaited: bool
    ) -> bool:
        """To notify readably it is posted as an alert, which then becomes the hand."""
        shown, chosen = self._stored.hands[seat], await people.preferences(self._writer.context.database, user_id)
        if not (chosen.dms or self._table.is_in_dm):
            raise Undelivered(FailureAction.SHUT_OUT, "they have asked for no DMs")
        first = alert if alert and chosen.pings else screen
        await self._writer.post_anew(shown, (seat, self._decision), first, is_silent=first is screen)
        self._messages.typed.pop(user_id, None)
        self._note_shown(shown, is_awaited=is_awaited)
        if alert:
            shown.alerted = self._decision
        if first is alert:
            await self._writer.edit(shown, screen)
        return True

    async def _edit_hand(self, shown: TrackedMessage, screen: Screen, is_awaited: bool) -> bool:
        async def edit() -> bool:
            if await self._writer.edit(shown, screen):
                self._note_shown(shown, is_awaited=is_awaited)
                return False
            self._writer.replace(shown)
            shown.tried_at = 0
            return True

        return await self._unless_closed(shown, edit)

    async def _edit_panel(self, shown: TrackedMessage, screen: Screen) -> bool:
        return not await self._writer.edit_by_answer(shown, screen)

    async def _move_panel(self, shown: TrackedMessage, screen: Screen) -> bool:
        shown.is_buried = False
        return not await self._writer.move_answer_down(shown, screen)

    def _note_shown(self, shown: TrackedMessage, *, is_awaited: bool) -> None:
        if is_awaited:
            self._writer.note_told(shown, self._decision, starts_clock=True)
