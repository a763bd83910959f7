"""What must hold of a table whatever has befallen the bot."""

from collections import Counter

from bot.discord_api.rendering import render
from bot.ui import frames
from bot.ui.screen import Picture, Screen
from data import deliveries
from tests.wire.fake_discord.world import Message, parts_of
from tests.wire.players import RandomPlayers
from tests.wire.process import eventually


async def audit_moves(players: RandomPlayers) -> None:
    """No acknowledged move is lost, none counts twice, and nothing else counts as one."""
    await players.read()
    causes = Counter(move.cause for move in players.moves if move.cause)
    assert max(causes.values(), default=1) == 1, f"A move at {players.game} counted twice."
    stored = {move.cause: (move.seat, move.text) for move in players.moves}
    for attempt in players.attempts:
        if attempt.sent.id in stored or attempt.acknowledged:
            assert stored.get(attempt.sent.id) == attempt.entry, f"At {players.game}: {attempt}"


async def audit_messages(players: RandomPlayers) -> None:
    """Of a finished table: each announcement was made once, and the one board shows how it ended."""

    async def is_delivered() -> bool:
        delivery = await deliveries.load(players.records, players.id)
        return delivery.delivered == delivery.revision

    await eventually(is_delivered, f"the last of {players.game} to be delivered")
    table, board = await players.read(), await players.board()
    assert table.row.status == "over"
    assert board.text == await text_of(frames.board(players.screens, table))
    due = sum(len(frames.announcements(players.screens, table, step)) for step in range(len(table.match.steps)))
    made = [message.text for message in players.channel.history() if message is not board and _is_news(message)]
    assert len(made) == due, f"{players.game} announced {made}"


async def audit(*groups: RandomPlayers) -> None:
    for players in groups:
        await audit_moves(players)
        await audit_messages(players)


async def text_of(screen: Screen) -> str:
    view, _ = await render(Screen([part for part in screen.parts if not isinstance(part, Picture)]))
    return "\n".join(part["content"] for part in parts_of(view.to_components()) if "content" in part)


def _is_news(message: Message) -> bool:
    is_ping = message.text.rpartition("\n")[2].startswith("<@")
    return message.author.bot and not message.reply_to and not is_ping
