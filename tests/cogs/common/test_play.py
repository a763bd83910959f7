from random import Random

import pytest

from cogs.common.play.matching import ANY_GAME, FIRST_REACH, REACH_PER_STEP, Seeker, Sizes, groups, meeting_place
from tests.cogs.common.deeds import every_row, query, staff_channel

MINUTE, HOUR, DAY = 60, 3600, 86_400


async def running(club):
    return await query(club, "SELECT game, clock, named, channel_id FROM tables WHERE status = 'running'")


async def waiting(club):
    return [user_id for (user_id,) in await query(club, "SELECT user_id FROM searches ORDER BY id")]


@pytest.mark.both_databases
async def test_two_people_in_different_channels_meet_by_the_balanced_rules(club, ann, bob):
    panel = await ann.press(await ann.slash("games"), "Opponents")
    await ann.pick(panel, "Number-Othello")
    assert "I will tell you" in panel.text
    assert "1 person is waiting" in (await bob.slash("play")).text
    theirs = await bob.slash("play", game="any", channel=club.guild.create_text_channel("lounge"))
    assert await running(club) == [("othello", "quick", 2, club.channel.id)]
    assert "balanced" in club.board.text.lower()
    assert all(f"your game is on.** <#{club.channel.id}>" in seen.text for seen in (panel, theirs))
    assert await waiting(club) == []


@pytest.mark.both_databases
async def test_no_clock_starts_until_whoever_has_waited_says_that_they_are_there(club, ann, bob, mod):
    overview = await mod.slash("settings")
    await mod.pick(overview, "Rules: original")
    await mod.pick(overview, "Threads: always")
    await ann.slash("play", game="poker", pace="slow")
    await club.restart(down_for=2 * DAY)
    assert "checking that they are there" in (await bob.slash("play", pace="slow")).text
    assert await running(club) == []
    await club.restart(down_for=HOUR)
    await ann.press(question := ann.dms[-1], "I am here")
    (thread,) = club.channel.threads
    assert await running(club) == [("poker", "daily", 2, thread.id)]
    assert "your game is on" in question.text
    assert not any("balanced" in seen.text.lower() for seen in club.messages(thread))


async def test_whoever_does_not_answer_is_dropped_and_the_other_keeps_waiting(club, ann, bob, cy):
    ann.close_dms()
    await ann.slash("play", game="othello")
    await club.wait(5 * MINUTE)
    panel = await bob.slash("play", game="othello")
    (question,) = club.messages()
    assert f"<@{ann.id}>" in question.content
    assert "not in the queue" in (await cy.press(question, "I am here")).text
    await club.wait(2 * MINUTE)
    (missed,) = club.messages()
    assert "did not answer" in missed.content
    assert "I will tell you" in panel.text
    await ann.press(missed, "Look again")
    await bob.press(panel, "I am here")
    assert len(await running(club)) == 1


async def test_a_check_that_an_outage_cut_short_is_made_again(club, ann, bob):
    await ann.slash("play", game="othello")
    await club.wait(5 * MINUTE)
    await bob.slash("play", game="othello")
    await club.restart(down_for=10 * MINUTE)
    await ann.press(ann.dms[-1], "I am here")
    assert await running(club) == []
    await bob.press(bob.dms[-1], "I am here")
    assert len(await running(club)) == 1


async def test_distant_ratings_meet_only_after_a_wait(club, ann, bob):
    sql = "INSERT INTO standings VALUES ($1, $2, 'othello', 'Ann', 9, 0, 0, 9, 9, 9, 40, 3)"
    await club.bot.services.database.write(sql, ann.id, club.guild.id)
    panels = {member: await member.slash("play", game="othello") for member in (ann, bob)}
    await club.wait(MINUTE)
    assert not any(panel.offers("I am here") for panel in panels.values())
    await club.wait(MINUTE)
    for member, panel in panels.items():
        await member.press(panel, "I am here")
    assert len(await running(club)) == 1


async def test_a_game_for_a_group_waits_for_one(club, ann, bob, cy):
    for member in (ann, bob, cy):
        assert await running(club) == []
        await member.slash("play", game="psywar")
    assert await running(club) == [("psywar", "quick", 3, club.channel.id)]


async def test_the_computer_passes_the_time_and_a_search_ends_after_an_hour(club, ann):
    await ann.pick(await ann.slash("play", game="othello"), "Easy")
    assert "Easy bot" in club.board.text
    await club.wait(HOUR - 1)
    assert await waiting(club) == [ann.id]
    await club.wait(1)
    assert await waiting(club) == []
    assert any("found no players" in seen.text for seen in ann.dms)


