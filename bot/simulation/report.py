"""A tally as JSON, or as a table for people."""

from collections.abc import Iterator, Sequence
from statistics import median

from pydantic import JsonValue
from rich import box
from rich.table import Table
from rich.text import Text

from bot.simulation.estimates import mean, proportion
from bot.simulation.tally import Standing, Tally
from rules.core.options import typed_form


def summary(tally: Tally) -> dict[str, JsonValue]:
    series, lengths = tally.series, tally.lengths

    def figures(standing: Standing) -> dict[str, JsonValue]:
        return {
            "wins": standing.wins,
            "win_rate": proportion(standing.wins, tally.games).as_json(),
            "share": proportion(standing.points, tally.games).as_json(),
        }

    return {
        "game": series.game,
        "options": series.options.values(),
        "seed": series.seed,
        "games": tally.games,
        "draws": tally.draws,
        "players": [{"level": level, **figures(one)} for level, one in zip(series.levels, tally.players, strict=True)],
        "seats": [{"seat": seat, **figures(one)} for seat, one in enumerate(tally.seats, 1)],
        "moves": {"mean": mean(lengths).as_json(), "median": median(lengths), "most": max(lengths)},
        "endings": dict(tally.endings.most_common()),
    }


def comparison(tallies: Sequence[Tally], keys: Sequence[str]) -> Table:
    """Tallies side by side, each headed by its values of the options `keys`."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, show_header=bool(keys))
    table.add_column(overflow="fold")
    for tally in tallies:
        values = tally.series.options.values()
        heading = "\n".join(f"{key}={typed_form(values[key])}" for key in keys)
        table.add_column(Text(heading), justify="right", overflow="fold")
    for title, rows in _sections(tallies):
        table.add_row(Text(title, "bold"))
        for label, *cells in rows:
            table.add_row(Text(f"  {label}"), *cells)
    return table


def _sections(tallies: Sequence[Tally]) -> Iterator[tuple[str, list[list[str]]]]:
    games, names = tallies[0].games, tallies[0].series.player_names()
    by_player = list(zip(names, zip(*(tally.players for tally in tallies), strict=True), strict=True))
    by_seat = list(enumerate(zip(*(tally.seats for tally in tallies), strict=True), 1))

    def rates(label: str, counts: Iterator[float]) -> list[str]:
        return [label, *(proportion(count, games).as_percent() for count in counts)]

    yield "Wins by player", [rates(name, (one.wins for one in row)) for name, row in by_player]
    yield "Share of points", [rates(name, (one.points for one in row)) for name, row in by_player]
    yield "Wins by seat", [rates(f"seat {seat}", (one.wins for one in row)) for seat, row in by_seat]
    reasons = dict.fromkeys(reason for tally in tallies for reason, _ in tally.endings.most_common())
    endings = [rates(reason, (tally.endings[reason] for tally in tallies)) for reason in reasons]
    yield "Draws", [rates("of any kind", (tally.draws for tally in tallies))]
    yield "How games ended", endings
    yield (
        "Length in moves",
        [
            ["mean", *(mean(tally.lengths).as_number() for tally in tallies)],
            ["shortest to longest", *(f"{min(tally.lengths):,} to {max(tally.lengths):,}" for tally in tallies)],
        ],
    )
