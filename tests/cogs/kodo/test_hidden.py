"""A hidden game looks like no game at all to everybody who is not at it."""

import pytest

from bot.host import opening
from tests.cogs.common.deeds import resign

GONE = "You are no longer at that table."
COMMANDS = ["kodo status", "kodo join", "kodo end", "table list", "table show", "table resign", "table cancel"]


async def start_hidden(starter, guest, **options):
    lobby = await starter.slash("kodo start", hidden=True, opponent=guest, **{"keywords": "tea, rain"} | options)
    await guest.slash("kodo join")
    await starter.press(lobby, "Start")


async def all_that_is_shown_to(member):
    return [
        *[(await member.slash(command)).text for command in [*COMMANDS, "table propose", "history", "stats"]],
        (await member.slash("kodo move", move="tea")).text,
        await member.suggestions("kodo move", "move"),
        await member.suggestions("table show", "table"),
    ]


async def test_commands_answer_an_outsider_as_if_there_were_no_game(club, ann, bob, cy):
    with_no_game = await all_that_is_shown_to(cy)
    lobby = await ann.slash("kodo start", hidden=True, opponent=bob, keywords="tea, rain")
    assert await all_that_is_shown_to(cy) == with_no_game
    await bob.slash("kodo join")
    await ann.press(lobby, "Start")
    await cy.say("tea")
    assert "**Cy** (bystander) · 1 point" in (await ann.slash("kodo status")).text
    assert await all_that_is_shown_to(cy) == with_no_game
    assert (club.messages(), cy.dms) == ([], [])


@pytest.mark.both_databases
async def test_someone_who_is_removed_sees_no_more_and_cannot_come_back_uninvited(club, ann, bob):
    lobby = await ann.slash("kodo start", hidden=True)
    card = await bob.slash("kodo join")
    panel = await ann.press(lobby, "Options")
    await ann.pick(panel, "Bob", menu="Remove")
    await ann.submit(await ann.press(panel, "Change options"), keywords="tea, rain")
    assert card.text == GONE
    await club.restart()
    assert "no game of Kodo" in (await bob.slash("kodo join")).text
    await ann.pick(panel, bob, menu="Invite")
    assert "tea, rain" in (await bob.slash("kodo join")).text


async def test_no_control_on_an_old_card_tells_someone_who_left_anything(club, ann, bob, cy):
    old_card = await ann.slash("kodo start", hidden=True)
    old_panel, old_list = await ann.press(old_card, "Options"), await ann.slash("table list")
    lobby = await bob.slash("kodo join")
    await cy.slash("kodo join")
    assert (await ann.press(await ann.slash("kodo status"), "Leave")).text == GONE

    async def answers():
        pressed = [await ann.press(old_card, label) for label in old_card.buttons if label != "Rules"]
        pressed += [await ann.press(old_panel, "Change options"), await ann.pick(old_panel, cy, menu="Invite")]
        return {answer.text for answer in [*pressed, await ann.pick(old_list, *old_list.options)]}

    assert "Options" in old_card.buttons
    assert await answers() == {GONE}
    await bob.press(lobby, "Start")
    assert await answers() == {GONE}


@pytest.mark.both_databases
async def test_games_run_side_by_side_and_each_hears_the_chat(club, ann, bob, cy, mod):
    await start_hidden(ann, bob)
    await start_hidden(mod, bob, keywords="tea, cake")
    board = await cy.slash("kodo start", keywords="tea, sun")
    await ann.say("rain")
    await club.restart(down_for=60, meanwhile=lambda: bob.say("tea"))
    assert "**Bob** · 1 point" in board.text
    assert "rain → tea" in (await ann.slash("kodo status")).text
    assert "**Bob** · 1 point" in (await mod.slash("kodo status")).text
    assert "rain" not in (await cy.slash("kodo status")).text
    assert [seen.id for seen in club.messages()] == [board.id]


async def test_a_hidden_game_opens_beside_a_public_one_but_one_person_runs_only_one(club, ann, bob):
    board = await ann.slash("kodo start")
    await start_hidden(ann, bob)
    assert "You already run a hidden game" in (await ann.slash("kodo start", hidden=True)).text
    await ann.pick(await ann.slash("kodo end"), "Hidden game")
    assert "A hidden game of Kodo" in club.result.text
    assert board.offers("Status")


