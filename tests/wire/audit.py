"""What must hold of a table whatever has befallen the bot."""

from collections import Counter

from bot.ui import frames
from bot.ui.layout import lay_out
from bot.ui.screen import Picture, Screen
from data import deliveries
from tests.wire.process import eventually
from tests.wire.sitting import Sitting
from tests.wire.standin.world import Message, parts_of


async def audit_moves(sitting: Sitting) -> None:
    """No acknowledged move is lost, none counts twice, and nothing else counts as one."""
    await sitting.read()
    causes = Counter(move.cause for move in sitting.moves if move.cause)
    assert max(causes.values(), default=1) == 1, f"A move at {sitting.game} counted twice."
    stored = {move.cause: (move.seat, move.text) for move in sitting.moves}
    for attempt in sitting.attempts:
        if attempt.sent.id in stored or attempt.acknowledged:
            assert stored.get(attempt.sent.id) == attempt.entry, f"At {sitting.game}: {attempt}"


async def audit_messages(sitting: Sitting) -> None:
    """Of a finished table: each announcement was made once, and the one board shows how it ended."""

    async def is_delivered() -> bool:
        delivery = await deliveries.load(sitting.records, sitting.id)
        return delivery.delivered == delivery.revision

    await eventually(is_delivered, f"the last of {sitting.game} to be delivered")
    table, board = await sitting.read(), await sitting.board()
    assert table.row.status == "over"
    assert board.text == await text_of(frames.board(sitting.screens, table))
    due = sum(len(frames.announcements(sitting.screens, table, step)) for step in range(len(table.match.steps)))
    made = [message.text for message in sitting.channel.history() if message is not board and _is_news(message)]
    assert len(made) == due, f"{sitting.game} announced {made}"


async def audit(*sittings: Sitting) -> None:
    for sitting in sittings:
        await audit_moves(sitting)
        await audit_messages(sitting)


async def text_of(screen: Screen) -> str:
    view, _ = await lay_out(Screen([part for part in screen.parts if not isinstance(part, Picture)]))
    return "\n".join(part["content"] for part in parts_of(view.to_components()) if "content" in part)


def _is_news(message: Message) -> bool:
    is_ping = message.text.startswith("<@")
    return message.author.bot and not message.reply_to and not is_ping
