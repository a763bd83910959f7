"""Computer seats, which think in other processes so that nobody waits for them."""

from functools import partial
from random import Random

from bot.host.change import Change
from bot.host.host import Host
from bot.host.workers import Workers
from data.timers import Timer
from rules.core.catalog import find_computer
from rules.core.game import View
from rules.core.refusals import Refusal


class Computers:
    """This plays the computer seats' turns, and keeps the worker processes in which they think."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.workers = Workers()

    def close(self) -> None:
        self.workers.close()

    async def on_turn(self, timer: Timer) -> None:
        async with self._host.reading(int(timer.key)) as table:
            if not (movers := table.computers_to_move()):
                return
            seat, decision, steps = movers[0], table.game.decision, len(table.match.steps)
            question = table.row.game, table.seats[seat - 1].level or "", table.game.view(seat)
        text = await self._think(table.id, *question)

        def move(change: Change) -> None:
            table, game = change.table, change.table.game
            if seat not in table.computers_to_move() or game.decision != decision:
                return
            try:
                table.match.play(seat, text, table.names)
            except Refusal:
                # If somebody moved meanwhile, that move has set a new timer.
                if len(table.match.steps) == steps:
                    fallback = game.view(seat).choices()[0] if game.conversational else game.default_move(seat)
                    table.match.play(seat, str(fallback), table.names)

        await self._host.change(table.id, move)

    async def _think(self, table_id: int, game: str, level: str, view: View) -> str:
        """Empty, which is no move, if it fails."""
        seed = self._host.random.getrandbits(64)
        return await self.workers.run(table_id, partial(choose_move, game, level, view, seed)) or ""


def choose_move(game: str, level: str, view: View, seed: int | None = None) -> str:
    computer = find_computer(game)
    return computer.choose(level, view, Random(seed)) if computer else ""
