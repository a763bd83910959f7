"""The channels that have open tables, so that chat anywhere else costs one look-up."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.host.table import Table
from data.tables import OpenTable

BURIED_UNDER = 6
OWN_MESSAGE_WEIGHT = 3
"""An announcement fills as much of a phone's screen as several lines of chat."""


@dataclass(slots=True)
class ChannelTable:
    """This says where in its channel an open table's board is."""

    game: str
    board_id: int | None = None
    chat_above: int = 0
    """How much chat the channel had seen when the board was posted."""
    hears_threads: bool = False


@dataclass(slots=True)
class Channel:
    """This lists a channel's open tables, and counts its chat."""

    tables: dict[int, ChannelTable] = field(default_factory=dict)
    chat: int = 0
    parent: "Channel | None" = None
    """Of a thread, if a table in its parent channel listens to it."""
    threads: tuple[int, ...] = ()
    """Those whose `parent` this is."""

    @property
    def hears_threads(self) -> bool:
        return any(entry.hears_threads for entry in self.tables.values())

    def listening(self, game: str) -> list[int]:
        """Returns the game's tables here, and in a thread also those of its parent that listen to threads."""
        own = self.tables_of(game)
        if not (parent := self.parent):
            return own
        return own + [table_id for table_id in parent.tables_of(game) if parent.tables[table_id].hears_threads]

    def table_of(self, game: str) -> int | None:
        return next(iter(self.tables_of(game)), None)

    def tables_of(self, game: str) -> list[int]:
        return [table_id for table_id, entry in self.tables.items() if entry.game == game]

    def table_shown_in(self, message_id: int | None) -> int | None:
        return next((key for key, entry in self.tables.items() if message_id and entry.board_id == message_id), None)


class Channels(dict[int, Channel]):
    """This holds each channel that has an open table, and each thread that one listens to, by its id."""

    def add(self, table: OpenTable) -> None:
        channel = self.get(table.channel_id) or self.setdefault(table.channel_id, Channel())
        if table.id not in channel.tables:
            channel.tables[table.id] = ChannelTable(table.game, table.board_id, channel.chat)

    def follow(self, table: Table) -> None:
        row = table.row
        if table.is_open:
            self.add(OpenTable(row.id, row.game, row.channel_id, None))
        else:
            self.remove(row.channel_id, row.id)

    def remove(self, channel_id: int, table_id: int) -> None:
        if channel := self.get(channel_id):
            channel.tables.pop(table_id, None)
            if not channel.hears_threads:
                for thread_id in channel.threads:
                    self[thread_id].parent = None
                    self._drop_if_unused(thread_id)
                channel.threads = ()
            self._drop_if_unused(channel_id)

    def listen_to_threads(self, channel_id: int, table_id: int, thread_ids: Iterable[int]) -> None:
        """Passes the chat of these threads to the table, and of any that are added later, until it closes."""
        if (channel := self.get(channel_id)) and (entry := channel.tables.get(table_id)):
            entry.hears_threads = True
            for thread_id in thread_ids:
                self.add_thread(channel_id, thread_id)

    def add_thread(self, channel_id: int, thread_id: int) -> None:
        """Does nothing unless a table in that channel listens to threads."""
        if (channel := self.get(channel_id)) and channel.hears_threads and thread_id not in channel.threads:
            channel.threads += (thread_id,)
            self.setdefault(thread_id, Channel()).parent = channel

    def place_board(self, channel_id: int, table_id: int, board_id: int) -> None:
        if (channel := self.get(channel_id)) and (entry := channel.tables.get(table_id)):
            entry.board_id, entry.chat_above = board_id, channel.chat

    def is_buried(self, channel_id: int, table_id: int) -> bool:
        channel = self.get(channel_id)
        entry = channel.tables.get(table_id) if channel else None
        return bool(channel and entry and channel.chat - entry.chat_above >= BURIED_UNDER)

    def _drop_if_unused(self, channel_id: int) -> None:
        if not (self[channel_id].tables or self[channel_id].parent):
            del self[channel_id]
