from io import BytesIO

import pytest
from PIL import Image, ImageColor

from cogs.psywar import picture
from rules.psywar.moves import Plan
from rules.psywar.view import Revealed
from tests.cogs.tapping import forbid_attachments


@pytest.mark.parametrize(("amount", "points"), [("+25", 25), ("+50", 50), ("All in", 100)])
async def test_a_usual_plan_takes_three_taps(club, ann, bob, cy, amount, points):
    await club.play("psywar", ann, bob, cy, carryover=True)
    for label in ("Attack Cy", amount, "Submit"):
        await ann.press(ann.hand, label)
    assert "Your move is in" in ann.hand.text
    assert f"**{100 - points}** on defence\n⚔️ **{points}** against Cy" in ann.hand.text


async def test_so_it_does_with_too_many_choices_to_name(club, ann, bob, cy, mod, seated_as_they_join):
    await club.play("psywar", ann, bob, cy, mod, carryover=True, gifts=True)
    for label in ("⚔️#3", "+50", "Submit"):
        await ann.press(ann.hand, label)
    assert "Your move is in" in ann.hand.text
    assert "**50** against Cy" in ann.hand.text


async def test_only_a_reveal_with_a_hit_has_a_picture(club, ann, bob):
    await club.play("psywar", ann, bob)
    for move in ("100 defence", "60 defence, 40 Bob"):
        await ann.dm(move)
        await bob.dm("100 defence")
    assert [alt for seen in (*club.messages(), *ann.dms) for alt in seen.alt_texts] == ["Ann hit Bob with 40."]


async def test_without_pictures_the_reveal_still_shows_who_hit_whom(club, ann, bob, seated_as_they_join):
    await forbid_attachments(club)
    await club.play("psywar", ann, bob)
    await ann.dm("60 defence, 40 Bob")
    await bob.dm("100 defence")
    assert "`1` ⚔️ `2`" in club.text


def test_an_attack_that_breaks_a_defence_is_drawn_longer_than_it():
    drawn = picture.draw(Revealed(1, {1: Plan(40, ((2, 60),)), 2: Plan(30)}, fallen=(2,)))
    image = Image.open(BytesIO(drawn)).convert("RGB")

    def length(colour):
        places = ((x, y) for x in range(picture.BAR_LEFT, image.width) for y in range(picture.ROW, image.height, 9))
        return max(x for x, y in places if image.getpixel((x, y)) == ImageColor.getrgb(colour)) - picture.BAR_LEFT

    assert length(picture.ATTACK) == pytest.approx(2 * length(picture.DEFENCE), abs=10)
