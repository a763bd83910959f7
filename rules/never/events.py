"""What the whole table sees happen."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.names import Names, Seat
from rules.core.words import counted
from rules.never.moves import Answer, Statement, Tally

LABELS = {Answer.HAVE: "Have", Answer.HAVENT: "Haven’t", Answer.ABSTAIN: "Abstained"}


@dataclass(frozen=True, slots=True)
class Stated(Event):
    number: int
    """Counts the game's statements from 1."""
    speaker: Seat
    statement: Statement

    def tell(self, names: Names) -> str:
        return f"{names[self.speaker]} said: “{names.quote(self.statement.sentence)}”"


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} skipped a turn."


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    stated: Stated
    tally: Tally
    answers: dict[Seat, Answer]
    """Empty at an anonymous table."""
    pledge_days: int | None
    """How long the speaker has, if the answers make a pledge."""

    def groups(self) -> list[tuple[Answer, int, list[Seat]]]:
        """Each answer that was given, by how many, and by whom if that may be known."""
        return [
            (answer, count, [seat for seat, given in self.answers.items() if given is answer])
            for answer, count in zip(Answer, self.tally, strict=True)
            if count
        ]

    def tell(self, names: Names) -> str:
        speaker = names[self.stated.speaker]
        sentences = [f"{LABELS[answer]}: {names.join(seats) or count}." for answer, count, seats in self.groups()]
        sentences.append(f"{speaker} scores {counted(self.tally.have, 'point')}.")
        if self.pledge_days:
            sentences.append(f"{speaker} takes a pledge to do it within {counted(self.pledge_days, 'day')}.")
        return " ".join(sentences)
