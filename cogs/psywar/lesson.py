"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.psywar.view import PsywarView

BOTH_DEFEND = (2, "100 defence"), (3, "100 defence")

LESSON: Lesson[PsywarView] = Lesson(
    seats=3,
    ruleset=BALANCED,
    steps=[
        LessonStep(
            task=N_(
                "If attacks on you are **more** than your defence, you lose a life. Pip will send 60: hold it off."
            ),
            answers=["100 defence"],
            goal=lambda view: view.lives(1) == 3,
            replies=[(2, "40 defence, 60 #1"), (3, "100 defence")],
            praise=N_("Your defence held. In a real game all plans are secret, and people bluff."),
            hint=N_("Pip's 60 would get through. Keep at least 60 on defence."),
            mistakes={"truce": N_("A truce is no defence at all, and Pip is attacking. Defend with 60 or more.")},
        ),
        LessonStep(
            task=N_("Points spent on attack do not defend. Zed will send all 100 at Pip: take a life from Zed."),
            answers=["50 defence, 50 #3"],
            goal=lambda view: view.lives(3) == 2,
            replies=[(2, "100 defence"), (3, "100 #2")],
            praise=N_("Zed had no defence, so even one point was enough."),
            hint=N_("That leaves Zed unhurt. Zed has no defence this round, so any attack will do."),
        ),
        LessonStep(
            task=N_(
                "Attacks **add up**. Pip will defend with 100, and Zed will send 60 at Pip. Help to break through."
            ),
            answers=["50 defence, 50 #2"],
            goal=lambda view: view.lives(2) == 2,
            replies=[(2, "100 defence"), (3, "40 defence, 60 #2")],
            praise=N_("Neither of you could have done it alone. That is why players make deals."),
            hint=N_("Pip's defence would hold. Zed's 60 needs more than 40 from you."),
        ),
        LessonStep(
            task=N_("Points that you do not spend are **saved**. Nobody will attack this round, so save some."),
            answers=["50 defence"],
            goal=lambda view: view.budgets[1] > view.options.points,
            replies=BOTH_DEFEND,
            praise=N_("They join your next 100. But everybody can see how rich you are."),
            hint=N_("That spends all 100, and points on defence are gone after the round. Save some instead."),
        ),
        LessonStep(
            task=N_("You have 150 points, and Pip can defend with only 100. Take a life from Pip by yourself."),
            answers=["150 #2"],
            goal=lambda view: view.lives(2) == 1,
            replies=BOTH_DEFEND,
            praise=N_("Savings break a full defence. Whoever loses all three lives is out, and the last alive wins."),
            hint=N_("A defence of 100 holds against 100 or less. Send more than that at Pip."),
        ),
        LessonStep(
            task=N_(
                "If all living players call a **truce**, they win together. Pip and Zed mean it this time: join them."
            ),
            answers=["truce"],
            replies=[(2, "truce"), (3, "truce")],
            praise=N_("Peace! With real people, take care: a single point hurts anyone who calls a truce."),
            hint=N_("Spending even one point spoils the truce, and the war goes on. Call a truce to win now."),
        ),
    ],
)
