"""Closes the messages of a damaged table once it is cancelled, since its own screens cannot be drawn."""

from bot.delivery.messages import Ping, StoredMessages, TableMessages
from bot.delivery.writer import DeliveryContext, MessageWriter
from bot.discord_api.errors import Undelivered
from bot.host.host import CANCELLED
from bot.host.loading import Damaged
from bot.languages import find_language
from bot.ui.frames import CLOSED_COLOUR
from bot.ui.screen import Screen
from rules.core.i18n import tr, using_language


async def show_if_cancelled(context: DeliveryContext, messages: TableMessages, table: Damaged) -> None:
    """After a passing failure the table stays undelivered, so the next start tries again."""
    row, stored = table.row, messages.stored
    if table.is_open or row.status != "cancelled" or messages.delivered >= row.revision:
        return
    with using_language(find_language(str(row.language))):
        notice = Screen([tr(CANCELLED)], CLOSED_COLOUR)
    writer = MessageWriter(context, messages, row.channel_id, context.now())
    try:
        for shown in (stored.board, *stored.hands.values()):
            if shown.message_id:
                await writer.retire((shown.channel_id, shown.message_id), notice)
        for ping_id in list(stored.pings):
            await writer.retire(
                (stored.ping_details.get(ping_id, Ping()).dm_channel_id or row.channel_id, ping_id), None
            )
    except Undelivered as undelivered:
        writer.report(undelivered)
    else:
        messages.stored, messages.delivered = StoredMessages(stored.announced), row.revision
        await writer.save()
