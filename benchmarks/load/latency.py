"""Ten thousand live tables: how soon a move is acknowledged, with and without Discord's rate limits."""

import time
from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random
from statistics import median

from benchmarks.load.report import ms, row
from benchmarks.load.rig import BARE, Rig, Setup, flat_out, new_rig, steadily
from benchmarks.load.scripts import under_way
from benchmarks.load.seeding import LiveTable

TABLES = 10_000
RUNS, RUN_SECONDS = 3, 15
WARM_UP = 100
"""Moves that are not timed, in which connections open and the parts of pictures are first drawn."""
SECONDS_UNDER_LIMITS, BARE_SECONDS = 20, 4

TEXT_GAMES = ("elementism", "never", "psywar")
PICTURE_GAMES = ("life", "othello", "poker")


async def without_pictures(setup: Setup) -> None:
    await _measure(setup, TEXT_GAMES, setup.rate, f"{setup.rate} moves a second")


async def with_pictures(setup: Setup) -> None:
    await _measure(setup, PICTURE_GAMES, setup.rate // 2, f"{setup.rate // 2} moves a second with pictures")


async def _measure(setup: Setup, games: Sequence[str], rate: int, work: str) -> None:
    async with new_rig(setup) as rig:
        tables = await rig.seed(list(chain(*map(under_way, games))), int(TABLES * setup.scale))
        Random(1).shuffle(tables)
        await _limits_off(rig, tables, turns := cycle(tables), rate, work)
        await _limits_on(rig, turns, rate, work)


async def _limits_off(rig: Rig, tables: list[LiveTable], turns: Iterator[LiveTable], rate: int, work: str) -> None:
    async with rig.running(BARE) as bots:
        bare_start = (await tables[0].load()).latency
        presses = [table.load for table in tables[: int(rate * BARE_SECONDS * rig.setup.scale)]]
        bare, bare_memory = _percentile_99(await steadily(presses, rate)), bots.megabytes()

    launched, before, moves = time.monotonic(), await rig.stored_moves(), int(rate * RUN_SECONDS * rig.setup.scale)
    async with rig.running() as bots:
        first = await next(turns).move()
        await flat_out(table.move for table in islice(turns, WARM_UP))
        await rig.drained()
        gentle = await steadily([table.move for table in islice(turns, moves // 4)], rate / 2)
        runs = [await steadily([table.move for table in islice(turns, moves)], rate) for _ in range(RUNS)]
        backlog = await rig.backlog()
        await rig.drained()
        memory = bots.megabytes()
        assert await rig.stored_moves() - before == 1 + WARM_UP + len(gentle) + RUNS * moves, (
            "Some moves did not count."
        )
        await flat_out(table.load for table in tables[RUNS * moves :])
        memory = max(memory, bots.megabytes())

    slowest = [_percentile_99(run) for run in runs]
    figure = f"{ms(median(slowest))} (runs: {', '.join(map(ms, slowest))}; half within {ms(median(chain(*runs)))})"
    row(f"{work}: 99% acknowledged within", figure, ms(bare), "100 ms", met=median(slowest) <= 0.1)
    row("… slowest answer, and tables left to deliver", f"{ms(max(chain(*runs)))}; {backlog:,}")
    row(f"… 99% at {rate // 2} moves a second", ms(_percentile_99(gentle)))
    row(
        "… memory, once every table has been used",
        f"{memory:.0f} MB",
        f"{bare_memory:.0f} MB",
        "200 MB",
        met=memory < 200,
    )
    figure = f"{ms(first.latency)} ({first.answered_at - launched:.1f} s after launch)"
    row("… first move answered after the gateway's ready", figure, ms(bare_start), "3 s", met=first.latency <= 3)


async def _limits_on(rig: Rig, turns: Iterator[LiveTable], rate: int, work: str) -> None:
    discord, moves = rig.discord, int(rate * SECONDS_UNDER_LIMITS * rig.setup.scale)
    async with rig.running(limits=True) as bots:
        await next(turns).load()
        discord.tally.clear()
        slowest = max(await steadily([table.move for table in islice(turns, moves)], rate))
        backlog, memory = await rig.backlog(), bots.megabytes()
    limited = {
        key: count for key, count in discord.tally.items() if not key[1].startswith(("/interactions", "/webhooks"))
    }
    refused, asked = sum(count for (*_, status), count in limited.items() if status == 429), sum(limited.values())
    row("… under Discord's limits: slowest answer", ms(slowest), "", "3 s", met=slowest <= 3)
    row("… 429s", f"{refused} of {asked:,} requests", "", "under 1%", met=refused < asked / 100)
    figure = f"{backlog:,} tables after {moves:,} moves, in {memory:.0f} MB"
    row("… backlog", figure, "", "bounded", met=backlog <= TABLES)


def _percentile_99(latencies: list[float]) -> float:
    return sorted(latencies)[len(latencies) * 99 // 100]
