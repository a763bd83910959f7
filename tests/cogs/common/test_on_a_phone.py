"""A player's controls stay in sight, and nothing interrupts a player who is using them."""

from tests.cogs.common.test_pings import dms_sent


def seen_by(club, member):
    return club.seen_in(club.channel, member.actor)


def last_calls(club, member):
    return sum("nearly up" in (message.get("content") or "") for message in dms_sent(club, member))


async def test_with_dms_closed_my_controls_come_below_each_reveal(club, ann, bob):
    ann.close_dms()
    await club.play("psywar", ann, bob)
    await ann.press(club.board, "My plan")
    for number in (2, 3, 4):
        await ann.press(seen_by(club, ann)[-1], "All defence")
        await bob.press(bob.hand, "All defence")
        (panel,) = [seen for seen in seen_by(club, ann) if seen.is_private]
        assert panel.id == seen_by(club, ann)[-1].id
        assert f"**Round {number}**" in panel.text
        assert panel.id not in [seen.id for seen in seen_by(club, bob)]


async def test_controls_that_were_moved_down_still_follow_the_game(club, ann, bob):
    ann.close_dms()
    await club.play("psywar", ann, bob)
    await ann.press(await ann.press(club.board, "My plan"), "All defence")
    await bob.press(bob.hand, "All defence")
    panel = seen_by(club, ann)[-1]
    await bob.press(await bob.dm("resign"), "Resign")
    assert panel.text.startswith("🏆 **You win!**")


async def test_a_reminder_waits_while_i_am_choosing_and_comes_once_to_each(club, ann, bob):
    await club.play("psywar", ann, bob, clock="relaxed")
    await club.wait(13 * 60 - 5)
    await ann.press(ann.hand, "+10")
    await club.wait(20)
    assert (last_calls(club, ann), last_calls(club, bob)) == (0, 1)
    await ann.press(ann.hand, "More")
    await club.wait(20)
    assert last_calls(club, ann) == 0
    await club.wait(15)
    assert (last_calls(club, ann), last_calls(club, bob)) == (1, 1)


async def test_a_draft_keeps_the_ping_away_across_a_restart(club, ann, bob):
    ann.close_dms()
    await club.play("psywar", ann, bob)
    await ann.press(await ann.press(club.board, "My plan"), "+10")
    await club.restart()
    await club.wait(40)
    assert "it is your move" not in club.text


async def test_the_rules_are_under_more(club, ann, bob):
    await club.play("poker", ann, bob)
    assert "Battle Poker" in (await ann.press(await ann.press(ann.hand, "More"), "Rules")).text
