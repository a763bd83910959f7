"""Invitations and votes tell those they concern, and offer nothing once they are past."""

import pytest

from tests.cogs.common.deeds import propose, resign

SILENT = 1 << 12


async def turn_off(member, choice):
    page = await member.slash("privacy")
    await member.actor.click(page.message, custom_id=f"prefer:{choice}:0")


def posts(club):
    return [each for each in club.env.http_requests if each.method == "POST" and each.path.endswith("/messages")]


def pings_sent(club, member):
    return [each.json for each in posts(club) if member.id in each.json["allowed_mentions"].get("users", ())]


def dms_sent(club, member):
    return [each.json for each in posts(club) if str(member.actor.user.dm_channel.id) in each.path]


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


async def test_an_invitation_to_a_hidden_game_goes_by_dm(club, ann, bob):
    lobby = await ann.slash("kodo start", hidden=True)
    await invite(ann, lobby, bob)
    await bob.press(bob.dms[0], "Join")
    assert "2 joined" in lobby.text
    assert club.messages() == []


async def test_an_invitation_is_plain_text_whose_button_joins_and_it_goes_at_the_start(club, ann, bob):
    lobby = await ann.slash("kodo start", opponent=bob)
    assert "Ann invites you to 🗣️ Kodo" in club.messages()[-1].content
    await bob.press(club.messages()[-1], "Join")
    await ann.press(lobby, "Start")
    assert "invites" not in club.text


async def test_inviting_and_cancelling_again_and_again_soon_pings_nobody(club, ann, bob):
    for _ in range(8):
        await ann.slash("othello start", opponent=bob)
        await ann.slash("table cancel")
    assert len(pings_sent(club, bob)) == 3
    await club.wait(601)
    await ann.slash("othello start", opponent=bob)
    assert len(pings_sent(club, bob)) == 4


async def test_with_pings_off_nothing_notifies(club, ann, bob):
    await turn_off(bob, "pings")
    await club.play("psywar", ann, bob, opponent=bob, clock="quick")
    await propose(ann, "Pause")
    await club.wait(400)
    await ann.press(club.result, "Rematch")
    assert not pings_sent(club, bob)
    assert {message["flags"] & SILENT for message in dms_sent(club, bob)} == {SILENT}


@pytest.mark.both_databases
async def test_with_dms_off_none_is_sent_and_the_game_goes_on(club, ann, bob):
    await turn_off(bob, "dms")
    await club.restart()
    await club.play("psywar", ann, bob)
    await club.wait(31)
    await bob.press(await bob.press(club.messages()[-1], "My plan"), "Truce")
    assert "Decided: Bob" in club.board.text
    assert "could not DM" not in club.text
    assert not dms_sent(club, bob)


async def test_a_hand_notifies_in_words_and_then_becomes_the_hand(club, ann, bob):
    await club.play("poker", ann, bob)
    (sent,) = dms_sent(club, bob)
    assert sent["content"].startswith("🃏 Battle Poker: it is your move")
    assert not sent["flags"]
    assert [(dm.content, dm.offers("Keep")) for dm in bob.dms] == [("", True)]


async def test_a_present_player_costs_no_request_and_is_fetched_only_on_going_quiet(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.press(ann.hand, "All defence")
    before = len(club.rate_limited_requests())
    await bob.press(bob.hand, "All defence")
    assert "Round 2" in ann.hand.text
    assert not [each for each in club.rate_limited_requests()[before:] if str(ann.hand.channel_id) in each.path]
    await club.wait(31)
    assert "it is your move" in ann.dms[-1].content
    assert len(bob.dms) == 1
    await ann.press(ann.hand, "Truce")
    assert len(ann.dms) == 1


async def test_a_typists_next_hand_comes_below_what_they_typed(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("100 defence")
    await bob.dm("100 defence")
    assert ann.dms[-1].offers("Truce")
    assert "Round 2" in ann.dms[-1].text


@pytest.mark.parametrize("game", ["psywar", "othello"])
async def test_a_player_who_is_away_is_told_of_each_step_to_their_fall(club, ann, bob, seated_as_they_join, game):
    await club.play(game, bob, ann, clock="quick")
    moves = {"psywar": ["100 defence"] * 3, "othello": ["", "j10", "j8"]}[game]
    for move in moves:
        if move:
            await ann.slash(f"{game} move", move=move)
        for seconds in (31, 60, 30):
            await club.wait(seconds)
    told = "\n".join(message.get("content") or "" for message in [*dms_sent(club, bob), *pings_sent(club, bob)])
    for words in ("nearly up", "ran out of time", "If you miss the next one", "the game is over. Ann wins"):
        assert words in told


async def test_a_player_who_falls_while_away_is_told(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy, clock="relaxed")
    await cy.dm("1 defence")
    await club.wait(100)
    await ann.dm("50 Cy, 50 defence")
    await bob.dm("100 defence")
    assert "you are out" in cy.dms[-1].content


async def test_a_keyword_in_a_large_hidden_game_edits_two_hands_at_most(club):
    first, *others = members = [club.member(f"P{number}") for number in range(8)]
    lobby = await first.slash("kodo start", hidden=True, keywords="tea, rain")
    for member in others:
        await member.slash("kodo join")
    await first.press(lobby, "Start")
    before = len(club.rate_limited_requests())
    for member, keyword in zip(members, ("tea", "rain", "tea"), strict=False):
        await member.say(keyword)
    assert len(club.rate_limited_requests()) - before == 1 + 2 + 2
    assert "You scored last" in members[2].hand.text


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
