"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.poker.view import PokerView

LESSON: Lesson[PokerView] = Lesson(
    ruleset=BALANCED,
    options={"life": 30},
    draws={
        "red:1": ["Kh", "7d", "3c", "8s", "8h", "2h", "6c", "5h", "6h"],
        "red:2": ["4h", "3d", "4s", "8d", "Kd", "Jh"],
        "blue": ["2d", "Js", "5c", "Qd", "9h", "Kd", "Ts", "4d", "Qc", "9s", "7s", "8c", "9d", "Kc", "2s"],
    },
    steps=[
        LessonStep(
            task=N_(
                "Your poker hand casts a spell, and the **mana** that you bet sets its size. You hold a pair: bet big."
            ),
            answers=["bet Kh"],
            replies=[(2, "bet 3c")],
            praise=N_("A king is worth 13. Betting costs nothing, and your mana comes back every turn."),
            hint=N_("That makes a small spell. Your pair is already safe, so bet your highest card."),
        ),
        LessonStep(
            task=N_("You bet twice in each turn. Make your spell as big as you can."),
            answers=["bet 7d"],
            replies=[(2, "bet 7d")],
            praise=N_("Your pair summons a creature. Pip has no hand at all, and is **burned** by those bets."),
            hint=N_("A 3 would make your creature weak. Bet the 7."),
        ),
        LessonStep(
            task=N_(
                "One bet gives your creature's **strength**, and the other its defence. Summon one that hits hard."
            ),
            answers=["summon Kh 7d hearts", "summon Kh 7d diamonds"],
            praise=N_("It deals 26, and dies if it takes 14 in one turn. It can attack from the next turn on."),
            hint=N_("That one is tough, but deals only 14. The first number is the strength."),
        ),
        LessonStep(
            task=N_("With no pair or better, your own bets burn you. This hand looks poor, so limit the harm."),
            answers=["bet 3c"],
            replies=[(2, "bet Kh"), (1, "bet 7d"), (2, "bet 7d"), (2, "summon Kh 7d hearts")],
            praise=N_("Your second bet was the 7, and no pair came. You lost 10 life, where high bets would cost 20."),
            hint=N_("If no pair comes, you lose as much life as you bet. Start with your lowest card."),
        ),
        LessonStep(
            task=N_("After the spells, creatures **fight**. Pip's deals 13, and yours survives that. Use it!"),
            answers=["attack 1"],
            replies=[(2, "block 1 with 2")],
            praise=N_("Pip had to block or take 26, and the blocker died. Your attacker must rest for a turn."),
            hint=N_("Holding back wastes a safe attack. Send your creature in."),
        ),
        LessonStep(
            before=[(1, "bet Kh"), (2, "bet Kh"), (1, "bet 7d"), (2, "bet 7d"), (2, "summon Kh 7d hearts")],
            task=N_("You bet 20 and made a straight, which throws a **fireball**. Take Pip's life to 0 to win."),
            answers=["fireball #2"],
            praise=N_(
                "Better hands have even greater spells. A real game starts with 100 life, and lasts ten turns at most."
            ),
            hint=N_("That leaves Pip alive with 20 life, just what your fireball deals. Aim at Pip."),
        ),
    ],
)
