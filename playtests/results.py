"""What was measured. It is kept beside the code, so that one game can be measured again without the others."""

import platform
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol, Self, TypeAlias

from pydantic import BaseModel

from bot.simulation.estimates import Estimate, mean_from_sums, proportion


class Sample(NamedTuple):
    size: int
    total: float
    squares: float
    most: float

    @classmethod
    def of(cls, values: list[float]) -> Self:
        figures = sum(values), sum(value * value for value in values), max(values)
        return cls(len(values), *(round(figure, 4) for figure in figures))

    @property
    def rate(self) -> Estimate:
        """Of values from 0 to 1."""
        return proportion(self.total, self.size)

    @property
    def mean(self) -> Estimate:
        return mean_from_sums(self.size, self.total, self.squares)


Figures: TypeAlias = dict[str, Sample]


class Experiment(Protocol):
    @property
    def game(self) -> str: ...

    @property
    def name(self) -> str:
        """Spells out the set-up, so that the figures of an earlier one are not taken for its own."""

    def measure(self, jobs: int) -> Figures: ...


class Measured(BaseModel):
    """One game's figures for one page."""

    machine: str
    experiments: dict[str, Figures] = {}

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = self.model_dump_json().replace(']},"', ']},\n"').replace('"experiments":{', '"experiments":{\n')
        path.write_text(f"{lines}\n", encoding="utf-8")


class Results:
    def __init__(self, by_game: Mapping[str, Measured]) -> None:
        self.by_game = dict(by_game)

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls({path.stem: Measured.model_validate_json(path.read_bytes()) for path in folder.glob("*.json")})

    def __contains__(self, experiment: Experiment) -> bool:
        return experiment.game in self.by_game and experiment.name in self.by_game[experiment.game].experiments

    def __getitem__(self, experiment: Experiment) -> Figures:
        return self.by_game[experiment.game].experiments[experiment.name]

    def cost(self, experiments: Iterable[Experiment]) -> str:
        seconds = sum(self[experiment]["seconds"].total for experiment in set(experiments))
        machines = "; ".join(sorted({measured.machine for measured in self.by_game.values()}))
        return f"Measuring took {seconds / 60:.0f} minutes of processor time ({machines})."


def this_machine() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{processor}, Python {platform.python_version()}"
