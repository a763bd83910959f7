"""The operator's report, as tables for people, as JSON or as CSV."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from pydantic import JsonValue
from rich import box
from rich.table import Table
from rich.text import Text

from bot.reports.groups import FAIR, FUN, MOVES, QUIT, Figure, Group
from bot.simulation.estimates import Estimate
from bot.ui.text import spreadsheet_text
from rules.core.options import typed_form
from rules.core.words import counted

SETUP_COLUMNS = ("game", "rules_version", "ruleset", "changes", "variants", "players", "unequal", "voted_on", "games")
FIGURE_COLUMNS = ("figure", "sample", "too_few", *Estimate._fields)
COMPUTER_COLUMNS = tuple(f"computers_{name}" for name in ("games", "same_rules", *Estimate._fields))
LABELS = {FUN: "found it fun", FAIR: "found it fair", QUIT: "somebody quit", MOVES: "moves each"}


def as_json(group: Group) -> dict[str, JsonValue]:
    figures: dict[str, JsonValue] = {
        figure.name: {
            "sample": figure.sample,
            "too_few": figure.is_too_few,
            "people": _rounded(figure.people) or None,
            "computers": _rounded(figure.computers) or None,
        }
        for figure in group.figures
    }
    return _setup(group) | {"computers": _computers(group) or None, "figures": figures, "comments": [*group.comments]}


def write_csv(groups: Sequence[Group], file: TextIO, *, comments: bool) -> None:
    """Writes a line for each figure of each group, or else for each comment."""
    columns = ["comment"] if comments else [*FIGURE_COLUMNS, *COMPUTER_COLUMNS]
    writer = csv.DictWriter(file, [*SETUP_COLUMNS, *columns], lineterminator="\n")
    writer.writeheader()
    for group in groups:
        setup = _setup(group) | {"changes": _changes(group)}
        rows: Iterable[dict[str, JsonValue]] = (
            ({"comment": text} for text in group.comments) if comments else _figure_rows(group)
        )
        writer.writerows({key: _cell(value) for key, value in (setup | row).items()} for row in rows)


def heading(group: Group) -> Text:
    setup = group.setup
    parts = [
        setup.rules.title if setup.is_current else f"{setup.rules.title} (version {setup.rules_version})",
        setup.ruleset,
        _changes(group),
        " or ".join(f"“{name}”" for name in group.variants),
        counted(setup.players, "player") if setup.players else "a whole channel",
        "unequal players" if setup.is_unequal else "",
        "changed during play" if setup.was_voted_on else "",
    ]
    return Text(f"{', '.join(filter(None, parts))}: {counted(group.games, 'game')}", "bold")


def as_table(group: Group) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False)
    computers = f"Computers ({group.computers.games:,})" if group.computers else "Computers"
    if group.computers and not group.setup.is_plain:
        computers += "\nwithout the changes"
    for title in "People", "From", computers:
        table.add_column(title, justify="right")
    for figure in group.figures:
        sample = f"{figure.sample:,}{' (too few)' if figure.is_too_few else ''}"
        label = LABELS.get(figure.name, figure.name)
        table.add_row(label, _written(figure, figure.people), sample, _written(figure, figure.computers))
    return table


def _setup(group: Group) -> dict[str, JsonValue]:
    setup = group.setup
    rules: list[JsonValue] = [setup.game, setup.rules_version, setup.ruleset, json.loads(setup.changes)]
    table: list[JsonValue] = [[*group.variants], setup.players, setup.is_unequal, setup.was_voted_on, group.games]
    return dict(zip(SETUP_COLUMNS, rules + table, strict=True))


def _computers(group: Group) -> dict[str, JsonValue]:
    return {"games": group.computers.games, "same_rules": group.setup.is_plain} if group.computers else {}


def _changes(group: Group) -> str:
    return " ".join(f"{key}={typed_form(value)}" for key, value in json.loads(group.setup.changes).items())


def _figure_rows(group: Group) -> Iterator[dict[str, JsonValue]]:
    for figure in group.figures:
        theirs = _computers(group) | _rounded(figure.computers) if figure.computers else {}
        yield {
            "figure": figure.name,
            "sample": figure.sample,
            "too_few": figure.is_too_few,
            **_rounded(figure.people),
            **{f"computers_{key}": value for key, value in theirs.items()},
        }


def _rounded(estimate: Estimate | None) -> dict[str, JsonValue]:
    return estimate.as_json() if estimate else {}


def _written(figure: Figure, estimate: Estimate | None) -> str:
    if not estimate:
        return "–"
    return estimate.as_number() if figure.name == MOVES else estimate.as_percent()


def _cell(value: JsonValue) -> str:
    return spreadsheet_text(typed_form(value)) if isinstance(value, str | list) else typed_form(value)
