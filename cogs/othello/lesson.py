"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.othello.view import OthelloView

BESIDE_E6 = "d6", "d7", "e7"

LESSON: Lesson[OthelloView] = Lesson(
    ruleset=BALANCED,
    draws={"bag:1": ["2", "2", "0", "1", "5"], "bag:2": ["5", "3", "2", "4"]},
    steps=[
        LessonStep(
            task=N_(
                "Put your 2 so that Pip's tile is between it and your 1. "
                "If your two add up to **more**, you convert it."
            ),
            answers=["g5", "d6", "e7", "f4"],
            praise=N_(
                "2 + 1 beats 1, so that tile is yours. You score the total of your tiles, and 6 for going first."
            ),
            hint=N_("That converts nothing. Look for a straight line: your 1, then Pip's 1, then an empty cell."),
        ),
        LessonStep(
            before=[(2, "h5")],
            task=N_("Two **equal** tiles convert any line between them. You drew another 2: take Pip's 5."),
            answers=["i5"],
            praise=N_("2 + 2 is less than 5, but a pair always works. Even two 0s do."),
            hint=N_("The 5 is still Pip's. Your other 2 is on g5, so play on the other side of the 5."),
            mistakes=dict.fromkeys(BESIDE_E6, N_("That converts a 1, but a pair of 2s can convert the 5 on h5.")),
        ),
        LessonStep(
            before=[(2, "h6")],
            task=N_("Your 0 scores nothing, but it can convert. Use it with a big tile of yours to take Pip's 3."),
            answers=["h7"],
            praise=N_("0 + 5 beats 3. With a big tile at one end, a small one is enough at the other."),
            hint=N_("A 0 needs a big tile at the other end. Put Pip's 3 between it and your 5 on h5."),
            mistakes=dict.fromkeys(BESIDE_E6, N_("0 + 1 only equals Pip's 1, and you need more. Use your 5.")),
        ),
        LessonStep(
            before=[(2, "g6")],
            task=N_("One tile can convert lines in **several directions**, diagonals too. Take both f6 and g6."),
            answers=["f7", "g7"],
            praise=N_("Two lines with one tile! Each line is added up separately."),
            hint=N_("Pip still has f6 or g6. Try a cell above them, which touches both."),
            mistakes={"d6": N_("Pip's whole row adds up to 4, and your 1 + 3 only equals it. Try from above.")},
        ),
        LessonStep(
            before=[(2, "d6")],
            task=N_(
                "The higher score wins when the bags are empty. But if you own **every** tile, you win at once. Try it!"
            ),
            answers=["c6"],
            praise=N_("5 + 1 beats the whole line of 4 + 1, and Pip has nothing left."),
            hint=N_("Pip still has a tile. Both of them are in row 6, so trap them together."),
        ),
    ],
)
