"""The parts of the playtest page whose figures, charts and conclusions are written from results."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from playtests.charts import Chart
from playtests.results import Experiment, Measured, Results, this_machine

ROOT = Path(__file__).parent.parent
FILE = "docs/playtests.md"
BEGIN, END = "<!-- Written by `make {name}`: begin -->", "<!-- end -->"

Block: TypeAlias = str | Chart
"""A paragraph, heading or table of Markdown, or a chart."""


def between_marks(root: Path, name: str, blocks: Iterable[Block]) -> str:
    """Returns the page's text, with these blocks in place of the part that `make <name>` writes."""
    begin = BEGIN.format(name=name)
    before, rest = (root / FILE).read_text(encoding="utf-8").split(begin)
    return before + "\n\n".join([begin, *map(str, blocks), END]) + rest.partition(END)[2]


@dataclass(frozen=True)
class Part:
    """What `make <name>` measures and writes."""

    name: str
    experiments: Sequence[Experiment]
    blocks: Callable[[Results], Iterable[Block]]

    def results(self, root: Path = ROOT) -> Results:
        return Results.read(self._folder(root))

    def measure(self, game: str, jobs: int, *, only_new: bool = False, root: Path = ROOT) -> None:
        known, measured = self.results(root), Measured(machine=this_machine())
        for experiment in self.experiments:
            if experiment.game != game or experiment.name in measured.experiments:
                continue
            if only_new and experiment in known:
                measured.experiments[experiment.name] = known[experiment]
            else:
                print(f"{game}: {experiment.name}", flush=True)
                measured.experiments[experiment.name] = experiment.measure(jobs)
        if game not in known.by_game or measured.experiments != known.by_game[game].experiments:
            measured.write(self._folder(root) / f"{game}.json")

    def text(self, root: Path = ROOT) -> str:
        """The page as it should stand: what people wrote, with the measured part between its two marks."""
        results = self.results(root)
        blocks = [*self.blocks(results), results.cost(self.experiments)]
        return between_marks(root, self.name, blocks)

    def write(self, root: Path = ROOT) -> None:
        (root / FILE).write_text(self.text(root), encoding="utf-8")
        for block in self.blocks(self.results(root)):
            if isinstance(block, Chart):
                (root / "docs" / block.path).write_bytes(block.draw())

    def _folder(self, root: Path) -> Path:
        return root / "playtests" / "measured" / self.name
