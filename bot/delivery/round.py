"""One round of the courier's: draw a table as it now stands, and send whatever Discord does not show yet."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.delivery.channels import OWN_MESSAGE_WEIGHT, Channels
from bot.delivery.desk import MESSAGES, Desk, Shown
from bot.delivery.faults import Fate, Undelivered
from bot.delivery.post import DM, Post, nonce
from bot.host.recent import Recent
from bot.host.table import Table
from bot.ui import frames
from bot.ui.lobby_screen import invited
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from data import deliveries
from data.database import Database
from rules.core.names import Seat

log = logging.getLogger(__name__)

MOVE_DOWN_SECONDS = 60
BURIED_EDIT_SECONDS = 60
CLOSED_DM_SECONDS = 600
SHUT_OUT_SECONDS = 300
TOKEN_SECONDS = 14 * 60
MOST_OVERDUE = 10
"""Announcements. After a long outage the older ones would only be noise."""


@dataclass(frozen=True, slots=True)
class Routes:
    post: Post
    channels: Channels
    database: Database
    answers: Recent[int, discord.Interaction[discord.Client]]
    """By message id, an interaction that was answered with that message, and so can still edit it."""


class Round:
    """Made under the table's lock, where it draws everything. `deliver` runs after the lock is let go."""

    def __init__(self, routes: Routes, desk: Desk, screens: AnyScreens, table: Table, now: float) -> None:
        self._routes, self._post, self._desk, self._messages = routes, routes.post, desk, desk.messages
        self._screens, self._now, self._revision, self._channel_id = (
            screens,
            now,
            table.row.revision,
            table.row.channel_id,
        )
        self._decision = table.game.decision if table.played else 0
        self._is_open, self._stays_put = table.is_open, bool(table.played and table.game.conversational)
        self._invited, self._steps = invited(table), len(table.played.steps) if table.played else 0
        self.retry = self.is_shut_out = False
        self.again_in: float | None = None

        hidden = frames.is_hidden(screens, table)
        self._board = None if hidden else frames.board(screens, table)
        drawn = (
            (step, frames.announcements(screens, table, step)) for step in range(self._messages.announced, self._steps)
        )
        self._announcements = [(step, told) for step, told in drawn if told][-MOST_OVERDUE:]
        self._private_jobs: list[Callable[[], Awaitable[None]]] = []
        if table.played and (screens.deals_hands or hidden or self._messages.hands):
            self._draw_hands(table)
        self._draw_panels(table)

    async def deliver(self) -> None:
        if self._private_jobs:
            await asyncio.gather(*map(self._attempt, [self._update_channel, *self._private_jobs]))
        else:
            await self._attempt(self._update_channel)
        for old in list(self._messages.replaced):
            await self._attempt(partial(self._retire, old))
        if not self.retry:
            self._desk.is_doubtful = False
            if not self._is_open:
                self._messages.hands.clear()
            if self.again_in is None:
                self._desk.delivered = self._revision
        await self._save()

    def _draw_hands(self, table: Table) -> None:
        for seat, player in enumerate(table.players, 1):
            if not player.user_id:
                self._forget_hand(seat)
                continue
            shown = self._messages.hands.setdefault(seat, Shown())
            is_news = table.awaits(player.user_id) and shown.decision != self._decision and table.row.prompted != seat
            screen = frames.private(self._screens, table, player.user_id, self._messages.board.message_id)
            if shown.message_id and not is_news:
                if table.awaits(player.user_id):
                    shown.decision = self._decision
                if shown.digest != screen.digest:
                    self._private_jobs.append(partial(self._update_hand, seat, player.user_id, screen, anew=False))
            elif table.is_open and (shown.message_id or self._now - shown.tried_at >= CLOSED_DM_SECONDS):
                self._private_jobs.append(partial(self._update_hand, seat, player.user_id, screen, anew=True))

    def _forget_hand(self, seat: Seat) -> None:
        """Its player has deleted their data, of which the id of their DM is part."""
        if hand := self._messages.hands.pop(seat, None):
            self._messages.replaced[:] = [old for old in self._messages.replaced if old[0] != hand.channel_id]

    def _draw_panels(self, table: Table) -> None:
        for user_id, shown in list(self._desk.panels.items()):
            if not self._answer_for(shown.message_id):
                del self._desk.panels[user_id]
                continue
            screen = frames.private(self._screens, table, user_id, self._messages.board.message_id)
            if shown.digest != screen.digest:
                self._private_jobs.append(partial(self._update_panel, shown, screen))

    async def _update_channel(self) -> None:
        if self._now < self._desk.shut_out_until and not self._desk.is_wanted_below:
            self.is_shut_out = True
            return
        self._desk.shut_out_until = 0
        try:
            for step, told in self._announcements:
                for number, screen in enumerate(told):
                    await self._announce(screen, nonce(self._desk.table_id, "move", step, number))
                self._messages.announced = step + 1
                await self._save()
            self._messages.announced = self._steps
            await self._update_board()
        except Undelivered as undelivered:
            if undelivered.fate is Fate.SHUT_OUT:
                self.is_shut_out, self._desk.shut_out_until = True, self._now + SHUT_OUT_SECONDS
                self._desk.is_wanted_below = False
            raise

    async def _announce(self, screen: Screen, identity: str) -> None:
        try:
            await self._post.send(self._channel_id, screen, identity, guild_id=self._desk.guild_id)
        except Undelivered as undelivered:
            if undelivered.fate in (Fate.LATER, Fate.SHUT_OUT):
                raise
            self._report(undelivered)
        if channel := self._routes.channels.get(self._channel_id):
            channel.chat += OWN_MESSAGE_WEIGHT

    async def _update_board(self) -> None:
        desk, shown = self._desk, self._messages.board
        if not self._board:
            self._replace(shown)
            return
        is_buried = self._routes.channels.is_buried(self._channel_id, desk.table_id)
        is_next_turn = shown.decision != self._decision and self._now - shown.tried_at >= MOVE_DOWN_SECONDS
        moves_down = self._messages.is_posting_board or (is_buried and (desk.is_wanted_below or is_next_turn))
        desk.is_wanted_below, shown.decision = False, self._decision
        if shown.message_id and not moves_down:
            if shown.digest == self._board.digest:
                return
            if is_buried and self._stays_put and (wait := desk.board_drawn_at + BURIED_EDIT_SECONDS - self._now) > 0:
                self.again_in = wait
                return
            desk.board_drawn_at = self._now
            if await self._edit(shown, self._board):
                return
        if self._is_open or self._messages.is_posting_board:
            await self._post_board(shown, self._board)

    async def _post_board(self, shown: Shown, board: Screen) -> None:
        shown.channel_id, self._messages.is_posting_board = self._channel_id, True
        await self._save()
        try:
            message_id = await self._post_anew(shown, "board", board, [] if shown.posts else self._invited)
        except Undelivered as undelivered:
            self._messages.is_posting_board = undelivered.fate is Fate.LATER or self.retry
            raise
        self._messages.is_posting_board = False
        self._routes.channels.place_board(self._channel_id, self._desk.table_id, message_id)

    async def _update_hand(self, seat: Seat, user_id: int, screen: Screen, *, anew: bool) -> None:
        shown = self._messages.hands[seat]
        try:
            if not anew and (await self._edit(shown, screen) or not self._is_open):
                return
            shown.channel_id = shown.channel_id or await self._post.dm_channel(user_id)
            await self._post_anew(shown, (seat, self._decision), screen)
            shown.decision = self._decision
        except Undelivered as undelivered:
            if undelivered.fate is not Fate.SHUT_OUT:
                raise
            self._replace(shown)
            shown.tried_at = self._now

    async def _update_panel(self, shown: Shown, screen: Screen) -> None:
        await self._edit_by_answer(shown, screen)

    async def _edit(self, shown: Shown, screen: Screen) -> bool:
        """False if only a new message will do."""
        if await self._edit_by_answer(shown, screen):
            return True
        try:
            with shown.writing(screen.digest):
                await self._post.edit(shown.channel_id, shown.message_id or 0, screen, guild_id=self._guild_of(shown))
        except Undelivered as undelivered:
            if undelivered.fate is not Fate.POST_ANEW:
                raise
            return False
        return True

    async def _edit_by_answer(self, shown: Shown, screen: Screen) -> bool:
        if not (interaction := self._answer_for(shown.message_id)):
            return False
        try:
            with shown.writing(screen.digest):
                await self._post.edit_answer(interaction, screen)
        except Undelivered:
            self._routes.answers.drop(shown.message_id or 0)
            return False
        return True

    async def _post_anew(self, shown: Shown, name: object, screen: Screen, ping: list[int] | None = None) -> int:
        identity = nonce(self._desk.table_id, name, shown.posts)
        try:
            message_id = await self._post.send(
                shown.channel_id, screen, identity, ping=ping, guild_id=self._guild_of(shown)
            )
        except Undelivered as undelivered:
            if undelivered.fate is Fate.POST_ANEW:  # The nonce belongs to a message that has been deleted.
                shown.posts, self.retry = shown.posts + 1, True
            raise
        self._replace(shown)
        shown.message_id, shown.posts, shown.tried_at, shown.digest = (
            message_id,
            shown.posts + 1,
            self._now,
            screen.digest,
        )
        if self._desk.is_doubtful:
            shown.digest, self.again_in = "", 0
        return message_id

    def _replace(self, shown: Shown) -> None:
        if shown.message_id:
            self._messages.replaced.append((shown.channel_id, shown.message_id))
            shown.message_id = None

    async def _retire(self, old: tuple[int, int]) -> None:
        try:
            if old[0] == self._channel_id:
                await self._post.delete(*old)
            else:
                await self._edit(Shown(*old), frames.retired(self._screens))
        except Undelivered as undelivered:
            if undelivered.fate is Fate.LATER:
                raise
        self._messages.replaced.remove(old)
        self._routes.answers.drop(old[1])

    def _guild_of(self, shown: Shown) -> int:
        return self._desk.guild_id if shown.channel_id == self._channel_id else DM

    def _answer_for(self, message_id: int | None) -> discord.Interaction[discord.Client] | None:
        interaction = self._routes.answers.get(message_id or 0)
        return interaction if interaction and self._now - interaction.created_at.timestamp() < TOKEN_SECONDS else None

    async def _attempt(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Undelivered as undelivered:
            self._report(undelivered)
            if undelivered.fate is Fate.LATER:
                self.retry = self._desk.is_doubtful = True

    def _report(self, undelivered: Undelivered) -> None:
        level = logging.ERROR if undelivered.is_bug else logging.WARNING
        log.log(level, "Table %d: a message was not delivered: %s", self._desk.table_id, undelivered)

    async def _save(self) -> None:
        desk, stored = self._desk, MESSAGES.dump_json(self._messages, exclude_defaults=True).decode()
        await deliveries.save(
            self._routes.database, desk.table_id, desk.delivered, desk.messages.board.message_id, stored
        )
