import asyncio
from io import BytesIO

import pytest
from openskill.models import PlackettLuce
from PIL import Image

from bot.host import play
from tests.cogs.common.deeds import beat, play_at_random, propose, query, resign

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


def rating(skill):
    return round(1000 + 20 * (skill.mu - 25))


@pytest.mark.both_databases
async def test_results_move_ratings_as_openskill_says_and_show_everywhere(club, ann, bob):
    model = PlackettLuce()
    anns, bobs = model.rating(), model.rating()
    await beat(club, ann, bob)
    assert "**Ann** · 0 · rating 1053 (+53)\n**Bob** · 0 · rating 947 (−53)" in club.result.text
    await club.restart()
    await beat(club, ann, bob)
    for _ in range(2):
        (anns,), (bobs,) = model.rate([[anns], [bobs]])

    leaders = await bob.slash("leaderboard", game="psywar")
    assert not leaders.is_private
    assert f"🥇 Ann · **{rating(anns)}**?\n-# 2 won, 0 lost\n🥈 Bob · **{rating(bobs)}**?" in leaders.text
    assert "🥇 Ann" in (await bob.slash("leaderboard")).text
    stats = await ann.slash("stats")
    assert "#1\n-# 2 won, 0 lost · 🔥 2 in a row" in stats.text
    assert "Head to head\nBob · 2 won, 0 lost" in stats.text
    assert stats.alt_texts == [f"From 1000 to {rating(anns)} in the last 2 rated games, with a high of {rating(anns)}."]
    assert Image.open(BytesIO(await stats.file())).width == 720

    await beat(club, bob, ann)
    theirs = await bob.slash("stats", player=ann)
    assert "2 won, 1 lost · best streak 2" in theirs.text
    assert "You against Ann\nPsychological War · 1 won, 2 lost" in theirs.text


async def test_those_who_last_longer_rank_higher(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await ann.dm("99 defence, 1 Cy")
    await bob.dm("100 defence")
    await cy.dm("truce")
    await resign(bob)
    assert await query(club, "SELECT name FROM standings ORDER BY mu DESC") == [("Ann",), ("Bob",), ("Cy",)]
    assert "Cy · 0 won, 0 lost, 1 level" in (await bob.slash("stats")).text


@pytest.mark.both_databases
async def test_tables_that_end_together_each_count_once(club, ann, bob):
    for _ in range(3):
        await club.play("psywar", ann, bob)
    tables = list(club.bot.services.channels[club.channel.id].tables)
    await asyncio.gather(
        *(club.bot.services.host.change(key, lambda change: play.resign(change, bob.id)) for key in tables)
    )
    await club.env.settle()
    assert await query(club, "SELECT won, rated FROM standings WHERE name = 'Ann'") == [(3, 3)]
    changes = await query(club, "SELECT rating_before, rating_after FROM seats WHERE name = 'Ann' ORDER BY 1")
    assert [before for before, _ in changes] == [1000, changes[0][1], changes[1][1]]


async def test_unrated_games_count_in_the_record_and_cancelled_ones_nowhere(club, ann, bob, mod):
    await club.play("never", ann, bob)
    await play_at_random(club, 4)
    await ann.slash("kodo start")
    await ann.say("work")
    await bob.say("work")
    await ann.slash("kodo end")
    await club.play("psywar", ann, bob)
    await mod.press(await mod.slash("table cancel"), "Cancel table")
    assert "rating" not in club.text
    stats = await bob.slash("stats")
    assert "**I Never**\n" in stats.text
    assert "**Kodo**\n-# 1 won, 0 lost" in stats.text
    assert "Psychological" not in stats.text
    assert "Nobody has a rating yet" in (await ann.slash("leaderboard")).text


@pytest.mark.both_databases
async def test_a_long_leaderboard_pages_and_always_shows_my_place(club, ann, bob):
    await beat(club, ann, bob)
    for number in range(1, 16):
        values = f"{number}, {club.guild.id}, 'psywar', '{'*' * 32}', 9, 0, 0, 0, 0, 9, {40 + number}, 2"
        await club.bot.services.database.write(f"INSERT INTO standings VALUES ({values})")
    first = await bob.slash("leaderboard", game="psywar")
    assert "`10` \\*" in first.text
    assert "`17` Bob" in first.text
    assert "Ann" not in first.text
    second = await ann.press(first, "Next")
    assert second.is_private
    assert "`16` Ann" in second.text
    assert second.buttons == ["Previous"]


async def test_another_server_sees_none_of_it(club, ann, bob):
    await beat(club, ann, bob)
    guild = club.env.create_guild("Elsewhere")
    channel, ann.actor = guild.create_text_channel("games"), guild.add_member(ann.actor.user)
    await club.env.settle()
    assert "You have not finished a game" in (await ann.slash("stats", channel=channel)).text
    for command in ("leaderboard", "history"):
        assert "Ann" not in (await ann.slash(command, channel=channel)).text
    assert "Ann" not in (await ann.slash("history", channel=channel, player=ann)).text


@pytest.mark.both_databases
async def test_ratings_that_read_the_same_share_a_place_across_pages(club, ann):
    skills = {1: 30.01, 2: 30, 3: 29, **dict.fromkeys(range(4, 13), 28.01), ann.id: 27.99, 13: 27}
    for user_id, mu in skills.items():
        values = f"{user_id}, {club.guild.id}, 'psywar', 'P', 9, 0, 0, 0, 0, 9, {mu}, 2"
        await club.bot.services.database.write(f"INSERT INTO standings VALUES ({values})")

    def places(screen):
        return [line.split()[0] for line in screen.text.splitlines() if " P · " in line]

    assert places(await ann.slash("leaderboard")) == ["🥇", "🥇", "🥉"]
    first = await ann.slash("leaderboard", game="psywar")
    assert places(first) == ["🥇", "🥇", "🥉", *["`4`"] * 8]
    assert places(await ann.press(first, "Next")) == ["`4`", "`4`", "`4`", "`14`"]
    assert "**1060** · #4\n" in (await ann.slash("stats")).text


@pytest.mark.both_databases
async def test_a_player_who_resigned_has_no_share_in_the_draw_of_the_others(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await resign(ann)
    await propose(bob, "End as it stands")
    await cy.press(club.board, "Agree")
    results = await query(club, "SELECT name, lost, drew FROM standings ORDER BY name")
    assert results == [("Ann", 1, 0), ("Bob", 0, 1), ("Cy", 0, 1)]
    assert "Ann · 1 won, 0 lost" in (await bob.slash("stats")).text
    assert "🤝 Bob and Cy drew" in (await ann.slash("history")).text
