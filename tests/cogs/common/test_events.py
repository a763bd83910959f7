import csv
from io import StringIO

import discord
import pytest

from cogs.common.events.progress import BREAK_SECONDS
from data import events, servers
from data.database import Batch
from tests.cogs.common.deeds import query

MINUTE, DAY = 60, 86_400
TABLES = "SELECT id, channel_id, event_id FROM tables ORDER BY id"


async def draft(organiser, **answers):
    return await organiser.submit(await organiser.slash("event create"), **{"games": ["othello"]} | answers)


async def publish(club, organiser, *entrants, **answers):
    """Returns the organiser's panel and the standings message."""
    panel = await organiser.press(await draft(organiser, **answers), "Publish")
    standings = club.messages()[-1]
    for entrant in entrants:
        await entrant.press(standings, "Sign up")
    return panel, standings


async def start(club, organiser, *entrants, **answers):
    panel, standings = await publish(club, organiser, *entrants, **answers)
    await organiser.press(panel, "Start now")
    return panel, standings


async def resign(member):
    await member.press(await member.slash("table resign"), "Resign")


def threads(club, round_number):
    return [thread for thread in club.channel.threads if thread.name.endswith(f"Round {round_number}")]


def seated(club, round_number):
    return [thread.name.partition(" · ")[0].split(" – ") for thread in threads(club, round_number)]


async def spreadsheet(seen):
    return list(csv.DictReader(StringIO((await seen.file()).decode("utf-8-sig"))))


@pytest.mark.both_databases
async def test_a_swiss_runs_from_its_form_to_a_podium_across_restarts(club, mod, ann, bob):
    players = {each.name: each for each in (ann, bob, club.member("Cy"), club.member("=1+1"))}
    _, standings = await publish(club, mod, *players.values(), start="in 1h", name="*Cup*")
    assert "4 entrants" in standings.text
    assert "Balanced rules" in standings.text
    assert r"\*Cup\*" in standings.text

    await club.wait(50 * MINUTE + 1)
    reminder = club.messages()[-1]
    assert "check in now" in reminder.content
    assert f"<@{ann.id}>" in reminder.content
    for player in players.values():
        await player.press(reminder, "Check in")
    await club.wait(10 * MINUTE)

    met = set()
    for number in (1, 2, 3):
        await club.restart()
        assert f"Round {number} of 3" in standings.text
        assert all(f"<#{thread.id}>" in standings.text for thread in threads(club, number))
        for names in seated(club, number):
            met.add(frozenset(names))
            await resign(players[max(names, key=list(players).index)])
        await club.wait(BREAK_SECONDS + 1)

    podium = club.messages()[-1]
    assert len(met) == len(club.channel.threads) == 6
    assert "🥇 Ann · 3" in podium.text
    assert "🥈 Bob · 2" in podium.text
    assert "This event is over" in standings.text
    assert [(row["name"], row["points"]) for row in await spreadsheet(podium)] == [
        ("Ann", "3"),
        ("Bob", "2"),
        ("Cy", "1"),
        ("'=1+1", "0"),
    ]


async def test_a_time_that_cannot_be_read_loses_nothing_of_the_form(club, mod):
    problem = await draft(mod, start="fry 20:00", name="Cup", format=["knockout"])
    assert "I cannot read that time" in problem.text
    assert not problem.offers("Publish")

    again = await mod.press(problem, "Edit")
    assert (again.defaults["name"], again.defaults["start"]) == ("Cup", "fry 20:00")
    checked = await mod.pick(await mod.submit(again, start="fri 20:00"), "Original rules")
    assert "Knockout" in checked.text
    assert "Original rules" in checked.text
    assert "time zone is `UTC`" in checked.text
    assert not club.messages()


async def test_only_moderators_and_holders_of_manage_events_organise(club, mod, ann):
    assert "Manage Events" in (await ann.slash("event create")).text
    _, standings = await publish(club, mod)
    assert not (await ann.press(standings, "Details")).offers("Organise")

    role = club.guild.create_role("Host", permissions=discord.Permissions(manage_events=True))
    host = type(ann)(club, club.guild.add_member(club.env.create_user("Host"), roles=[role]), "Host")
    opened = await host.pick(await host.slash("event list"), "Swiss")
    assert (await host.press(opened, "Organise")).offers("Start now")


