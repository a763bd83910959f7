"""A lesson as data, and playing it on the real rules. The learner always has seat 1."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Generic, NamedTuple, TypeAlias

from pydantic import JsonValue

from rules.core.chance import Chance
from rules.core.game import AnyGame, ViewT
from rules.core.i18n import ENGLISH, tr, using_language
from rules.core.match import Match
from rules.core.names import Names, Seat
from rules.core.refusals import Refusal
from rules.core.rulesets import ORIGINAL, ruleset_options

LEARNER = 1

Moves: TypeAlias = Sequence[tuple[Seat, str]]


@dataclass(frozen=True, kw_only=True)
class LessonStep(Generic[ViewT]):
    """This is one idea, and a move for the learner to find.

    Mark each text with `N_`. Give moves in their stored form, and never name a button.
    """

    task: str
    """The idea and what to look for, in a sentence or two."""
    answers: Sequence[str]
    """The moves that are right. Later steps go on from the first."""
    praise: str
    hint: str
    """Why a wrong move is worse, unless `mistakes` says."""
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """Why each of these moves is worse."""
    goal: Callable[[ViewT], bool] | None = None
    """Where right moves are too many to list, this judges the learner's view after the replies."""
    before: Moves = ()
    """What is played before the learner is asked."""
    replies: Moves = ()
    """What is played after the learner's move, and shown with it."""
    restarts: bool = False
    """Whether `before` is played from the start of a new game, and not from the last step."""
    messages: Sequence[str] = ()
    """Where a move is said and not pressed, these are offered. Then `answers` and `mistakes` quote them."""


class Attempt(NamedTuple):
    """This is what came of a learner's move."""

    comment: str
    solved: Match | None = None
    """The game after a right move and its replies."""


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[ViewT]):
    """This teaches a game in a few steps, with fixed cards and dice, so that a step's number gives its position."""

    steps: Sequence[LessonStep[ViewT]]
    seats: int = 2
    ruleset: str = ORIGINAL
    options: Mapping[str, JsonValue] = field(default_factory=dict)
    draws: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The first items of each stream, as in a record."""

    def position(self, rules: type[AnyGame], index: int) -> Match:
        """Returns the game as it stands when the learner is asked for a step's move. Steps count from 0."""
        moves: list[tuple[Seat, str]] = []
        for step in self.steps[:index]:
            moves = [*(() if step.restarts else moves), *step.before, (LEARNER, step.answers[0]), *step.replies]
        step = self.steps[index]
        options = rules.options_model.read(ruleset_options(rules, self.ruleset) | dict(self.options))
        match = Match(rules, options, self.seats, Chance(fixed=self.draws))
        self._play(match, [*(() if step.restarts else moves), *step.before])
        return match

    def attempt(self, rules: type[AnyGame], index: int, move: str, names: Names) -> Attempt:
        """Judges a move. Raises a `Refusal` if the rules forbid it."""
        step, match = self.steps[index], self.position(rules, index)
        if move in step.messages and move not in step.answers:  # It may be one that the rules do not even hear.
            return Attempt(tr(step.mistakes.get(move, step.hint)))
        stored = match.play(LEARNER, move, names, lambda _: match.game.check_live_move(move, inf)).entry.text
        wrong = Attempt(tr(step.mistakes.get(stored, step.hint)))
        is_listed = move in step.answers or stored in step.answers
        try:
            self._play(match, step.replies)
        except Refusal:  # The replies were written for the right move.
            return wrong
        is_right = is_listed or (step.goal and step.goal(match.game.view(LEARNER)))
        return Attempt(tr(step.praise), match) if is_right else wrong

    def _play(self, match: Match, moves: Moves) -> None:
        with using_language(ENGLISH):
            for seat, text in moves:
                match.play(seat, text, Names.numbered(self.seats))


AnyLesson: TypeAlias = Lesson[Any]
