"""What a move, or a line of chat, costs in CPU time."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from statistics import mean
from typing import TypeAlias

from benchmarks.load.counted import ACCESS
from benchmarks.load.latency import TABLES, TEXT_GAMES
from benchmarks.load.release import COMMIT
from benchmarks.load.report import ms, row
from benchmarks.load.rig import BARE, COUNTED, Bots, Rig, Setup, flat_out, new_rig, steadily
from benchmarks.load.scripts import Script, stand_off, under_way
from benchmarks.load.seeding import LiveTable
from rules.core.catalog import find_game
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.fake_discord.world import Channel
from tests.wire.process import until

MOVES = 900
SHORT_GAME = 27
PLAYING = 100
"""Of the tables, those at which moves are timed. So many long games fit the cache."""
TURNS = 6
LOCALES = {"Spanish": "es-ES", "Japanese": "ja"}
LINES, LINES_AT_ONCE = 5000, 100
"""In each turn."""
CHAT = "Has anybody here seen my umbrella? I left it by the door on Tuesday, next to Bob's bicycle."

Measure: TypeAlias = Callable[[], Awaitable[float]]


async def of_a_move(setup: Setup) -> None:
    costs = await _side_by_side(setup, released=True)
    _compare("CPU for a move", costs, f"at {COMMIT}", 1.25)


async def of_translating(setup: Setup) -> None:
    for language, locale in LOCALES.items():
        _compare(f"CPU for a move in {language}", await _side_by_side(setup, locale=locale), "in English", 1.1)


async def _side_by_side(
    setup: Setup, *, locale: str | None = None, released: bool = False
) -> dict[str, tuple[float, float]]:
    """Returns each game's cost of a move in `locale`, and in English on a second bot, which may be `released`."""
    count, costs = int(MOVES * setup.scale), {}
    async with new_rig(setup) as rig, new_rig(setup) as other_rig:
        seeded = {
            game: (
                await rig.seed(under_way(game), count // 3, locale),
                await other_rig.seed(under_way(game), count // 3),
            )
            for game in TEXT_GAMES
        }
        async with rig.running() as bots, other_rig.running(released=released) as other_bots:
            for game, (tables, other_tables) in seeded.items():
                await flat_out(table.load for table in [*tables, *other_tables])
                costs[f"… {find_game(game).title}"] = await _by_turns(
                    _slices(rig, bots, cycle(table.move for table in tables), count),
                    _slices(other_rig, other_bots, cycle(table.move for table in other_tables), count),
                )
    return costs


def _compare(title: str, costs: dict[str, tuple[float, float]], against: str, most: float) -> None:
    overall = mean(cost for cost, _ in costs.values()), mean(other for _, other in costs.values())
    for work, (cost, other) in ({title: overall} | costs).items():
        row(work, f"{ms(cost)}, {cost / other:.2f}×", f"{ms(other)} {against}", f"{most}×", met=cost <= most * other)


async def at_ten_times_the_size(setup: Setup) -> None:
    """The four bots run at once, so that whatever else the machine is doing weighs on them alike."""
    few = int(TABLES * setup.scale) // 10
    short, long = stand_off(SHORT_GAME), stand_off(10 * SHORT_GAME)
    sizes = [(short, few), (short, 10 * few), (long, min(few, PLAYING)), (short, few, False)]
    loaded = asyncio.Barrier(len(sizes))

    async def measure(scripts: Sequence[Script], count: int, is_loaded: bool = True) -> float:
        async with new_rig(setup) as rig:
            tables = await rig.seed(scripts, count)
            playing = tables[:: max(1, count // PLAYING)] if is_loaded else tables
            await loaded.wait()
            async with rig.running() as bots:
                if is_loaded:
                    await flat_out(table.load for table in [*tables, *playing])
                await loaded.wait()
                return await _cpu_for_each(
                    rig, bots, [table.move for table in islice(cycle(playing), few)], setup.rate / len(sizes)
                )

    usual, more_tables, more_moves, unloaded = await asyncio.gather(*(measure(*size) for size in sizes))
    for work, cost in {
        f"CPU for a move, with {10 * few:,} tables against {few:,}": more_tables,
        f"CPU for move {10 * SHORT_GAME} against move {SHORT_GAME}": more_moves,
    }.items():
        row(work, f"{ms(cost)} against {ms(usual)}, {cost / usual:.2f}×", "", "1.2×", met=cost <= 1.2 * usual)
    row("CPU for a move at a table that must be loaded first", f"{ms(unloaded)}, {unloaded / usual:.2f}×")


async def of_chat(setup: Setup) -> None:
    async with new_rig(setup) as rig, new_rig(setup) as bare_rig:
        (other,), (kodo,) = await rig.seed(under_way("never"), 1), await rig.seed(under_way("kodo"), 1)
        empty, (bare_table,) = rig.discord.add_channel(other.channel.guild), await bare_rig.seed(under_way("never"), 1)
        async with rig.running(COUNTED) as bots, bare_rig.running(BARE) as bare_bots:
            await until(lambda: any("/messages" in route for _, route, _ in rig.discord.tally), "Kodo to catch up")
            await asyncio.sleep(0.5)
            for work, table, channel, target in [
                ("CPU for chat in a channel with no table", other, empty, 1.2),
                ("… with a table, but not of Kodo", other, other.channel, 1.2),
                ("… with Kodo, but no keyword", kodo, kodo.channel, 2),
            ]:
                await _press_nothing(table)  # A person's first press reads their language.
                before = _accesses(bots)
                cost, bare = await _by_turns(
                    partial(_cpu_for_chat, bots, table, channel),
                    partial(_cpu_for_chat, bare_bots, bare_table, bare_table.channel),
                )
                accesses = _accesses(bots) - before
                figure = f"{cost * 1e6:.0f} µs, {cost / bare:.2f}×; {accesses} database calls"
                is_met = cost <= target * bare and not accesses
                row(work, figure, f"{bare * 1e6:.0f} µs", f"{target}×; none", met=is_met)


async def _by_turns(ours: Measure, other: Measure) -> tuple[float, float]:
    """A shared machine's speed drifts within seconds, so the two bots are measured in short turns."""
    turns = [(await ours(), await other()) for _ in range(TURNS)]
    return mean(cost for cost, _ in turns), mean(cost for _, cost in turns)


def _slices(rig: Rig, bots: Bots, actions: Iterator[Callable[[], Interaction]], count: int) -> Measure:
    return lambda: _cpu_for_each(rig, bots, list(islice(actions, count // TURNS)), rig.setup.rate)


async def _cpu_for_each(rig: Rig, bots: Bots, actions: list[Callable[[], Interaction]], rate: float) -> float:
    """Until all that follows from them has been delivered."""
    stored, before = await rig.stored_moves(), bots.cpu_seconds()
    await steadily(actions, rate)
    await rig.drained()
    assert await rig.stored_moves() - stored == len(actions), "Some moves did not count."
    return (bots.cpu_seconds() - before) / len(actions)


async def _cpu_for_chat(bots: Bots, table: LiveTable, channel: Channel) -> float:
    """Events are taken in order, so the answer to a press shows that the chat before it has been heard."""
    await _press_nothing(table)
    before = bots.cpu_seconds()
    for _ in range(LINES // LINES_AT_ONCE):
        for _ in range(LINES_AT_ONCE):
            table.people[0].say(channel, CHAT)
        await asyncio.sleep(0.01)
    await _press_nothing(table)
    return (bots.cpu_seconds() - before) / LINES


async def _press_nothing(table: LiveTable) -> None:
    await table.people[0].press(next(iter(table.channel.messages.values())), {"type": 2, "custom_id": "nothing"})


def _accesses(bots: Bots) -> int:
    return sum(bot.output.count(ACCESS) for bot in bots.processes)