async def test_an_absentee_is_not_paired_until_they_come_and_a_no_show_forfeits_unrated(club, mod, ann, bob, cy):
    _, standings = await publish(club, mod, ann, bob, cy)
    await club.wait(20 * MINUTE + 1)
    for member in (ann, bob):
        await member.press(standings, "Check in")
    await club.wait(10 * MINUTE + 5)
    assert seated(club, 1) == [["Ann", "Bob"]]
    assert f"<@{ann.id}>" in club.messages(threads(club, 1)[0])[-1].content

    await cy.press(standings, "Join")
    await club.wait(2 * MINUTE)
    result = next(seen for seen in club.messages(threads(club, 1)[0]) if "## 🏆 Bob wins" in seen.text)
    assert "Unrated" in result.text
    assert "rating" not in result.text
    assert "until you check in" in (await ann.press(result, "What next?")).text

    await club.wait(BREAK_SECONDS)
    assert [sorted(names) for names in seated(club, 2)] == [["Bob", "Cy"]]


async def test_an_organiser_pauses_corrects_removes_and_cancels(club, mod, ann, bob, cy):
    dee = club.member("Dee")
    panel, standings = await start(club, mod, ann, bob, cy, dee)
    panel = await mod.press(panel, "Pause")
    await resign(ann)
    await mod.press(await mod.pick(panel, dee, menu="Remove"), "Confirm")
    await club.wait(5 * MINUTE)
    assert "Paused" in standings.text
    assert not threads(club, 2)
    assert "Cy · **1**" in standings.text
    assert "Bob · **1**" in standings.text
    assert "removed you" in (await dee.press(standings, "Join")).text

    await mod.pick(await mod.pick(await mod.press(panel, "Correct a result"), "Ann – Cy"), "Ann wins")
    assert "Ann · **1**" in standings.text
    assert "Cy · **0**" in standings.text
    await mod.press(panel, "Resume")
    await club.wait(BREAK_SECONDS + 1)
    assert [sorted(names) for names in seated(club, 2)] == [["Ann", "Bob"]]
    assert any("no game in this round" in seen.text and f"<@{cy.id}>" in seen.text for seen in club.messages())

    await mod.press(await mod.press(panel, "Cancel event"), "Cancel event")
    assert "cancelled" in standings.text
    assert "no open tables" in (await ann.slash("table list")).text


async def test_a_drawn_knockout_game_is_replayed_and_then_goes_to_the_better_seed(club, mod, ann, bob, cy):
    _, standings = await start(club, mod, ann, bob, format=["knockout"])
    assert not standings.offers("Join")
    proposals = await ann.slash("table propose")
    assert proposals.buttons == ["End as it stands"]
    assert not proposals.options

    for number, names in ((1, ["Ann", "Bob"]), (2, ["Bob", "Ann"])):
        assert seated(club, number) == [names]
        await mod.press(await mod.slash("table cancel", channel=threads(club, number)[0]), "Cancel table")
        await club.wait(BREAK_SECONDS + 1)
    assert "🥇 Ann" in club.messages()[-1].text


async def test_a_knockout_tells_a_bye_that_they_go_on_and_shows_no_points(club, mod, ann, bob, cy):
    _, standings = await start(club, mod, ann, bob, cy, format=["knockout"])
    assert any("go on to the next round" in seen.text and f"<@{ann.id}>" in seen.text for seen in club.messages())
    assert "points" not in (await ann.press(standings, "Details")).text
    for loser in (cy, bob):
        await resign(loser)
        await club.wait(BREAK_SECONDS + 1)
    assert club.messages()[-1].text.splitlines()[1:] == ["### 🥇 Ann", "### 🥈 Bob", "### 🥉 Cy"]


