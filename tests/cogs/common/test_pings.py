"""Invitations and votes tell those they concern, and offer nothing once they are past."""

import pytest

from tests.cogs.common.deeds import propose, resign


async def invite(member, lobby, guest):
    await member.pick(await member.press(lobby, "Options"), guest, menu="Invite")


async def test_an_invitation_from_the_options_panel_pings_its_guest_once(club, ann, bob):
    lobby = await ann.slash("psywar start")
    await invite(ann, lobby, bob)
    await invite(ann, lobby, bob)
    _, ping = club.messages()
    assert [user.id for user in ping.message.mentions] == [bob.id]
    assert "Ann invites you" in ping.text
    assert not bob.dms


async def test_an_invitation_does_not_give_a_hidden_game_away(club, ann, bob):
    await invite(ann, await ann.slash("kodo start", hidden=True), bob)
    assert (club.messages(), bob.dms) == ([], [])


@pytest.mark.both_databases
@pytest.mark.parametrize(("label", "told"), [("Agree", "The table agreed"), ("Refuse", "Bob refused")])
async def test_a_votes_ping_loses_its_buttons_when_it_is_answered_elsewhere(club, ann, bob, label, told):
    await club.play("psywar", ann, bob)
    await propose(ann, "Pause")
    ping = club.messages()[-1]
    await club.restart()
    await bob.press(bob.hand, label)
    assert told in ping.text
    assert not ping.buttons


async def test_a_votes_ping_loses_its_buttons_when_the_game_ends(club, ann, bob):
    await club.play("psywar", ann, bob)
    await propose(ann, "Pause")
    ping = club.messages()[-1]
    await resign(bob)
    assert "has lapsed" in ping.text
    assert not ping.buttons
    assert club.messages()[-1].offers("Rematch")
