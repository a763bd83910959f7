"""The screens say what will be played, and what was."""

import pytest

from tests.cogs.common.deeds import resign
from tests.cogs.psywar.test_playing import attack


async def test_starting_over_shows_the_plan_that_still_stands_beside_the_new_one(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await attack(ann, "Bob")
    await ann.press(ann.hand, "Change my plan")
    await ann.press(ann.hand, "Start over")
    submitted, new = ann.hand.text.split("**Your submitted plan**")[1].split("**Your new plan** · not yet submitted")
    assert "**0** on defence\n⚔️ **100** against Bob" in submitted
    assert "**100** on defence" in new

    await ann.press(ann.hand, "Back")
    assert "new plan" not in ann.hand.text
    assert "**100** against Bob" in ann.hand.text


async def test_submitting_an_unchanged_plan_closes_the_planner(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("40 defence, 60 Bob")
    await ann.press(ann.hand, "Change my plan")
    await ann.press(ann.hand, "Submit")
    assert ann.hand.offers("Change my plan")


@pytest.mark.parametrize(("carryover", "fate"), [(False, "unspent and lost"), (True, "saved")])
async def test_a_receipt_counts_unspent_points_even_when_it_ends_the_round(club, ann, bob, carryover, fate):
    await club.play("psywar", ann, bob, carryover=carryover)
    assert "100 defence." in (await ann.dm("100 defence")).text
    assert f"60 defence, with 40 points {fate}." in (await ann.dm("60 defence")).text
    assert f"99 defence, with 1 point {fate}." in (await bob.dm("99 defence")).text


async def test_points_aimed_at_somebody_who_resigned_show_in_the_plan_and_the_reveal(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy, gifts=True)
    await ann.dm("30 defence, 60 Cy, give 10 Cy")
    await resign(cy)
    assert "**60** against Cy, who is out" in ann.hand.text
    await bob.press(bob.hand, "All defence")
    assert "**Ann** · defence 30\n-# Aimed 60 at Cy, who had left · Offered 10 to Cy, who had left" in club.text
