"""The one kind of move, and the ways in which what is said fails to count."""

from dataclasses import dataclass

from rules.core.i18n import N_, ngettext, tr
from rules.core.refusals import Ignored
from rules.core.words import excerpt


@dataclass(frozen=True, slots=True)
class Say:
    """This move says one keyword. It keeps nothing else of the message."""

    keyword: str

    def __str__(self) -> str:
        return self.keyword


class NoKeyword(Ignored):
    """The text holds none of the speaker's keywords."""

    def __init__(self) -> None:
        super().__init__(tr("That holds none of your keywords."))


class Unheard(Ignored):
    """The speaker has resigned, or is a bystander where those do not count."""


class Miss(Ignored):
    """A keyword did not count. The reason is worded when it is read, since its readers may differ in language."""


class TwiceRunning(Miss):
    """The speaker also scored the last point."""

    def __init__(self, keyword: str) -> None:
        self.keyword = keyword

    def __str__(self) -> str:
        return tr("{keyword} did not count: nobody scores twice in a row.", keyword=excerpt(self.keyword))


class TooShort(Miss):
    """The keyword was not in a sentence."""

    def __init__(self, words: int) -> None:
        self.words = words

    def __str__(self) -> str:
        # Translators: in a script with no spaces between words, two different letters count as one word.
        return ngettext(
            "A keyword counts only in a sentence of at least {n} word.",
            "A keyword counts only in a sentence of at least {n} different words.",
            self.words,
        )


class TooSoon(Miss):
    """The speaker's cooldown has not ended."""

    def __init__(self, minutes: int) -> None:
        self.minutes = minutes

    def __str__(self) -> str:
        return ngettext(
            "After a point, you must wait {n} minute before you can score again.",
            "After a point, you must wait {n} minutes before you can score again.",
            self.minutes,
        )


class Foul(Miss):
    """The keyword would repeat a run."""

    def __init__(self, run: tuple[str, ...]) -> None:
        self.run = run

    def __str__(self) -> str:
        if len(self.run) == 1:
            message = N_("“{keyword}” is a foul: it has been said before.")
        else:
            message = N_("“{keyword}” is a foul: the run {run} has been said before.")
        return tr(message, keyword=self.run[-1], run=" → ".join(self.run))
