"""What the whole table sees happen."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Names, Seat
from rules.never.hints import shown
from rules.never.moves import Answer, Statement, Tally

LABELS = {
    # Translators: heads those who have done the thing.
    Answer.HAVE: N_("Have"),
    # Translators: heads those who have not done the thing.
    Answer.HAVENT: N_("Haven’t"),
    Answer.ABSTAIN: N_("Abstained"),
}


@dataclass(frozen=True, slots=True)
class Stated(Event):
    """This event gives the speaker's statement."""

    number: int
    """Counts the game's statements from 1."""
    speaker: Seat
    statement: Statement

    def tell(self, names: Names) -> str:
        return tr("{name} said: “{statement}”", name=names[self.speaker], statement=names.quote(shown(self.statement)))


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    """This event says that the speaker passed their turn."""

    seat: Seat

    def tell(self, names: Names) -> str:
        if names.is_you(self.seat):
            return tr("You skipped a turn.")
        return tr("{name} skipped a turn.", name=names[self.seat])


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """This event gives the answers to a statement, and says whether they make a pledge."""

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
        sentences = [
            # Translators: an answer, and those who gave it or their number.
            tr("{answer}: {who}.", answer=tr(LABELS[answer]), who=names.join(seats) or count)
            for answer, count, seats in self.groups()
        ]
        sentences.append(
            ngettext("{name} scores {n} point.", "{name} scores {n} points.", self.tally.have, name=speaker)
        )
        if self.pledge_days:
            sentences.append(
                ngettext(
                    "{name} takes a pledge to do it within {n} day.",
                    "{name} takes a pledge to do it within {n} days.",
                    self.pledge_days,
                    name=speaker,
                )
            )
        return " ".join(sentences)
