import asyncio
import os
import platform
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial

from benchmarks.load import cost, events, latency, requests, waits
from benchmarks.load.report import heading
from benchmarks.load.rig import Setup
from tests.postgres import PostgresServer, find_programs

PARTS = {
    "taps": partial(waits.measure, "taps"),
    "command": partial(waits.measure, "command"),
    "typed": partial(waits.measure, "typed DM"),
    "text": latency.without_pictures,
    "pictures": latency.with_pictures,
    "cpu": cost.of_a_move,
    "translation": cost.of_translating,
    "growth": cost.at_ten_times_the_size,
    "chat": cost.of_chat,
    "requests": requests.for_each_move,
    "events": events.measure,
}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.load")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--database", metavar="URL", help="a PostgreSQL server, in which it makes databases of its own")
    parser.add_argument(
        "--processes", type=int, default=1, help="bots, each with one shard; several start a PostgreSQL if given none"
    )
    parser.add_argument("--scale", type=float, default=1, help="0.1 for a quick look, with fewer tables and moves")
    parser.add_argument("--rate", type=int, default=Setup.rate, help="moves a second, and half that with pictures")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part called {', '.join(unknown)}")
    with ExitStack() as stack:
        server = arguments.database
        if arguments.processes > 1 and not server:
            if not find_programs():
                parser.error("several processes need PostgreSQL: install it, or give --database")
            server = stack.enter_context(PostgresServer(durable=True)).new_database()
        measure(Setup(server, arguments.processes, arguments.scale, arguments.rate), arguments.parts or list(PARTS))


def measure(setup: Setup, parts: list[str]) -> None:
    heading(
        f"{setup.processes} × huzzah run on {'PostgreSQL' if setup.server else 'SQLite'}; "
        f"Python {platform.python_version()}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
    )
    for part in parts:
        asyncio.run(PARTS[part](setup))


main()