async def test_only_seats_that_a_person_may_see_are_shown_and_taking_one_ends_the_search(club, ann, bob, cy):
    staff = staff_channel(club, bob)
    await bob.slash("poker start", channel=staff)
    await bob.slash("kodo start", hidden=True, opponent=cy)
    await bob.slash("othello start")
    panel = await ann.slash("play", game="life")
    assert panel.buttons.count("Join") == 1
    assert "Number-Othello** · Bob" in panel.text
    await ann.press(panel, "Join")
    await bob.press(club.board, "Start")
    assert await waiting(club) == []


async def test_the_table_opens_where_everybody_can_see_it(club, ann, bob):
    await ann.slash("play", game="othello", channel=staff_channel(club, ann))
    await bob.slash("play", game="othello")
    assert await running(club) == [("othello", "quick", 2, club.channel.id)]


async def test_the_queue_keeps_to_the_settings_and_drops_whoever_has_left(club, ann, bob, mod):
    await mod.pick(await mod.slash("settings"), "Number-Othello", menu="No games")
    assert "turned off" in (await ann.slash("play", game="poker")).text
    await ann.slash("play", pace="slow")
    club.guild.remove_member(ann.actor)
    await club.wait(HOUR)
    await bob.slash("play", pace="slow")
    assert await waiting(club) == [bob.id]


@pytest.mark.both_databases
async def test_alerts_go_only_to_those_who_ask_and_only_once_an_hour(club, ann, bob, cy):
    await bob.pick(await bob.press(await bob.slash("play"), "Alerts"), "Number-Othello", "Kodo")
    await ann.slash("kodo start", hidden=True, players="named")
    await ann.slash("othello start", channel=staff_channel(club, ann))
    await club.wait(MINUTE)
    await ann.slash("play", game="othello", pace="slow")
    await cy.slash("othello start")
    await club.wait(MINUTE)
    (told,) = bob.dms
    assert "is looking for players" in told.content
    assert not cy.dms

    await club.wait(HOUR)
    await cy.slash("othello start")
    await club.wait(MINUTE)
    await bob.press(bob.dms[-1], "Join")
    assert "Bob" in club.board.text
    await bob.press(told, "Stop alerts")
    assert await query(club, "SELECT * FROM game_alerts") == []


async def test_an_alert_leads_to_a_game_and_deleting_ones_data_leaves_nothing(club, ann, bob, cy):
    for member in (bob, cy):
        await member.pick(await member.press(await member.slash("play"), "Alerts"), "Battle Poker")
    panel = await ann.slash("play", game="poker")
    await club.wait(MINUTE)
    await bob.press(bob.dms[-1], "Join")
    await ann.press(panel, "I am here")
    assert len(await running(club)) == 1

    await cy.press(cy.dms[-1], "Join")
    await cy.press(await cy.press(await cy.slash("privacy"), "Delete mine"), "Delete my data")
    assert str(cy.id) not in await every_row(club)


async def test_a_lobby_that_expires_tells_its_creator_and_a_hidden_one_tells_nobody_else(club, ann, bob, cy):
    bob.close_dms()
    await ann.slash("othello start")
    await bob.slash("kodo start", hidden=True, players="named")
    await cy.slash("poker start")
    await cy.slash("table cancel", table="Battle Poker")
    await club.wait(HOUR)
    assert "your lobby has closed" in ann.dms[-1].content
    assert "Kodo" not in club.text
    assert not cy.dms
    await ann.press(ann.dms[-1], "Find a game")
    assert await waiting(club) == [ann.id]


async def test_a_lobby_that_nobody_joins_offers_the_computer_if_its_game_has_one(club, ann, bob):
    await ann.slash("othello start")
    await bob.slash("never start")
    await club.wait(HOUR)
    assert bob.dms[-1].buttons == ["Find a game"]
    await ann.pick(await ann.press(ann.dms[-1], "Play the computer"), "Easy")
    assert await running(club) == [("othello", "daily", 2, ann.dms[-1].channel_id)]


def test_every_group_suits_its_people_and_no_two_who_could_play_are_left():
    rng, games = Random(1), {"duel": Sizes(2, 2, 2), "party": Sizes(2, 3, 5)}
    for _ in range(200):
        seekers = [
            Seeker(
                user_id,
                rng.choice([ANY_GAME, *games]),
                rng.randrange(5),
                {game: rng.randrange(600, 1400) for game in games},
                channel := rng.randint(1, 3),
                frozenset({channel, rng.randint(1, 3)}),
            )
            for user_id in range(rng.randrange(12))
        ]
        left = list(seekers)
        for game, group in groups(seekers, games):
            ratings, wait = [each.ratings[game] for each in group], max(each.steps_waited for each in group)
            assert games[game].fewest <= len(group) <= games[game].most
            assert {each.game for each in group} <= {game, ANY_GAME}
            assert max(ratings) - min(ratings) <= FIRST_REACH + REACH_PER_STEP * wait
            assert meeting_place(group)
            for each in group:
                left.remove(each)
        assert list(groups(left, {"duel": games["duel"]})) == []
