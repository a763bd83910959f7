"""The players' part of a pass: their hands by DM, and the private screens that they have opened in the channel."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TypeAlias

from bot.delivery.messages import TrackedMessage
from bot.delivery.writer import MessageWriter
from bot.discord_api.errors import FailureAction, Undelivered
from bot.host.table import Table
from bot.ui import frames
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from rules.core.names import Seat

CLOSED_DM_SECONDS = 600

Job: TypeAlias = Callable[[], Awaitable[object]]


class PrivateScreens:
    """This finds which players' screens are out of date, and makes a job to send each."""

    def __init__(self, writer: MessageWriter, screens: AnyScreens, table: Table) -> None:
        self._writer, self._stored, self._screens, self._table = writer, writer.messages.stored, screens, table
        self._decision, self._is_open = table.decision, table.is_open
        self._draw = partial(frames.private, screens, table, board_id=self._stored.board.message_id)

    def jobs(self) -> Iterator[Job]:
        """Take them all under the table's lock."""
        screens, table = self._screens, self._table
        if table.played and (screens.deals_hands or self._stored.hands or frames.is_hidden(screens, table)):
            for seat, player in enumerate(table.players, 1):
                if player.user_id:
                    yield from self._draw_hand(seat, player.user_id)
                else:
                    self._forget_hand(seat)
        yield from self._draw_panels()

    def _draw_hand(self, seat: Seat, user_id: int) -> Iterator[Job]:
        table = self._table
        shown, is_awaited = self._stored.hands.setdefault(seat, TrackedMessage()), table.awaits(user_id)
        is_news = is_awaited and shown.decision != self._decision and table.row.prompted != seat
        if shown.message_id and not is_news:
            if is_awaited:
                shown.decision = self._decision
            if screen := self._if_changed(shown, user_id):
                yield partial(self._send_hand, seat, user_id, screen, anew=False)
        elif table.is_open and (shown.message_id or self._writer.now - shown.tried_at >= CLOSED_DM_SECONDS):
            yield partial(self._send_hand, seat, user_id, self._draw(user_id), anew=True)

    def _forget_hand(self, seat: Seat) -> None:
        """Its player has deleted their data, of which the id of their DM is part."""
        if hand := self._stored.hands.pop(seat, None):
            self._stored.replaced[:] = [old for old in self._stored.replaced if old[0] != hand.channel_id]

    def _draw_panels(self) -> Iterator[Job]:
        panels = self._writer.messages.panels
        for user_id, shown in list(panels.items()):
            if not self._writer.answer_for(shown):
                del panels[user_id]
            elif screen := self._if_changed(shown, user_id):
                yield partial(self._writer.edit_by_answer, shown, screen)

    def _if_changed(self, shown: TrackedMessage, user_id: int) -> Screen | None:
        return screen if (screen := self._draw(user_id)).digest != shown.digest else None

    async def _send_hand(self, seat: Seat, user_id: int, screen: Screen, *, anew: bool) -> None:
        writer, shown = self._writer, self._stored.hands[seat]
        try:
            if not anew and (await writer.edit(shown, screen) or not self._is_open):
                return
            shown.channel_id = shown.channel_id or await writer.context.sender.dm_channel(user_id)
            await writer.post_anew(shown, (seat, self._decision), screen)
            shown.decision = self._decision
        except Undelivered as undelivered:
            if undelivered.action is not FailureAction.SHUT_OUT:
                raise
            writer.replace(shown)
            shown.tried_at = writer.now
