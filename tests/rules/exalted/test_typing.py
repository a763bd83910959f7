from functools import partial

from rules.core.names import Names
from rules.exalted.moves import read_move
from tests.rules.phrasings import misexplained, misread

read = partial(read_move, bonus=3, names=Names(["Eye", "Bob"]))


def test_everyday_moves():
    assert not misread(
        read,
        """
        bid 4 <- I bid four. ¦ Bid ４ please ¦ Bid 4: 62% ¦ bid: 4 ¦ bid 4 points ¦ bid 4, no charm
        bid 4 with eye <- bid 4 and use the Eye of Heaven ¦ eye, bid 4 ¦ bid 4 / eye ¦ bid 4 (Eye of Heaven · 3 motes)
        bid 4 with foundation 2 <- bid 4 with Solid Foundation two ¦ bid 4 with foundation x2 ¦ bid 4 foundation X = 2
        heaven 2 <- Buy 2: 6 motes and 1 Willpower ¦ buy two successes ¦ heaven two
        heaven 0 <- Buy none ¦ heaven zero
        attack <- ⚔️ Attack ¦ I attack! ¦ attack please ¦ attack Bob
        defend <- 🛡️ Defend ¦ I’ll defend.
        taunt <- Taunt: 1 point ¦ Taunt · 1 point · 40% ¦ taunt them
        spend 2 <- Spend 2: 10 dice, wins 55% ¦ spend two bonus dice ¦ spend: 2 dice ¦ use 2 dice
        spend 0 <- Fight: 8 dice ¦ spend nothing ¦ spend no dice
        spend 3 with twin 1 <- spend all with twin 1 ¦ twin 1, spend all my dice
        spend 0 with hand <- Fight: Hand of God, wins ¦ use Hand of God
        incite 2 <- Fight Inciting Move 2 ¦ incite two more fights
        weight <- Crushing Weight · 3 motes ¦ use weight
        end <- Finish: 9 dice, wins 48% ¦ End.
        end with needle 3 <- finish with Threading the Needle 3 ¦ needle 3 dice
        """,
    )


def test_doubtful_moves_are_refused_with_the_cause():
    assert not misexplained(
        read,
        """
        Did you mean “bid 4 with foundation 2”? <- bid 4 with foundaton 2
        Did you mean “attack”? <- atack
        needs a number <- speed 2 motes ¦ Flickering Speed Strike · 1 mote
        not one Charm <- bid 4 without eye ¦ bid 4 or 5 ¦ end the game ¦ fight 2 dice
        I cannot read <- twin 2 dice ¦ attack and defend ¦ don't attack ¦ bid 4.5 ¦ spend 2 motes
        """,
    )
