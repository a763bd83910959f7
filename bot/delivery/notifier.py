"""Sends the messages that fetch people, to those who allow it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from cachetools import TTLCache

from bot.delivery.messages import Ping
from bot.delivery.queue import DeliveryQueue
from bot.discord_api.errors import Undelivered
from bot.discord_api.sender import DM, Sender, nonce
from bot.host.host import Host
from bot.host.table import Person
from bot.host.tasks import Tasks
from bot.ui import alerts, frames
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from bot.ui.text import mentions
from data import people
from data.tables import TableRow
from rules.core.i18n import Language, using_language

MOST_INVITATIONS, INVITATION_SECONDS = 3, 600
"""One person's invitations notify another so many times, and then not until they have stopped for this long."""
PAIRS_REMEMBERED = 10_000


def in_language(language: Language, draw: Callable[[], Screen]) -> Screen:
    """An alert is in its reader's language by DM, and in the table's in the channel."""
    with using_language(language):
        return draw()


class Notifier:
    """This sends alerts, and never to a person who has turned pings off. A failure raises `Undelivered`."""

    def __init__(
        self, host: Host, sender: Sender, deliveries: DeliveryQueue, screens: Mapping[str, AnyScreens]
    ) -> None:
        self._host, self._sender, self._deliveries, self._screens = host, sender, deliveries, screens
        self._invitations = TTLCache[tuple[int, int], int](PAIRS_REMEMBERED, INVITATION_SECONDS, timer=host.now)
        self._tasks = Tasks()

    async def in_channel(self, row: TableRow, user_ids: list[int], screen: Screen, identity: str) -> int | None:
        """Returns the message's id, or None if none of them wants it."""
        if not (willing := await people.open_to_pings(self._host.database, user_ids)):
            return None
        addressed = replace(screen, notice=mentions(willing))
        return await self._sender.send(row.channel_id, addressed, identity, ping=willing, guild_id=row.guild_id)

    async def by_dm(self, user_id: int, screen: Screen, identity: str) -> tuple[int, int] | None:
        """Returns the ids of the DM and of the message, or None if they do not want it."""
        if not await people.open_to_pings(self._host.database, [user_id]):
            return None
        channel_id = await self._sender.dm_channel(user_id)
        return channel_id, await self._sender.send(channel_id, screen, identity, guild_id=DM)

    async def track(self, table_id: int, message_id: int, decision: int, ping: Ping) -> None:
        """Has the message deleted once it is out of date."""
        stored = (await self._deliveries.messages_of(table_id)).stored
        stored.pings[message_id], stored.ping_details[message_id] = decision, ping
        self._deliveries.enqueue(table_id)

    def invite(self, table_id: int, inviter: Person, guests: Iterable[int], cause: int) -> None:
        """Tells guests of a lobby in the background, by DM if it is hidden. The lobby names them even if this fails."""
        if allowed := [guest for guest in guests if guest != inviter.id and self._may_invite(inviter.id, guest)]:
            self._tasks.start(self._invite(table_id, inviter, allowed, cause))

    def forget_user(self, user_id: int) -> None:
        for pair in [pair for pair in self._invitations if user_id in pair]:
            self._invitations.pop(pair, None)

    async def stop(self, grace: float) -> None:
        await self._tasks.stop(grace)

    async def _invite(self, table_id: int, inviter: Person, guests: list[int], cause: int) -> None:
        board_id = (await self._deliveries.messages_of(table_id)).stored.board.message_id
        async with self._host.reading(table_id) as table:
            screens, row = self._screens[table.row.game], copy(table.row)
            is_hidden = frames.is_hidden(screens, table)
            draw = partial(alerts.invitation, screens, table, inviter.name, board_id)
            languages = await self._host.readers.languages_of(guests if is_hidden else ())
            dms = {guest: in_language(language, draw) for guest, language in languages.items()}
            screen = in_language(table.language, draw)
        for guest, dm in dms.items():
            with suppress(Undelivered):
                await self.by_dm(guest, dm, nonce(cause, guest))
        with suppress(Undelivered):
            if not is_hidden and (message_id := await self.in_channel(row, guests, screen, nonce(cause))):
                await self.track(table_id, message_id, 0, Ping())

    def _may_invite(self, inviter_id: int, guest_id: int) -> bool:
        self._invitations[inviter_id, guest_id] = count = self._invitations.get((inviter_id, guest_id), 0) + 1
        return count <= MOST_INVITATIONS
