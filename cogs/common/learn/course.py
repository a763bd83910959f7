"""A lesson as one person meets it. There is no table: each scene is built again from the step's number."""

from bot.ui.practice import practice_scene
from bot.ui.scene import Scene
from bot.ui.screen import control_id
from bot.ui.screens import AnyScreens
from rules.core.game import View
from rules.core.i18n import N_, tr
from rules.core.lesson import LEARNER, AnyLesson, Attempt
from rules.core.match import Match
from rules.core.names import Names
from rules.core.refusals import Illegal

# Translators: the names of the imaginary opponents in lessons. The lessons' texts use them too.
RIVALS = N_("Pip"), N_("Zed")


class Course:
    """This joins a game's lesson to its rules, its screens and the learner's name."""

    def __init__(self, screens: AnyScreens, learner: str) -> None:
        if not screens.lesson:
            raise Illegal(tr("{game} has no lesson. Its rules are in /games.", game=tr(screens.rules.title)))
        self.screens, self.key = screens, screens.rules.key
        self.lesson: AnyLesson = screens.lesson
        others = [*map(tr, RIVALS), *(f"#{seat}" for seat in range(len(RIVALS) + 2, self.lesson.seats + 1))]
        self.names = Names([learner, *others][: self.lesson.seats])

    def position(self, step: int) -> Match:
        return self.lesson.position(self.screens.rules, step)

    def attempt(self, step: int, move: str) -> Attempt:
        return self.lesson.attempt(self.screens.rules, step, move, self.names)

    def scene(self, step: int, match: Match, draft: str = "") -> Scene[View]:
        return practice_scene(match, LEARNER, self.names, control_id("learn-press", self.key, step), draft)
