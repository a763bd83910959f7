"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.kodo.view import KodoView

# The keywords are emoji, so that the lesson is the same in every language.
PIZZA, MUSIC = "🍕", "🎵"
NO_KEYWORD = N_("What a long day that was")
DINNER = N_("Shall we get 🍕 tonight?")
BARE = f"{PIZZA}!"
HUNGRY = N_("I could eat 🍕 all day")
SONG = N_("I really love this 🎵")
# Translators: keep the two emoji in this order.
MUSIC_FIRST = N_("First some 🎵 and then 🍕")
# Translators: keep the two emoji in this order.
PIZZA_FIRST = N_("First some 🍕 and then 🎵")

LESSON: Lesson[KodoView] = Lesson(
    ruleset=BALANCED,
    options={"keywords": [PIZZA, MUSIC]},
    steps=[
        LessonStep(
            task=N_("Kodo hides in ordinary chat: a message with a **keyword** scores a point. Which will you send?"),
            messages=[NO_KEYWORD, DINNER],
            answers=[DINNER],
            praise=N_("A point! Nobody scores twice in a row, so now you wait for Pip."),
            hint=N_("That is only chat, as it holds no keyword. Slip in 🍕 or 🎵."),
        ),
        LessonStep(
            before=[(2, MUSIC)],
            task=N_("Pip has scored, so you may again. A keyword counts only inside a real **sentence**."),
            messages=[HUNGRY, BARE],
            answers=[HUNGRY],
            praise=N_("In a real game the keywords are usually words, and the fun is to use them naturally."),
            hint=N_("A bare keyword is too easy. It needs a message of at least four words."),
        ),
        LessonStep(
            before=[(2, MUSIC)],
            task=N_("The keywords form a sequence, and no **run of three** may come twice. Avoid a repeat."),
            messages=[DINNER, SONG],
            answers=[SONG],
            praise=N_("🍕 → 🎵 → 🎵 is new. With every point, fewer runs are left."),
            hint=N_("🍕 → 🎵 → 🍕 has been said already, so that is a foul and scores nothing."),
        ),
        LessonStep(
            before=[(2, PIZZA)],
            task=N_("Only the **first** keyword in a message counts. Which of these scores?"),
            messages=[MUSIC_FIRST, PIZZA_FIRST],
            answers=[PIZZA_FIRST],
            praise=N_("🍕 came first, and 🎵 → 🍕 → 🍕 is a new run."),
            hint=N_("🎵 comes first there, and 🎵 → 🍕 → 🎵 has been said already."),
        ),
        LessonStep(
            before=[(2, PIZZA)],
            task=N_(
                "The game ends when every keyword is a foul. Between two players the **last** to score wins: be last."
            ),
            messages=[SONG, HUNGRY],
            answers=[SONG],
            praise=N_("Pip has nothing left to say. With more than two players, the highest score wins."),
            hint=N_("Pip has just made 🍕 → 🍕 → 🍕, so another 🍕 would repeat it."),
        ),
    ],
)