async def test_a_round_ends_at_its_deadline_which_an_organiser_or_an_outage_puts_off(club, mod, ann, bob):
    checked = await mod.pick(await draft(mod, format=["league"], start="in 3 days"), "Clock: three")
    panel = await mod.press(await mod.pick(checked, "3 days"), "Publish")
    standings = club.messages()[-1]
    for member in (ann, bob):
        await member.press(standings, "Sign up")
    await mod.press(panel, "Start now")
    await club.wait(DAY)
    await ann.slash("othello move", move=(await ann.suggestions("othello move", "move"))[0]["value"])
    await club.restart(down_for=DAY)
    await club.wait(DAY + DAY // 2)
    assert "Round 1 of 1" in standings.text
    await club.wait(DAY // 2 + 1)
    assert await query(club, "SELECT status FROM events") == [("over",)]
    assert not standings.offers("Withdraw")
    assert "Unrated" in club.seen_in(threads(club, 1)[0])[0].text


@pytest.mark.both_databases
async def test_an_entrant_who_deletes_their_data_leaves_no_name_and_the_event_goes_on(club, mod, ann, bob, cy):
    _, standings = await start(club, mod, ann, bob, cy, club.member("Dee"))
    privacy = await ann.slash("privacy")
    assert b'"state": "present"' in await (await ann.press(privacy, "Export mine")).file()
    await ann.press(await ann.press(privacy, "Delete mine"), "Delete my data")
    await resign(bob)
    await club.wait(BREAK_SECONDS + 1)

    assert "Round 2" in standings.text
    assert "Ann" not in standings.text
    assert "Deleted player" in standings.text
    assert b'"events": []' in await (await ann.press(await ann.slash("privacy"), "Export mine")).file()


async def test_without_threads_and_with_a_damaged_table_the_event_goes_on(club, mod, ann, bob, cy):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=403, code=50013, times=None)
    _, standings = await start(club, mod, ann, bob, cy)
    await club.wait(3)
    assert f"/{club.board.id})" in standings.text

    await club.bot.services.database.write("UPDATE tables SET options = 'junk'")
    await club.restart()
    await club.wait(MINUTE + 10)
    assert "Round 2" in standings.text
    assert "Ann · **½**" in standings.text


async def test_a_weekly_event_comes_again_until_it_is_cancelled_for_good(club, mod, ann):
    _, first = await publish(club, mod, ann, start="in 1h", extras=["weekly"])
    starts = int(first.text.partition("<t:")[2].partition(":")[0])
    await club.wait(61 * MINUTE)
    assert "too few" in first.text
    second = next(seen for seen in club.messages() if seen.offers("Sign up"))
    assert f"<t:{starts + 7 * DAY}:F>" in second.text

    panel = await mod.press(await mod.press(second, "Details"), "Organise")
    await mod.press(await mod.press(panel, "Cancel event"), "Cancel every week")
    assert "no events" in (await ann.slash("event list")).text


async def test_a_game_night_seats_everybody_and_offers_the_fallen_something_to_play(club, mod):
    members = [club.member(f"P{number}") for number in range(7)]
    _, standings = await start(club, mod, *members, format=["night"], games=["psywar", "elementism"])
    assert sorted(thread.name.count("P") for thread in threads(club, 1)) == [3, 4]

    await resign(members[0])
    waiting = await members[0].press(members[0].hand, "What next?")
    assert "Psychological War" in standings.text
    assert (await members[0].press(waiting, "Play meanwhile")).options
    assert (await members[0].press(await members[0].press(standings, "Details"), "Play meanwhile")).options


async def test_one_person_plays_a_whole_event_with_computers(club, mod):
    _, standings = await start(club, mod, mod, format=["knockout"], games=["elementism"], extras=["computers"])
    await resign(mod)
    for _ in range(4):
        await club.wait(BREAK_SECONDS + 1)
    assert await query(club, "SELECT status FROM events") == [("over",)]
    assert " bot" in club.messages()[-1].text.partition("🥇")[2].split("\n")[0]
    details = await mod.press(standings, "Details")
    await mod.press(details, "Events")
    assert details.offers("All games")


@pytest.mark.both_databases
async def test_a_crash_between_a_thread_and_its_table_makes_neither_twice(club, mod, ann, bob, cy):
    await start(club, mod, ann, bob, cy, club.member("Dee"))
    database = club.bot.services.database
    made = await database.fetch(lambda *row: row, TABLES)
    unmade = Batch()
    unmade.add("DELETE FROM tables WHERE id = $1", made[1][0])
    events.set_timer(unmade, events.CHANGED, made[1][2], club.guild.id, 0)
    unmade.news.clear()  # Only the next process hears of it.
    await database.commit(unmade)

    await club.restart()
    assert await club.bot.services.database.fetch(lambda *row: row, TABLES) == made
    assert len(club.channel.threads) == 2


async def test_a_deleted_standings_message_comes_back(club, mod, ann):
    panel, standings = await publish(club, mod, ann)
    await mod.actor.delete(standings.message)
    await mod.press(panel, "Add 10 minutes")
    assert ["1 entrant" in seen.text for seen in club.messages() if seen.offers("Sign up")] == [True]


async def test_an_event_plays_a_variant_as_it_was_when_it_was_chosen(club, mod, ann, bob):
    def save(variants):
        return servers.change(club.bot.services.database, club.guild.id, lambda kept: kept.variants.update(variants))

    await save({"life": {"Big": {"size": 13}}})
    panel = await mod.press(await mod.pick(await draft(mod, games=["life"]), "Big"), "Publish")
    await save({"life": {}})
    for member in (ann, bob):
        await member.press(club.messages()[-1], "Sign up")
    await mod.press(panel, "Start now")
    board = club.messages(threads(club, 1)[0])[0]
    assert "Big" in board.text
    assert "13" in board.text
