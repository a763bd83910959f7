"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.life.view import LifeView

SET_UP = (1, "t c3 n"), (2, "t g7 s")

LESSON: Lesson[LifeView] = Lesson(
    ruleset=BALANCED,
    steps=[
        LessonStep(
            task=N_("Your colony begins as a T of four pieces. Set it up away from the edge, with room to grow."),
            answers=[f"t {column}{row} {way}" for column in "cdefg" for row in "34567" for way in "nesw"],
            praise=N_("A piece's **neighbours** are the pieces in the eight cells around it. They decide everything."),
            hint=N_("That is cramped by the edge. Choose a cell between c3 and g7."),
        ),
        LessonStep(
            before=SET_UP[1:],
            task=N_("A piece can be placed on an empty cell that touches exactly **three** pieces. Grow your colony."),
            answers=["place c2", "place b4", "place d4"],
            praise=N_("Now you have five pieces. Whoever has the most at the end wins."),
            hint=N_("That gains you no piece. Place one where it touches three of yours."),
            mistakes=dict.fromkeys(
                ["place f6", "place g8", "place h6"],
                N_("A new piece goes to whoever owns most of its neighbours, so that one would be Pip's."),
            ),
        ),
        LessonStep(
            before=[(2, "place f6")],
            task=N_("A piece that touches **more than three** is crowded, and can be destroyed. Destroy one of Pip's."),
            answers=["destroy g6", "destroy g7"],
            praise=N_("It touched four pieces. Growing often crowds a colony, yours too."),
            hint=N_("Pip keeps all five pieces. Count the neighbours of g6 and g7, diagonals too."),
            mistakes={"destroy c3": N_("That piece is crowded, but it is your own. Look at Pip's colony.")},
        ),
        LessonStep(
            before=[(2, "destroy c3")],
            task=N_("A piece that touches **fewer than two** is lonely, and can be destroyed too. Find Pip's."),
            answers=["destroy h7"],
            praise=N_("It had only one neighbour. A piece is safe with two or three."),
            hint=N_("That lets Pip's lonely piece escape. Look at the right end of Pip's colony."),
        ),
        LessonStep(
            restarts=True,
            before=[*SET_UP, (1, "move d3 e3"), (2, "move f7 f6")],
            task=N_("You can also **move** a piece one cell. Yours on e3 is lonely: bring it to safety."),
            answers=["move e3 d3", "move e3 d4"],
            praise=N_(
                "All your pieces are safe. But a turn in which you neither grow nor destroy costs one of three lives."
            ),
            hint=N_("Pip could still destroy a piece of yours. Move e3 to where it touches two others."),
        ),
        LessonStep(
            restarts=True,
            before=[*SET_UP, (1, "place c2"), (2, "move f7 e8"), (1, "destroy e8"), (2, "pass")],
            task=N_("The game ends when everybody passes in a row. Pip has just passed: count the pieces, and win."),
            answers=["pass"],
            praise=N_("Five pieces beat three. You also win when everybody else has no pieces or no lives."),
            hint=N_("That lets Pip play on. You lead by five pieces to three, so a pass wins now."),
        ),
    ],
)
