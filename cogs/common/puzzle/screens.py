"""A puzzle's task, its explanation, the line to share, and the daily post."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.ui.practice import practice_scene
from bot.ui.scene import Scene
from bot.ui.screen import Beside, Button, Parts, Picture, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import countdown, lines, mentions, small
from cogs.common.game_choices import all_games_button, computer_button
from cogs.common.puzzle.supply import end_of
from data.puzzles import Attempt, Solver
from rules.core.daily import HARDEST, miners
from rules.core.game import View
from rules.core.i18n import ngettext, pgettext, tr
from rules.core.names import Names
from rules.core.puzzle import Puzzle

TRIES = 3
MOST_SOLVERS_NAMED = 10


@dataclass(frozen=True, slots=True)
class Daily:
    """This joins a day's puzzle to its game's screens."""

    day: date
    puzzle: Puzzle
    screens: AnyScreens

    @property
    def facts(self) -> str:
        # Translators: how hard a puzzle is. It rises through the week.
        level = tr("level {level}/{hardest}", level=self.puzzle.level, hardest=HARDEST)
        return f"{self.screens.heading} · {level}"

    def scene(self, solver: str, draft: str = "") -> Scene[View]:
        """It has no news, since the moves that led here are no part of the puzzle."""
        seat = self.puzzle.seat
        names = Names([solver if each == seat else tr("Opponent") for each in (1, 2)])
        control = control_id("puzzle-press", self.day.toordinal())
        return replace(practice_scene(self.puzzle.position(), seat, names, control, draft), happenings=())


def is_finished(attempt: Attempt) -> bool:
    return attempt.solved_at is not None or len(attempt.tries) >= TRIES


def task_screen(daily: Daily, solver: str, attempt: Attempt, verdict: str = "") -> Screen:
    """The game's own screen is tall, so this adds no more than it must."""
    scene, game = daily.scene(solver, attempt.draft), daily.puzzle.game
    task = verdict or f"**{tr('Find the only move that wins.')}**"
    briefing = "" if attempt.draft else miners()[game].briefing(scene.view)
    rules = Button(tr("Rules"), control_id("rules", game, "lesson"))
    return Screen(
        [
            Beside(small(f"{daily.facts}\n{_squares(attempt)}"), rules),
            f"{task} {briefing}",
            *daily.screens.private(scene),
        ],
        daily.screens.colour,
    )


def why_not(daily: Daily, scene: Scene[View], move: str) -> str:
    tried = daily.screens.describe(scene, move)
    if reply := daily.puzzle.refutations.get(move):
        return tr("**{move}** fails to **{reply}**.", move=tried, reply=daily.screens.describe(scene, reply))
    return tr("**{move}** does not win.", move=tried)


def result_screen(
    daily: Daily, solver: str, attempt: Attempt, streak: int, solvers: Sequence[Solver], *, can_share: bool
) -> Screen:
    puzzle, scene = daily.puzzle, daily.scene(solver)
    moves = [(seat, daily.screens.describe(scene, move)) for seat, move in puzzle.line]
    line = " → ".join(f"**{move}**" if seat == puzzle.seat else move for seat, move in moves)
    verdict = f"✅ {tr('Solved!')}" if attempt.solved_at is not None else f"❌ {tr('That was your last try.')}"
    share = Button(pgettext("a result", "Share"), control_id("puzzle-share", daily.day.toordinal()), "primary")
    parts: Parts = [
        lines(f"### {verdict}", tr("Only **{move}** wins.", move=moves[0][1])),
        *(part for part in daily.screens.private(scene) if isinstance(part, Picture)),
        lines(
            tr("Best play, with your moves in bold: {moves}", moves=line),
            _ending(puzzle),
            tr("The greedy move is a trap: {reason}", reason=why_not(daily, scene, puzzle.greedy)),
        ),
        f"`{share_line(daily, attempt, streak)}`",
        small(
            lines(
                tr("Solved here today: {people}", people=_named(solvers)) if solvers else "",
                tr("The next puzzle comes {when}.", when=countdown(end_of(daily.day))),
            )
        ),
        Row([*([share] if can_share else []), *computer_button(daily.screens), all_games_button()]),
    ]
    return Screen(parts, daily.screens.colour)


def share_line(daily: Daily, attempt: Attempt, streak: int) -> str:
    """It holds no move, so it spoils nothing."""
    run = "🔥 " + ngettext("{n} day in a row", "{n} days in a row", streak) if streak else ""
    return " ".join(filter(None, [f"🧩 Huzzah {daily.day}", _squares(attempt), run]))


def post_screen(daily: Daily, yesterday: Sequence[Solver]) -> Screen:
    parts: Parts = [
        lines(f"## 🧩 {tr('Daily puzzle')}", daily.facts, tr("Only one move wins, and you have three tries.")),
        tr("Solved here yesterday: {people}", people=_named(yesterday)) if yesterday else "",
        Row([solve_button()]),
    ]
    return Screen(parts, daily.screens.colour)


def solve_button() -> Button:
    return Button(tr("Solve it"), control_id("puzzle"), "primary")


def _ending(puzzle: Puzzle) -> str:
    game = puzzle.position(*puzzle.line).game
    scores = game.scores()
    return game.explain_result() or tr(
        "You then win, and the score is {mine} to {theirs}.", mine=scores.pop(puzzle.seat), theirs=max(scores.values())
    )


def _squares(attempt: Attempt) -> str:
    is_solved = attempt.solved_at is not None
    return ("🟥" * (len(attempt.tries) - is_solved) + "🟩" * is_solved).ljust(TRIES, "⬜")


def _named(solvers: Sequence[Solver]) -> str:
    named = [f"{mentions([user_id])} {tries}/{TRIES}" for user_id, tries in solvers[:MOST_SOLVERS_NAMED]]
    return " · ".join([*named, f"+{more}"] if (more := len(solvers) - len(named)) else named)
