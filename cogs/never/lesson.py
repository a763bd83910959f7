"""The lesson that `/learn` plays. Its statements are among the game's hints, which are shown translated."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.never.view import NeverView

LESSON: Lesson[NeverView] = Lesson(
    seats=3,
    options={"rounds": 2},
    steps=[
        LessonStep(
            task=N_("Name something that you have **never** done. You score a point for each player who has done it."),
            answers=["never flown a kite"],
            goal=lambda view: view.scores[1] == 1,
            replies=[(2, "have"), (3, "havent")],
            praise=N_("Pip has done it and Zed has not, so you score one. Common things score best."),
            hint=N_("A skip scores nothing. If you are stuck, the form has ideas."),
        ),
        LessonStep(
            before=[(2, "never slept in a tent")],
            task=N_(
                "Now Pip speaks, and you answer in secret and on your honour. Suppose that you went camping last year."
            ),
            answers=["have"],
            replies=[(3, "havent")],
            praise=N_("That gives Pip a point. The game works only because everybody is honest."),
            hint=N_("That would deny Pip a fair point. You did sleep in a tent, so say that you have."),
        ),
        LessonStep(
            before=[(3, "never sung in front of strangers")],
            task=N_("You never have to tell. Suppose that you would rather keep this one to yourself."),
            answers=["abstain"],
            replies=[(2, "have")],
            praise=N_("You were not counted. All who answered have done it, so Zed takes a **pledge** to do it too."),
            hint=N_("That tells everybody. Abstain instead: it costs you nothing."),
        ),
        LessonStep(
            task=N_(
                "A top score brings a pledge. Name something new that most people have done, and that you would try."
            ),
            answers=["never made pancakes"],
            goal=lambda view: view.scores[1] == 3,
            replies=[(2, "have"), (3, "have")],
            praise=N_("Two points! This pledge is only practice. In a real game, I remind you of it."),
            hint=N_("A skip is safe, but it scores nothing. A pledge is a good excuse to try something."),
        ),
        LessonStep(
            before=[(2, "never been ice skating")],
            task=N_(
                "One player who has not done it is enough to prevent a pledge. Suppose that you have never skated."
            ),
            answers=["havent"],
            replies=[(3, "have"), (3, "skip")],
            praise=N_("Pip takes no pledge. Zed skipped the last turn, and the highest score wins."),
            hint=N_("Then Pip would be pledged. You have not done it either, so say so."),
        ),
    ],
)
