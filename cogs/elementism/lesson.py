"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.elementism.view import ElementismView

OWN_HAND, RIVAL_HAND = ["fire", "fire", "air"], ["earth", "earth", "water", "water"]

LESSON: Lesson[ElementismView] = Lesson(
    ruleset=BALANCED,
    draws={"deck": [*OWN_HAND, *RIVAL_HAND, "ether", "fire", "fire", "earth", "earth"]},
    steps=[
        LessonStep(
            task=N_("You never keep your **weakness**. Choose one that you lack."),
            answers=["weakness ether", "weakness earth", "weakness water"],
            praise=N_("You keep your whole hand. Now collect a **spell** of four cards: the first to cast one wins."),
            hint=N_("You would lose the cards of that element. Choose one that is not in your hand."),
            replies=[(2, "weakness fire")],
        ),
        LessonStep(
            task=N_("A turn is one move, and a spell needs four cards. Get as many cards as you can."),
            answers=["fill"],
            praise=N_("Filling takes you up to five cards at once. But one of them is your weakness!"),
            hint=N_("Three cards cannot make a spell yet. Fill your hand first."),
            mistakes={"draw": N_("That takes only one card. Filling your hand takes two, for the same turn.")},
        ),
        LessonStep(
            task=N_("You drew Ether, your weakness, so it must go. Get a new card in its place."),
            answers=["give #2"],
            praise=N_("A gift earns a new card, and yours is a fourth Fire."),
            hint=N_("A discard earns nothing. If you give the card away, you draw another."),
        ),
        LessonStep(
            before=[(2, "spell +earth +earth +water +water")],
            task=N_("Two pairs are a spell, so Pip wins next turn! Spend a card to destroy its **opposite** there."),
            answers=["disrupt #2 earth"],
            praise=N_("Air and Earth destroy each other. So do Water and Ether, and Fire destroys Fire."),
            hint=N_("Pip would cast before you could. Use your Air to disrupt Pip's Earth."),
        ),
        LessonStep(
            before=[(2, "draw")],
            task=N_("A spell is two pairs, four different elements, or four of one. Lay yours on the table."),
            answers=["spell +fire +fire +fire +fire"],
            praise=N_("Only Fire destroys Fire, and that is Pip's weakness. Nothing can stop you."),
            hint=N_("That gives Pip time to rebuild. You can lay all four Fire in one turn."),
        ),
        LessonStep(
            before=[(2, "draw")],
            task=N_("Your spell has lasted a whole round. Finish the game."),
            answers=["cast"],
            praise=N_("Lay a spell, keep it whole for a round, and cast it. That is the whole game."),
            hint=N_("There is no need to wait. Cast your spell, and you win."),
        ),
    ],
)
