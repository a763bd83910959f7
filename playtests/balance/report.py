"""Keeps what was measured, and writes the table that opens docs/playtests.md."""

from collections.abc import Mapping
from pathlib import Path

from bot.reports.computers import STORED, Row
from bot.simulation.estimates import Estimate
from playtests.balance.rows import TARGETS, Finding, balances, findings
from playtests.pages import FILE, ROOT, between_marks
from playtests.trials import Trial
from playtests.wording import bullets, table
from rules.core.catalog import find_game
from rules.core.rulesets import ruleset_names, ruleset_options
from rules.core.words import listed

BELOW_THE_TABLE = ("out", "alone")
"""Few rule sets have anything to show in these."""


def save(ruleset: str, row: str, trial: Trial, figures: Mapping[str, Estimate], root: Path = ROOT) -> None:
    rounded = {what: Estimate(*(round(part, 4) for part in estimate)) for what, estimate in figures.items()}
    new = Row(options=dict(trial.options), seed=trial.seed, games=trial.games, figures=rounded)
    rows = {**_read(trial.game, root), f"{ruleset} {row}": new}
    lines = STORED.dump_json(dict(sorted(rows.items()))).decode().replace(']}},"', ']}},\n"')
    _path(trial.game, root).parent.mkdir(parents=True, exist_ok=True)
    _path(trial.game, root).write_text(f"{lines}\n", encoding="utf-8")


def measured(game: str, ruleset: str, root: Path = ROOT) -> dict[str, Row | None]:
    """Returns every row of a rule set. It is None unless it was measured with the options that the set now has."""
    stored, rows = _read(game, root), dict[str, Row | None]()
    for name, trial in balances()[game].trials(game, ruleset_options(find_game(game), ruleset), "").items():
        row = stored.get(f"{ruleset} {name}")
        rows[name] = row if row and row.options == trial.options else None
    return rows


def page_text(root: Path = ROOT) -> str:
    sets = {
        f"{find_game(game).title} `{name}`": measured(game, name, root)
        for game in balances()
        for name in ruleset_names(find_game(game))
    }
    cells = {label: _cells(rows) for label, rows in sets.items()}
    columns = {key: target for key, target in TARGETS.items() if key not in BELOW_THE_TABLE}
    lines = [[label, *(found.get(key, "–") for key in columns)] for label, found in cells.items()]
    targets = ["*Target*", *(target.in_words for target in columns.values())]
    blocks = [
        table(["Rules", *(target.heading for target in columns.values())], [targets, *lines]),
        bullets(_note(key, cells) for key in BELOW_THE_TABLE),
    ]
    if known := [row for rows in sets.values() for row in rows.values() if row]:
        counts, seeds = [row.games for row in known], listed(sorted({f"`{row.seed}`" for row in known}), "or")
        blocks.append(f"Each figure is from {min(counts):,} to {max(counts):,} games, with the seed {seeds}.")
    return between_marks(root, "balance", blocks)


def write_page(root: Path = ROOT) -> None:
    (root / FILE).write_text(page_text(root), encoding="utf-8")


def _cells(rows: Mapping[str, Row | None]) -> dict[str, str]:
    """Returns the worst figure in each column, or a question mark if one of its rows is not measured."""
    found = [finding for name, row in rows.items() if row for finding in findings(name, row.figures)]
    columns = {one.column for one in found}
    cells = {column: _worst([one for one in found if one.column == column]) for column in columns}
    return cells | {name.partition(":")[0]: "?" for name, row in rows.items() if not row}


def _worst(found: list[Finding]) -> str:
    column = found[0].column
    worst = found[0] if column in ("normal", "hard") else min(found, key=lambda one: one.margin)
    figure = f"**{worst}**" if worst.margin < 0 else str(worst)
    note = worst.what if column in ("three", "four") else worst.row.partition(":")[2]
    return f"{figure}, {note}" if note else figure


def _note(column: str, cells: Mapping[str, Mapping[str, str]]) -> str:
    figures = {label: found[column] for label, found in cells.items() if column in found}
    told = [f"{label} has {figure}." for label, figure in figures.items() if not figure.startswith("0%")]
    rest = ["All others have 0%."] if len(told) < len(figures) else []
    return " ".join([f"{TARGETS[column].heading} (target: {TARGETS[column].in_words}):", *told, *rest])


def _read(game: str, root: Path) -> dict[str, Row]:
    path = _path(game, root)
    return STORED.validate_json(path.read_bytes()) if path.exists() else {}


def _path(game: str, root: Path) -> Path:
    return root / "playtests" / "measured" / "balance" / f"{game}.json"
