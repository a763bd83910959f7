"""How long players wait for their next hand and for the board, under Discord's limits and with its latency."""

import asyncio
import re
import time
from collections import defaultdict
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from benchmarks.load.release import COMMIT
from benchmarks.load.report import row
from benchmarks.load.rig import Setup, flat_out, new_rig
from benchmarks.load.scripts import PLAYERS, Move, stand_off
from benchmarks.load.seeding import LiveTable
from bot.ui.scene import PLAY
from bot.ui.screen import control_id
from tests.wire.fake_discord.traffic import Request
from tests.wire.fake_discord.world import Message

RATES = {"taps": 60, "command": 25, "typed DM": 15}
TABLES, SEATS, SECONDS = 100, PLAYERS["psywar"], 30
LATENCY = (0.15, 0.4)
HAND_TARGET, BOARD_TARGET = 2, 10
LIMIT = 50


class Result(NamedTuple):
    hands: float
    boards: float
    requests: float
    """That count towards the limit, for each move."""
    posts: float
    """Of those, the new messages."""
    refused: int


class Arrivals:
    """This notes when each player's own screen and each board first showed each stage of a game."""

    def __init__(self) -> None:
        self.hands: dict[int, list[tuple[int, float]]] = defaultdict(list)
        """By user, the decision shown and when."""
        self.boards: dict[int, list[tuple[int, float]]] = defaultdict(list)
        """By channel, the number of moves shown and when."""

    def note(self, message: Message) -> None:
        if reader := message.channel.recipient or message.only_for:
            ids = [control["custom_id"].split(":") for control in message.controls]
            if decision := next((int(parts[2]) for parts in ids if parts[0] == "game"), None):
                self.hands[reader.id].append((decision, time.monotonic()))
        elif message.control("More") and (found := re.search(r"Round (\d+)(?!\d| revealed)", message.text)):
            decided = re.search(r"Decided: (.*)", message.text)
            moves = (int(found[1]) - 1) * SEATS + (len(re.split(", | and ", decided[1])) if decided else 0)
            self.boards[message.channel.id].append((moves, time.monotonic()))


async def measure(way: str, setup: Setup) -> None:
    rate = RATES[way]
    ours, old = await run(setup, way, released=False), await run(setup, way, released=True)
    for work, figure, before, target in [
        (f"{rate} moves a second by {way}: 95% of next hands within", ours.hands, old.hands, HAND_TARGET),
        ("… and of boards within", ours.boards, old.boards, BOARD_TARGET),
    ]:
        row(work, in_seconds(figure), f"{in_seconds(before)} at {COMMIT}", f"{target} s", met=figure <= target)
    row(
        "… requests for a move; a second", *(f"{each.requests:.2f}; {each.requests * rate:.0f}" for each in (ours, old))
    )
    # Edits take whatever is left over, but the target needs only one of each board in its ten seconds.
    most = (LIMIT - TABLES / BOARD_TARGET) / ours.posts
    row(f"… the most that {LIMIT} a second allows", f"{most:.0f} moves a second, of which this is {rate / most:.0%}")
    row("… 429s", str(ours.refused), str(old.refused))


async def run(setup: Setup, way: str, *, released: bool) -> Result:
    async with new_rig(setup) as rig:
        tables, arrivals, rate = await rig.seed(stand_off(SEATS), TABLES), Arrivals(), RATES[way]
        rig.discord.message_watchers.append(arrivals.note)
        async with rig.running(limits=True, released=released):
            await flat_out(table.load for table in tables)
            before = await rig.stored_moves()
            rig.discord.latency = partial(Random(1).uniform, *LATENCY)
            await play(tables, way, TABLES * SEATS, rate)  # A round, after which everybody is at their table.
            requests: list[Request] = []
            rig.discord.watchers.append(requests.append)
            played = await play(tables, way, int(rate * SECONDS * setup.scale), rate)
            spent = [request for request in requests if request.limited]
            await play(tables, way, rate * (BOARD_TARGET + 2), rate)  # The load goes on while the last arrive.
            assert await rig.stored_moves() - before > TABLES * SEATS + len(played), "Some moves did not count."

    posts, refused = sum(each.method == "POST" for each in spent), sum(each.status == 429 for each in spent)
    return Result(*waits_after(played, arrivals), len(spent) / len(played), posts / len(played), refused)


def waits_after(played: list[tuple[LiveTable, Move, float]], arrivals: Arrivals) -> tuple[float, float]:
    """The times within which 95% of the next hands, and of the boards, arrived."""
    hands, boards = [], []
    for table, move, due in played:
        boards.append(_first_showing(arrivals.boards[table.channel.id], move.number) - due)
        if move.number % SEATS == 0:
            hands += [_first_showing(arrivals.hands[person.id], move.decision + 1) - due for person in table.people]
    return _95th(hands), _95th(boards)


async def play(tables: list[LiveTable], way: str, count: int, rate: int) -> list[tuple[LiveTable, Move, float]]:
    """On schedule, whatever the bot does. The tables go on from where the last call left off."""
    start, played = time.monotonic(), []
    for number in range(count):
        await asyncio.sleep((due := start + number / rate) - time.monotonic())
        tables.append(table := tables.pop(0))
        move = next(table.future)
        person = table.people[move.seat - 1]
        if way == "taps":
            table.press(control_id("game", table.id, move.decision, PLAY, move.text), move.seat)
        elif way == "command":
            person.slash(table.channel, "psywar move", move=move.text)
        else:
            person.say(person.dm, move.text)
        played.append((table, move, due))
    return played


def _first_showing(shown: list[tuple[int, float]], stage: int) -> float:
    return next((at for reached, at in shown if reached >= stage), inf)


def _95th(waits: list[float]) -> float:
    return sorted(waits)[len(waits) * 95 // 100]


def in_seconds(wait: float) -> str:
    return f"{wait:.1f} s" if wait < inf else f"over {BOARD_TARGET + 2} s"
