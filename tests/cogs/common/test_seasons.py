from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.common.results.seasons import start_of
from data import servers
from tests.cogs.common.deeds import beat, resign

TOKYO = ZoneInfo("Asia/Tokyo")


@pytest.mark.both_databases
async def test_points_count_across_games_and_a_months_champion_is_kept(club, ann, bob, cy):
    services = club.bot.services
    await servers.change(services.database, club.guild.id, lambda settings: setattr(settings, "time_zone", TOKYO.key))
    now = club.env.now()
    await club.wait((datetime(now.year + 1, 3, 31, 23, tzinfo=TOKYO) - now).total_seconds())
    await beat(club, ann, bob)
    await beat(club, cy, bob)
    await club.play("othello", ann, cy)
    await resign(cy)
    await ann.slash("othello start", computer="easy")
    await resign(ann)
    assert "**All games** · This month\n🥇 Ann · **6 points**" in (await bob.slash("leaderboard")).text
    month = await bob.pick(await bob.slash("leaderboard"), "This month")
    assert "🥇 Ann · **6 points**\n-# 2 won, 0 lost\n🥈 Cy · **3 points**\n-# 1 won, 1 lost\n🥉 Bob" in month.text
    assert "none yet" in (await bob.slash("leaderboard", period="champions")).text

    await club.wait(2 * 3600)
    assert "No rated game" in (await bob.slash("leaderboard", period="month")).text
    await beat(club, bob, ann)
    assert "🥇 Bob · **3 points**" in (await bob.slash("leaderboard", period="month")).text
    assert "🥈 Cy · **3 points**\n-# 1 won, 1 lost\n🥈 Bob" in (await bob.slash("leaderboard", period="year")).text
    champions = await bob.slash("leaderboard", period="champions")
    assert "March" in champions.text
    assert champions.text.endswith("🏆 **Ann** · 6 points")
    assert "🏆 **Ann** and **Cy** · 3 points" in (await bob.pick(champions, "Psychological War")).text


def test_a_week_starts_at_the_servers_midnight_across_daylight_saving():
    sunday = datetime(2027, 3, 28, 23, 30, tzinfo=ZoneInfo("Europe/Madrid"))
    assert start_of("week", sunday).isoformat() == "2027-03-22T00:00:00+01:00"
