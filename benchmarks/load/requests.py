"""How many rate-limited requests a move costs, over whole games that are played by pressing."""

import asyncio

from benchmarks.load.report import row
from benchmarks.load.rig import Rig, Setup, new_rig
from benchmarks.load.scripts import PLAYERS
from data import deliveries
from rules.core.catalog import find_game
from tests.wire.bot_under_test import BotUnderTest
from tests.wire.fake_discord.traffic import Request
from tests.wire.players import GAMES, RandomPlayers
from tests.wire.process import eventually

BOARD_GAMES = ("life", "othello")
FEWEST_MOVES = 60
OPTIONS = {"kodo": {"pack": "numbers", "complexity": 2}, "life": {"turns": 30}}


async def for_each_move(setup: Setup) -> None:
    async with new_rig(setup) as rig, rig.running() as bots:
        requests: list[Request] = []
        rig.discord.watchers.append(requests.append)
        tested = BotUnderTest(rig.discord, bots.processes[0], rig.database)
        played = await asyncio.gather(*(_play(rig, tested, game) for game in GAMES))
    for game, groups in zip(GAMES, played, strict=True):
        people = [person for players in groups for person in players.people]
        channels = {str(channel.id) for channel in [*(each.channel for each in groups), *(each.dm for each in people)]}
        spent = sum(request.ids.get("channel_id") in channels for request in requests)
        spent += sum(bool(person.dm.messages) for person in people)  # Opening each DM.
        # While an interaction lasts, the bot edits by its token for nothing. In a slow game each of those is spent too.
        at_worst = spent + sum(str(_edited_by_token(rig, request)) in channels for request in requests)
        moves, target = sum(len(players.moves) for players in groups), 1 if game in BOARD_GAMES else 3
        work = f"Rate-limited requests for a move: {find_game(game).title}"
        row(
            work,
            f"{spent / moves:.2f}, or {at_worst / moves:.2f} with no live token",
            "",
            str(target),
            met=spent <= target * moves,
        )


def _edited_by_token(rig: Rig, request: Request) -> int | None:
    """The channel of the lasting message that this request edits, if it does so by an interaction's token."""
    if request.method != "PATCH" or request.limited:
        return None
    message = rig.discord.interactions[request.ids["webhook_token"]].original
    return None if message.only_for else message.channel.id


async def _play(rig: Rig, tested: BotUnderTest, game: str) -> list[RandomPlayers]:
    """Each move is delivered before the next is made, so that no two share an edit."""
    groups: list[RandomPlayers] = []

    async def is_delivered() -> bool:
        delivery = await deliveries.load(rig.database, groups[-1].id)
        return delivery.delivered == delivery.revision

    while sum(len(players.moves) for players in groups) < FEWEST_MOVES:
        names = [f"Player {number}" for number in range(PLAYERS.get(game, 2))]
        groups.append(players := await tested.lobby(game, OPTIONS.get(game, {}), names))
        await players.begin()
        await eventually(is_delivered, "the deal")
        while not await players.is_over():
            if (await players.press()).entry:
                await eventually(is_delivered, "a move to be delivered")
    return groups
