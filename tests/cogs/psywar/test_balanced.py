import pytest


@pytest.fixture(autouse=True)
async def table(seated_as_they_join, club, ann, bob):
    await club.play("psywar", ann, bob, ruleset="balanced", stalemate=2)


async def test_the_screens_show_lives_and_the_last_stand(club, ann, bob):
    await ann.dm("40 defence, 60 Bob")
    await bob.dm("100 Ann")
    assert "💔 **Bob** lost a life · defence 0" in club.text
    assert "**Ann** was spared · defence 40\n-# Hit by 100 from Bob · Last stand" in club.text
    assert "**Ann** ❤️❤️❤️\n`#2` **Bob** ❤️❤️\n" in club.board.text
    assert "Bob lost a life in round 1." in club.board.text
    assert "**You** lost a life" in bob.hand.text
    await bob.press(bob.hand, "Truce")
    assert "would cost you a life" in bob.hand.text


async def test_the_screens_say_who_leads_the_tiebreak(club, ann, bob):
    await ann.dm("90 defence, 10 Bob")
    await bob.dm("100 defence")
    assert "Ann leads it.\n-# Spent on attacks: `#1` 10 · `#2` 0" in club.board.text
    assert "1 more round with no life lost goes to the tiebreak.\n-# You lead it." in ann.hand.text
    for member in ann, bob:
        await member.press(member.hand, "All defence")
    assert "Ann wins!" in club.result.text
