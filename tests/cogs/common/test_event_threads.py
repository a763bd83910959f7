from tests.cogs.common.test_events import publish, threads


async def test_a_large_round_finds_its_later_threads_made_during_check_in(club, mod):
    panel, standings = await publish(club, mod, start="in 9m", games=["psywar"], name="Cup")
    for number in range(34):
        await club.member(f"Player{number}").press(standings, "Check in")
    assert [thread.name for thread in threads(club, 1)] == ["Cup #16 · Round 1", "Cup #17 · Round 1"]

    await club.restart()
    await mod.press(panel, "Start now")
    used = await club.bot.services.database.fetch(int, "SELECT channel_id FROM tables")
    assert sorted(used) == sorted(thread.id for thread in threads(club, 1))
    assert len(used) == 17
    assert "Player16" in standings.text.partition("Playing now")[2]
