"""The lesson that `/learn` plays."""

from rules.core.i18n import N_
from rules.core.lesson import Lesson, LessonStep
from rules.core.rulesets import BALANCED
from rules.exalted.view import ExaltedView

LESSON: Lesson[ExaltedView] = Lesson(
    ruleset=BALANCED,
    draws={
        "dice:1": ["10", *"9875432", "10", *"98765432"],
        "dice:2": [*"97654322", *"87655432"],
    },
    steps=[
        LessonStep(
            task=N_(
                "You score your dice's successes, up to your **bid**. Make the highest bid with better than even odds."
            ),
            answers=["bid 4"],
            replies=[(2, "bid 2")],
            praise=N_("Four points, and your spare success is a **bonus die**. The most points at the end wins."),
            hint=N_("Each success that you fall short gives Pip a bonus die. Bid 4, and keep your Charms for later."),
            mistakes=dict.fromkeys(
                ["bid 1", "bid 2", "bid 3"],
                N_("That is safe, but you cannot score more than you bid. Eight dice give about four successes."),
            ),
        ),
        LessonStep(
            before=[(2, "attack")],
            task=N_("Pip starts a **fight**, and more successes will win it. Improve your roll, without a Charm."),
            answers=["spend 1"],
            replies=[(2, "spend 0")],
            praise=N_("Pip loses a point, and your margin of three becomes three new bonus dice."),
            hint=N_("Keep your Charms for now, and spend your bonus die."),
            mistakes={"spend 0": N_("That is eight dice against eight. Your bonus die would tip the odds.")},
        ),
        LessonStep(
            task=N_("On your turn you attack or defend. You have three bonus dice and Pip has none: go for a point."),
            answers=["attack"],
            praise=N_("If you win this fight, you take a point from Pip. If you lose it, you drop one."),
            hint=N_("That wins no point. The best time to attack is when you have more dice."),
        ),
        LessonStep(
            task=N_(
                "**Charms** are powers that cost motes. Find the one that wins a fight with no roll, and spend no dice."
            ),
            answers=["spend 0 with hand"],
            replies=[(2, "spend 0")],
            praise=N_("Hand of God wins outright. Each Charm works only once a game, and motes never come back."),
            hint=N_("That still leaves it to the dice. Add the Charm called Hand of God."),
            mistakes=dict.fromkeys(
                ["spend 1 with hand", "spend 2 with hand", "spend 3 with hand"],
                N_("That is the right Charm, but it needs no dice. Keep them for later."),
            ),
        ),
        LessonStep(
            before=[(2, "defend")],
            task=N_("Pip defended, and two defences in a row end the Midgame. You are far ahead: protect your lead."),
            answers=["defend"],
            praise=N_("Pip's three unused fights are gone. Only the Endgame is left."),
            hint=N_("That keeps the Midgame going, and Pip still has three fights. Defend to end it."),
        ),
        LessonStep(
            task=N_("The Endgame is one last roll, for one point. Motes are useless afterwards, so make sure of it."),
            answers=["end with path"],
            replies=[(2, "end")],
            praise=N_("Bid well, fight when you have more dice, and save a Charm for the right moment."),
            hint=N_("The dice could still fail you. Following God's Path wins the Endgame with no roll."),
        ),
    ],
)
