"""Keeps what was measured, and writes the table that opens docs/playtests.md."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from bot.reports.computers import STORED, Row
from bot.simulation.estimates import Estimate
from playtests.balance.rows import Finding, balances, findings
from playtests.pages import ROOT, between_marks
from playtests.trials import Trial
from playtests.wording import paragraph, table
from rules.core.catalog import find_game
from rules.core.rulesets import ruleset_names, ruleset_options
from rules.core.words import listed

COLUMNS = {
    "normal": "Seat 1 of two `normal`s",
    "hard": "Seat 1 of two `hard`s",
    "three": "Least even seat of three",
    "four": "Least even seat of four",
    "draws": "Draws",
    "moves": "Moves each",
    "out": "Out after one move",
    "skill": "`hard` against `easy`",
    "rote": "Best rote plan against `hard`",
    "alone": "Best Charm alone",
}
TARGETS = (
    "45–55% | 45–55% | 26–40% | 18–32% | 10% at most | 4–30 | under 10% | 65% at least | 50% at most | 75% at most"
)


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
    sets = {(game, name): measured(game, name, root) for game in balances() for name in ruleset_names(find_game(game))}
    lines = [[find_game(game).title, f"`{name}`", *_cells(rows)] for (game, name), rows in sets.items()]
    blocks = [table(["Game", "Rule set", *COLUMNS.values()], [["*Target*", "", TARGETS], *lines])]
    if known := [row for rows in sets.values() for row in rows.values() if row]:
        counts, seeds = [row.games for row in known], sorted({f"`{row.seed}`" for row in known})
        blocks.append(
            paragraph(
                f"Each figure is from {min(counts):,} to {max(counts):,} games, with the seed {listed(seeds, 'or')}."
            )
        )
    return between_marks(root / "docs" / "playtests.md", "balance", blocks)


def write_page(root: Path = ROOT) -> None:
    (root / "docs" / "playtests.md").write_text(page_text(root), encoding="utf-8")


def _cells(rows: Mapping[str, Row | None]) -> Iterator[str]:
    """Each cell shows the worst of its figures."""
    found: dict[str, list[Finding]] = {column: [] for column in COLUMNS}
    for name, row in rows.items():
        for finding in findings(name, row.figures if row else {}):
            found[finding.what if finding.what in COLUMNS else name.partition(":")[0]].append(finding)
    unmeasured = {name.partition(":")[0] for name, row in rows.items() if not row}
    for column, candidates in found.items():
        if column in unmeasured or not candidates:
            yield "?" if column in unmeasured or column in ("draws", "moves", "out") else "–"
            continue
        worst = candidates[0] if column in ("normal", "hard") else min(candidates, key=lambda one: one.margin)
        figure = f"**{worst}**" if worst.margin < 0 else str(worst)
        note = worst.what if column in ("three", "four") else worst.row.partition(":")[2]
        yield f"{figure}, {note}" if note else figure


def _read(game: str, root: Path) -> dict[str, Row]:
    path = _path(game, root)
    return STORED.validate_json(path.read_bytes()) if path.exists() else {}


def _path(game: str, root: Path) -> Path:
    return root / "playtests" / "measured" / "balance" / f"{game}.json"