async def test_a_moderator_ends_the_public_game_without_hearing_of_a_hidden_one(club, ann, bob, mod):
    await start_hidden(ann, bob)
    await bob.slash("kodo start")
    assert (await mod.slash("kodo end")).text == "The game is over."
    assert "hidden" not in club.text


async def test_a_lobby_that_comes_into_view_waits_for_the_public_game(club, ann, bob):
    await bob.slash("kodo start")
    lobby = await ann.slash("kodo start", hidden=True, opponent=bob)
    await bob.slash("kodo join")
    await ann.submit(await ann.press(await ann.press(lobby, "Options"), "Change options"), switches=[])
    assert "already has" in (await ann.press(lobby, "Start")).text


@pytest.mark.parametrize("limit", ["MOST_IN_A_CHANNEL", "MOST_IN_A_SERVER"])
async def test_it_takes_no_place_in_the_limits(club, ann, bob, monkeypatch, limit):
    monkeypatch.setattr(opening, limit, 1)
    await ann.slash("kodo start", hidden=True)
    assert (await bob.slash("psywar start")).offers("Join")
    assert "the limit" in (await bob.slash("psywar start")).text


async def test_rematch_of_a_public_game_does_not_give_it_away(club, ann, bob, cy):
    await cy.slash("kodo start")
    await cy.slash("kodo end")
    await start_hidden(ann, bob)
    assert "Listening for" in (await cy.press(club.result, "Rematch")).text


@pytest.mark.both_databases
async def test_rematch_does_not_let_someone_back_into_a_hidden_one(club, ann, bob):
    await start_hidden(ann, bob)
    await resign(bob)
    panel = await ann.press(await ann.press(club.result, "Rematch"), "Options")
    await ann.pick(panel, "Bob", menu="Remove")
    await ann.submit(await ann.press(panel, "Change options"), keywords="cake, sun")
    own = await bob.press(club.result, "Rematch")
    assert "rematch" in own.text
    assert "👑 Bob" in own.text
    assert "cake" not in own.text


async def test_its_replay_shows_every_keyword_and_score_at_each_step(club, ann, bob, cy):
    lobby = await ann.slash("kodo start", hidden=True, keywords="tea, rain")
    await bob.slash("kodo join", keywords="cake")
    await ann.press(lobby, "Start")
    await bob.say("cake")
    await ann.slash("kodo end")
    replay = await cy.press(club.result, "Replay")
    assert "**tea** · **rain**\nFor Bob: **cake**" in replay.text
    assert "**Bob** · 1 point" in (await cy.press(replay, "Next")).text


@pytest.mark.both_databases
async def test_guests_of_a_game_and_of_its_rematch_join_from_a_dm(club, ann, bob):
    lobby = await ann.slash("kodo start", hidden=True, opponent=bob)
    await bob.press(bob.dms[-1], "Join")
    await ann.press(lobby, "Start")
    await ann.slash("kodo end")
    await ann.press(club.result, "Rematch")
    await club.restart()
    await bob.press(bob.dms[-1], "Join")
    assert "Listening for" in bob.hand.text
    assert [seen.id for seen in club.messages()] == [club.result.id]


async def test_an_invitation_that_was_taken_back_opens_nothing(club, ann, bob):
    lobby = await ann.slash("kodo start", hidden=True, opponent=bob)
    await ann.pick(await ann.press(lobby, "Options"), "Bob", menu="Remove")
    assert (await bob.press(bob.dms[0], "Join")).text == GONE


async def test_a_guest_whose_dms_are_closed_plays_all_the_same(club, ann, bob):
    bob.close_dms()
    await start_hidden(ann, bob)
    await bob.say("tea")
    assert "**Bob** (you) · 1 point" in (await bob.slash("kodo status")).text
    assert not club.messages()


async def test_damage_does_not_give_it_away(club, ann, bob, cy):
    with_no_game = await all_that_is_shown_to(cy)
    await start_hidden(ann, bob)
    await ann.say("tea")
    await club.bot.services.database.write("UPDATE moves SET text = 'nonsense'")
    await club.restart()
    assert await all_that_is_shown_to(cy) == with_no_game
    assert not club.messages()
