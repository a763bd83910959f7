import pytest

from bot.host.progress import DAY
from tests.cogs.never.turns import turn


@pytest.fixture
async def pledged(club, ann, bob):
    """Ann has a pledge from a game that is over."""
    await club.play("never", ann, bob, rounds=1)
    await turn(club, ann, "flown a *kite*", {bob: "I have"})
    await bob.press(club.board, "Skip")


def headings(member):
    return [dm.content.splitlines()[0].removeprefix("🤞 I Never: ").rstrip(".").capitalize() for dm in member.dms]


async def test_each_reminder_arrives_once_across_restarts(club, ann, bob, pledged):
    await club.restart()
    await club.wait(11 * DAY)
    assert not ann.dms
    await club.wait(2 * DAY)
    await club.restart()
    assert headings(ann) == ["Your pledge is nearly due"]
    await club.wait(DAY)
    await club.restart()
    await club.wait(30 * DAY)
    assert headings(ann) == ["Your pledge is nearly due", "Your pledge is due"]
    assert r"“Never flown a \*kite\*”" in ann.dms[-1].text
    assert not bob.dms


async def test_an_outage_over_both_reminders_brings_one(club, ann, pledged):
    await club.restart(down_for=15 * DAY)
    assert headings(ann) == ["Your pledge is due"]


async def test_with_closed_dms_the_list_still_shows_it(club, ann, pledged):
    ann.close_dms()
    await club.wait(15 * DAY)
    assert "Was due" in (await ann.slash("never pledges")).text


@pytest.mark.parametrize(("deed", "news"), [("Done", "has done it"), ("Progress", "has made real progress")])
async def test_a_kept_pledge_is_cheered_only_on_request(club, ann, pledged, deed, news):
    screen = await ann.slash("never pledges")
    assert screen.is_private
    await ann.press(screen, deed)
    assert news not in club.text
    await ann.press(screen, "Cheer me")
    assert rf"**Ann** once said “Never flown a \*kite\*”, and {news}" in club.text
    assert "You have kept 1 pledge" in screen.text
    await club.wait(15 * DAY)
    assert not ann.dms


async def test_a_cheer_that_cannot_be_posted_can_be_tried_again(club, ann, pledged):
    screen = await ann.press(await ann.slash("never pledges"), "Done")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=1)
    assert "still counts as kept" in (await ann.press(screen, "Cheer me")).text
    await ann.press(screen, "Cheer me")
    assert "A pledge is kept" in club.text


async def test_extending_moves_both_reminders_and_an_old_button_does_not_extend_again(club, ann, pledged):
    old = await ann.slash("never pledges")
    await ann.press(await ann.slash("never pledges"), "Extend")
    assert "has changed" in (await ann.press(old, "Extend")).text
    await club.wait(25 * DAY)
    assert not ann.dms
    await club.wait(2 * DAY)
    await club.wait(2 * DAY)
    assert len(ann.dms) == 2


async def test_a_pledge_can_be_let_go_from_its_reminder(club, ann, pledged):
    await club.wait(13 * DAY)
    question = await ann.press(ann.dms[0], "Let go")
    assert "no open pledge" in (await ann.press(question, "Let it go")).text
    await club.wait(2 * DAY)
    assert len(ann.dms) == 1


async def test_many_long_pledges_come_in_pages(club, ann, bob):
    await club.play("never", ann, bob, rounds=9)
    for number in range(9):
        await turn(club, ann, f"{number}" + "_" * 199, {bob: "I have"})
        await bob.press(club.board, "Skip")
    screen = await ann.slash_in_dm("never pledges")
    for _ in range(2):
        assert screen.text.count(r"\_" * 199) == 4
        await ann.press(screen, "Later")
    assert "Never 8" in screen.text
    assert not screen.offers("Later")


async def test_a_slip_on_let_go_loses_nothing(club, ann, pledged):
    screen = await ann.press(await ann.slash("never pledges"), "Let go")
    assert "kite" in (await ann.slash("never pledges")).text
    assert (await ann.press(screen, "Keep it")).offers("Done")


async def test_striking_a_statement_takes_it_out_of_its_cheer_even_if_discord_fails_at_first(club, ann, bob, mod):
    await club.play("never", ann, bob)
    await turn(club, ann, "said a rude thing", {bob: "I have"})
    await ann.press(await ann.press(await ann.slash("never pledges"), "Done"), "Cheer me")
    cheer = club.messages()[-1]
    assert "rude" in cheer.text
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/{cheer.id}", status=400, code=40004, times=1)
    await mod.pick(await mod.slash("never strike"), "Never said")
    await club.restart(down_for=60)
    assert "A pledge is kept" in cheer.text
    assert "rude" not in club.text
