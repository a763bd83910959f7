import pytest

from tests.cogs.common.deeds import newest_record, played_back, propose, propose_options, query, resign

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


def pinged(message):
    return [user.id for user in message.message.mentions]


async def test_an_option_changes_once_everybody_agrees_across_a_restart_and_replays(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await propose_options(ann, points="7", switches=["carryover", "truce"])
    notice = club.messages()[-1]
    assert "Ann proposes: **set points to 7 and set carryover to on**. The game would be unrated." in notice.text
    assert pinged(notice) == [bob.id, cy.id]
    assert "Waiting for Bob and Cy" in club.board.text
    assert "You have already agreed" in (await ann.press(club.board, "Agree")).text
    await bob.press(bob.hand, "Agree")
    assert "Waiting for Cy" in club.board.text
    assert "standard" in (await ann.press(club.board, "More")).text

    await club.restart()
    await cy.press(notice, "Agree")
    assert "The table agreed" in notice.text
    assert pinged(club.messages()[-1]) == [ann.id]
    assert "points 7; carryover on" in (await ann.press(club.board, "More")).text
    assert not any(screen.offers("Refuse") for screen in (club.board, notice, ann.hand, bob.hand))

    await resign(bob)
    await resign(cy)
    assert "rating" not in club.result.text
    record = await newest_record(ann)
    assert record.moves[:2] == [(None, "set points 7"), (None, "set carryover true")]
    assert played_back(record).options.points == 7


async def test_one_refusal_closes_the_vote_and_changes_nothing(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    panel = await propose(ann, "End as it stands")
    await bob.press(club.board, "Agree")
    await cy.press(club.board, "Refuse")
    assert "Cy refused the proposal: end the game as it stands" in club.messages()[-1].text
    assert club.awaited(ann, bob, cy) == [ann, bob, cy]

    assert "Cy refused" in panel.text
    assert not panel.buttons

    panel = await propose(ann, "Pause")
    await club.restart()
    await cy.press(club.board, "Refuse")
    await propose(ann, "Pause")
    assert "That vote has closed" in (await ann.press(panel, "Withdraw")).text
    assert not panel.buttons
    assert "Waiting for Bob and Cy" in club.board.text
    await ann.press(ann.hand, "Withdraw")
    assert "Ann withdrew" in club.messages()[-1].text


async def test_a_pause_stops_the_clock_until_all_agree_to_resume(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    await ann.press(await ann.press(await ann.press(club.board, "More"), "Propose"), "Pause")
    await bob.press(await bob.press(await bob.press(club.board, "More"), "Vote"), "Agree")
    await club.wait(3600)
    assert "Paused" in club.board.text
    assert "paused" in (await ann.dm("100 defence")).text
    await propose(bob, "Resume")
    await ann.press(club.board, "Agree")
    assert "Round 1" in club.board.text
    await club.wait(121)
    assert "Round 2" in club.board.text


async def test_a_new_clock_and_an_agreed_end_leave_the_game_rated(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    await ann.pick(await ann.slash("table propose"), "Clock: daily")
    await bob.press(club.board, "Agree")
    await club.wait(3600)
    assert "Round 1" in club.board.text
    await propose(ann, "End as it stands")
    await bob.press(club.messages()[-1], "Agree")
    assert await query(club, "SELECT drew, rated FROM standings") == [(1, 1), (1, 1)]
    assert "1000 (+0)" in club.result.text


async def test_a_vote_passes_when_the_last_holdout_resigns(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await propose(ann, "Pause")
    await bob.press(club.board, "Agree")
    await resign(cy)
    assert "Paused" in club.board.text


async def test_an_offer_lapses_with_time_or_when_its_maker_leaves(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy, clock="relaxed")
    await propose(ann, "End as it stands")
    await club.wait(15 * 60 + 1)
    assert "has lapsed" in club.text
    assert not club.board.offers("Agree")
    await propose(ann, "Pause")
    await resign(ann)
    assert "The proposal has lapsed: pause the game" in club.text


async def test_what_cannot_be_proposed_is_refused_with_its_cause(club, ann, bob, mod):
    await club.play("psywar", ann, bob)
    assert "no table" in (await mod.slash("table propose")).text
    assert "nothing to propose" in (await propose_options(ann)).text
    assert "Option points" in (await propose_options(ann, points="0")).text
    panel = await bob.slash("table propose")
    await propose(ann, "Pause")
    assert "Another proposal is still open" in (await bob.press(panel, "End as it stands")).text
    assert "Only the players" in (await mod.press(club.board, "Refuse")).text
    assert "Waiting for Bob" in club.board.text


async def test_computers_have_no_vote(club, ann):
    await ann.slash("psywar start", computer="easy")
    await ann.press(await propose(ann, "End as it stands"), "End the game")
    assert await query(club, "SELECT DISTINCT finish, rating_after FROM seats") == [("drew", None)]
    assert "rating" not in club.result.text


async def test_a_hidden_table_votes_by_dm_and_cannot_vote_itself_into_view(club, ann, bob):
    lobby = await ann.slash("kodo start", hidden=True)
    await bob.slash("kodo join")
    await ann.press(lobby, "Start")
    form = await propose(ann, "Change options")
    assert "hidden" not in form.text
    await ann.submit(form, complexity="2")
    assert "Ann proposes: **set complexity to 2**" in bob.dms[-1].text
    await bob.press(bob.hand, "Agree")
    assert "The table agreed" in ann.dms[-1].content
    assert not [dm for dm in bob.dms if dm.offers("Agree")]
    assert not club.messages()


async def test_whoever_runs_a_whole_channel_game_decides_alone(club, ann, bob):
    await ann.slash("kodo start")
    await bob.say("work")
    assert "no table" in (await bob.slash("table propose")).text
    await propose_options(ann, complexity="2")
    assert "no run of 2" in club.board.text


async def test_one_bad_value_is_named_and_the_rest_are_proposed(club, ann, bob):
    await club.play("psywar", ann, bob)
    answer = await propose_options(ann, points="0", stalemate="9")
    assert "“0” was left out. Option points" in answer.text
    assert answer.offers("Withdraw")
    assert "Ann proposes: **set stalemate to 9**" in club.board.text
