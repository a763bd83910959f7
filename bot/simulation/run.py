"""Plays the games that `huzzah simulate` was asked for, and shows how far it has got."""

import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.simulation.parallel import play_all
from bot.simulation.tally import Tally, result_of
from rules.core.simulation import Series


def run(compared: Sequence[Series], games: int, jobs: int, records: Path | None) -> list[Tally]:
    if records:
        records.mkdir(parents=True, exist_ok=True)
    tallies = [Tally(series) for series in compared]
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    done, total = 0, games * len(tallies)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=total)
        for tally in tallies:
            for result in play_all(partial(result_of, tally.series, with_record=bool(records)), games, jobs):
                tally.add(result)
                done += 1
                if records and result.record:
                    _keep(records, f"{tally.series.game}-{done:0{len(str(total))}}", result.record)
                bar.advance(task)
    return tallies


def _keep(folder: Path, stem: str, record: str) -> None:
    # With its checksum in its name, a game does not overwrite another run's.
    content = record.encode()
    (folder / f"{stem}-{zlib.crc32(content):08x}.json").write_bytes(content)
