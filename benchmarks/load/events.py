"""How long an event takes to pair a round, and to seat one under Discord's limits while other servers play."""

import asyncio
import time
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.load.report import ms, row
from benchmarks.load.rig import Setup, flat_out, new_rig
from benchmarks.load.scripts import stand_off
from benchmarks.load.waits import BOARD_TARGET, HAND_TARGET, LATENCY, SEATS, Arrivals, in_seconds, play, waits_after
from cogs.common.events.pairing import Field, Format, GameNight, Knockout, League, Pairing, Swiss, TableSizes
from tests.wire.events import SwissPlayers
from tests.wire.fake_discord.world import Message
from tests.wire.players import settled
from tests.wire.process import eventually

PAIRED, ROUNDS, PAIRING_TARGET = 256, 12, 1
SEATED, SEATING_TARGET = 64, 30
OTHER_TABLES, OTHER_RATE = 50, 15
FORMATS: dict[str, Format] = {
    "Swiss": Swiss(ROUNDS),
    "game night": GameNight((TableSizes(2, 2, 2), TableSizes(2, 8, 4), TableSizes(2, 10, 6)) * (ROUNDS // 3)),
    "league": League(),
    "knockout": Knockout(),
}


async def measure(setup: Setup) -> None:
    for name, event in FORMATS.items():
        slowest = _slowest_pairing(event)
        work = f"Pairing {PAIRED} entrants, CPU time of the slowest round: {name}"
        row(work, ms(slowest), "", f"{PAIRING_TARGET} s", met=slowest < PAIRING_TARGET)
    await _seat(setup)


def _slowest_pairing(event: Format) -> float:
    random, field, past, slowest = Random(1), Field.of(range(PAIRED)), [], 0.0
    while len(past) < (PAIRED if isinstance(event, League) else ROUNDS):
        began = time.process_time()
        paired = event.next_round(field, past)
        slowest = max(slowest, time.process_time() - began)
        if not paired:
            break
        results = (Pairing(t.seats, frozenset(random.sample(t.seats, random.random() < 0.9))) for t in paired.tables)
        past.append(replace(paired, tables=tuple(results)))
    return slowest


async def _seat(setup: Setup) -> None:
    async with new_rig(setup) as rig:
        discord, arrivals = rig.discord, Arrivals()
        others = await rig.seed(stand_off(SEATS), OTHER_TABLES)
        players = SwissPlayers(discord, rig.database, discord.add_channel(discord.add_guild()), SEATED)
        boards: dict[int, float] = {}
        calls: dict[int, float] = {}

        def note(message: Message) -> None:
            if message.channel.guild is players.channel.guild and not message.only_for:
                if message.control("More"):
                    boards.setdefault(message.id, time.monotonic())
                for person in players.people:
                    if f"<@{person.id}>" in message.content:
                        calls.setdefault(person.id, time.monotonic())

        async def is_seated() -> bool:
            return len(boards) >= SEATED // 2 and len(calls) == SEATED

        async with rig.running(limits=True):
            await flat_out(table.load for table in others)
            await players.publish("othello", "in 9m")
            await players.sign_up()
            discord.latency = partial(Random(1).uniform, *LATENCY)
            discord.message_watchers.append(arrivals.note)
            await play(others, "taps", OTHER_TABLES * SEATS, OTHER_RATE)
            before = await play(others, "taps", OTHER_RATE * 15, OTHER_RATE)
            discord.message_watchers.append(note)
            began = time.monotonic()
            during, *_ = await asyncio.gather(
                play(others, "taps", OTHER_RATE * SEATING_TARGET, OTHER_RATE),
                settled(players.organise("event-do", "start")),
            )
            await play(others, "taps", OTHER_RATE * (BOARD_TARGET + 2), OTHER_RATE)
            await eventually(is_seated, "everybody to be seated")
            threads = sum(each.parent is players.channel for each in players.channel.guild.channels)
            refused = sum(count for (*_, status), count in discord.tally.items() if status == 429)

    seated = max(*boards.values(), *calls.values()) - began
    work = f"Seating {SEATED}: every board is posted and every player called within"
    row(work, in_seconds(seated), "", f"{SEATING_TARGET} s", met=seated <= SEATING_TARGET)
    row("… threads; 429s", f"{threads}; {refused}")
    works = f"… other servers, at {OTHER_RATE} moves a second: 95% of next hands within", "… and of their boards within"
    figures = waits_after(during, arrivals), waits_after(before, arrivals), (HAND_TARGET, BOARD_TARGET)
    for work, wait, usual, target in zip(works, *figures, strict=True):
        row(work, in_seconds(wait), f"{in_seconds(usual)} before it", f"{target} s", met=wait <= target)
