"""The one kind of move, and the ways in which what is said fails to count."""

from dataclasses import dataclass

from rules.core.refusals import Ignored
from rules.core.words import counted, excerpt


@dataclass(frozen=True, slots=True)
class Say:
    keyword: str

    def __str__(self) -> str:
        return self.keyword


class NoKeyword(Ignored):
    def __init__(self) -> None:
        super().__init__("That holds none of your keywords.")


class Unheard(Ignored):
    """The speaker has resigned, or is a bystander where those do not count."""


class TwiceRunning(Ignored):
    def __init__(self, keyword: str) -> None:
        super().__init__(f"{excerpt(keyword)} did not count: nobody scores twice running.")


class TooShort(Ignored):
    """The keyword was not in a sentence."""

    def __init__(self, words: int) -> None:
        super().__init__(f"A keyword counts only in a sentence of at least {counted(words, 'different word')}.")


class TooSoon(Ignored):
    """The speaker's cooldown has not ended."""

    def __init__(self, minutes: int) -> None:
        super().__init__(f"After a point, you must wait {counted(minutes, 'minute')} before you can score again.")


class Foul(Ignored):
    def __init__(self, run: tuple[str, ...]) -> None:
        repeated = "it" if len(run) == 1 else f"the run {' → '.join(run)}"
        super().__init__(f"“{run[-1]}” is a foul: {repeated} has been said before.")
        self.run = run
