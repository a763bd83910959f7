"""Compares a table as it now stands with what Discord shows of it."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import partial

from bot.delivery.jobs import ANNOUNCEMENTS, BOARD, OLD_MESSAGES, Job, Target
from bot.delivery.messages import Ping
from bot.delivery.private import PrivateScreens
from bot.delivery.public import PublicScreens
from bot.delivery.writer import MessageWriter
from bot.discord_api.pacing import Priority
from bot.host import votes
from bot.host.table import Table
from bot.ui import frames
from bot.ui.screens import AnyScreens
from rules.core.i18n import Language, using_language


class DeliveryPass:
    """This draws a table's screens under its lock, and makes a job for each that is out of date."""

    def __init__(
        self, writer: MessageWriter, screens: AnyScreens, table: Table, languages: Mapping[int, Language]
    ) -> None:
        """`languages` has that of each user who has a hand or a panel."""
        self._languages = languages
        self._writer, self._screens, self._table = writer, screens, table
        self._public, self._private = PublicScreens(writer, screens, table), PrivateScreens(writer, screens, table)

    def targets(self) -> list[Target]:
        hands: list[Target] = [("hand", seat) for seat in self._private.seats_with_hands()]
        panels: list[Target] = [("panel", user_id) for user_id in self._writer.messages.panels]
        return [ANNOUNCEMENTS, BOARD, *panels, *hands, OLD_MESSAGES]

    def job_for(self, target: Target) -> Job | None:
        match target:
            case "announcements", _:
                return self._public.announcements()
            case "board", _:
                return self._public.board()
            case "hand", seat:
                with self._in_language_of(self._table.seats[seat - 1].user_id):
                    return self._private.hand(seat)
            case "panel", user_id:
                with self._in_language_of(user_id):
                    return self._private.panel(user_id)
        return self._tidying()

    def _in_language_of(self, user_id: int | None) -> AbstractContextManager[None]:
        return using_language(self._languages.get(user_id or 0, self._table.language))

    def _tidying(self) -> Job | None:
        stored = self._writer.messages.stored
        stale = [message_id for message_id in stored.pings if self._is_stale(message_id)]
        return Job(partial(self._tidy, stale), Priority.TIDYING) if stale or stored.replaced else None

    def _is_stale(self, message_id: int) -> bool:
        stored, table = self._writer.messages.stored, self._table
        ping = stored.ping_details.get(message_id, Ping())
        if ping.vote_id:
            return not (vote := votes.pending(table)) or vote.id != ping.vote_id
        if stored.pings[message_id] != table.decision or not table.is_open:
            return True
        if not ping.seats:
            return table.is_running and not table.decision  # An invitation to a game that has no decisions.
        newer = {seat for key, other in stored.ping_details.items() if key > message_id for seat in other.seats}
        owing = set() if table.match.paused else set(ping.seats).intersection(table.game.waiting()) - newer
        return all(not ping.dm_channel_id and stored.has_told(seat, table.decision) for seat in owing)

    async def _tidy(self, stale_pings: list[int]) -> None:
        writer, stored = self._writer, self._writer.messages.stored
        for message_id in stale_pings:
            channel_id = stored.ping_details.get(message_id, Ping()).dm_channel_id or writer.channel_id
            await writer.retire((channel_id, message_id), None)
            stored.drop_ping(message_id)
        while stored.replaced:
            old = stored.replaced[-1]
            seat = next((seat for seat, hand in stored.hands.items() if hand.channel_id == old[0]), None)
            with self._in_language_of(seat and self._table.seats[seat - 1].user_id):
                stub = None if old[0] == writer.channel_id else frames.retired(self._screens)
            await writer.retire(old, stub)
