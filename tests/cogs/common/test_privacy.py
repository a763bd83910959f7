import gzip
import json
import sqlite3
from pathlib import Path

import pytest

from bot.host import erasure
from cogs.common import export_files
from data.database import Unavailable
from tests.cogs.common.deeds import beat, every_row, newest_record, played_back, propose, query, resign

DAY = 86_400

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


@pytest.fixture
def zed(club):
    return club.member("Zebedee")


async def delete(member):
    warning = await member.press(await member.slash("privacy"), "Delete mine")
    assert "backups are not scrubbed" in warning.text
    return await member.press(warning, "Delete my data")


def files(club):
    """SQLite's. PostgreSQL has none that we can read."""
    return b"".join(path.read_bytes() for path in Path(club.database).parent.glob("huzzah.db*")).lower()


async def assert_gone(club, member, *words):
    rows, stored = await every_row(club), files(club)
    assert str(member.id) not in rows
    assert str(member.actor.user.dm_channel.id) not in rows
    assert not [word for word in (member.name, *words) if word.lower().encode() in stored]


@pytest.mark.both_databases
async def test_deletion_leaves_no_trace_and_other_peoples_history_whole(club, zed, bob, cy):
    await beat(club, zed, bob)
    await club.play("never", zed, bob)
    await zed.slash("never move", move="never juggled marmots")
    await bob.slash("never move", move="have")
    await bob.slash("never move", move="never flown")
    await zed.slash("never move", move="havent")
    await zed.submit(await zed.press(await zed.slash("exalted sheet"), "Skills"), go=["7"])
    await club.play("psywar", zed, bob, cy)
    await zed.press(zed.hand, "Attack Bob")
    await zed.press(await zed.press(await zed.press(zed.hand, "More"), "Propose"), "Pause")
    await cy.slash("psywar start", opponent=zed)
    await zed.slash("poker start")
    await zed.press(await zed.slash("privacy"), "Turn off")
    assert "marmots" in await every_row(club)

    assert "Your data is deleted" in (await delete(zed)).text
    await assert_gone(club, zed, "marmots")
    assert "Deleted player beat Bob" in (await bob.slash("history")).text
    assert "🥇 Bob · **947**" in (await bob.slash("leaderboard")).text
    assert "Zebedee" not in (await bob.slash("stats")).text
    record = await newest_record(bob)
    assert record.moves[:3] == [("Deleted player", "never [removed]"), ("Bob", "have"), ("Bob", "never flown")]
    assert played_back(record).scores() == {1: 1, 2: 0}

    await bob.dm("99 defence, 1 Cy")
    await club.restart()
    await cy.dm("truce")
    assert "Bob wins!" in club.result.text
    await club.wait(15 * DAY)
    await assert_gone(club, zed, "marmots")


async def test_deleting_in_a_rated_game_gives_the_other_player_the_win(club, zed, bob):
    await club.play("psywar", zed, bob)
    await delete(zed)
    assert await query(club, "SELECT user_id, won, rated FROM standings") == [(bob.id, 1, 1)]
    assert "1053 (+53)" in club.result.text
    await assert_gone(club, zed)


async def test_a_second_deletion_is_scrubbed_within_a_minute(club, zed, bob):
    await beat(club, zed, bob)
    await delete(bob)
    await delete(zed)
    await club.wait(61)
    await assert_gone(club, zed)


@pytest.mark.parametrize("is_over", [False, True])
async def test_own_keywords_go_and_the_game_still_replays(club, zed, bob, cy, mod, is_over):
    await zed.slash("kodo start", keywords="work, play", players="named")
    await zed.slash("kodo join", keywords="quokka, Tea")
    await bob.slash("kodo join", keywords="tea")
    await cy.slash("kodo join")
    await zed.press(club.board, "Start")
    for member, keyword in ((zed, "quokka"), (mod, "quokka"), (bob, "tea"), (zed, "work"), (zed, "play")):
        await member.say(keyword)
    if is_over:
        await mod.slash("kodo end")
    await delete(zed)
    await club.restart()
    if not is_over:
        await cy.say("play")
        await mod.slash("kodo end")
    await assert_gone(club, zed, "quokka")
    assert played_back(await newest_record(bob)).scores() == {1: 2, 2: 1, 3: int(not is_over), 4: 1}


async def test_a_whole_channel_seat_goes_and_old_chat_does_not_bring_it_back(club, zed, bob):
    await zed.slash("kodo start")
    await bob.say("work")
    await zed.say("work")
    await delete(zed)
    assert "Deleted player" in club.board.text
    await club.restart()
    await assert_gone(club, zed)


async def test_a_deletion_that_is_cut_short_is_finished_after_a_restart(club, zed, bob, monkeypatch):
    async def fail(*_):
        raise Unavailable("disk I/O error")

    await beat(club, zed, bob)
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "erase_person", fail)
        assert "I will keep trying" in (await delete(zed)).text
    await club.restart(down_for=61)
    await assert_gone(club, zed)


async def test_the_files_are_scrubbed_once_another_reader_lets_go(club, zed, bob):
    await beat(club, zed, bob)
    reader = sqlite3.connect(club.database)
    reader.executescript("BEGIN; SELECT * FROM seats;")
    await delete(zed)
    assert b"zebedee" in files(club)
    reader.close()
    await club.wait(60)
    await assert_gone(club, zed)


@pytest.mark.both_databases
async def test_the_export_holds_what_is_mine_and_no_secret_of_anyone_elses(club, ann, bob, cy):
    await beat(club, ann, bob)
    await club.play("psywar", ann, bob, cy)
    await ann.dm("77 defence, 23 Bob")
    await bob.dm("61 defence, 39 Ann")
    sent = await ann.press(await ann.slash_in_dm("privacy"), "Export mine")
    text = (await sent.file()).decode()
    mine = json.loads(text)
    assert [move["text"] for move in mine["moves"]] == ["77 defence, 23 #2"]
    assert [(seat["name"], seat["finish"]) for seat in mine["seats"]] == [("Ann", "won"), ("Ann", None)]
    assert mine["standings"][0]["won"] == 1
    assert "61 defence" not in text
    assert not [seed for (seed,) in await query(club, "SELECT seed FROM tables") if seed in text]


async def test_pings_and_listening_can_be_turned_off_and_on(club, ann, bob):
    page = await bob.slash("privacy")
    assert "What I store" in page.text
    for _ in ("pings", "DMs", "listening"):
        await bob.press(page, "Turn off")
    assert "Kodo ignores all that you say" in page.text
    bob.close_dms()
    await club.play("psywar", ann, bob)
    await propose(ann, "Pause")
    await club.wait(60)
    assert f"<@{bob.id}>" not in club.text
    await resign(ann)

    await ann.slash("kodo start")
    await bob.say("work")
    assert "Bob" not in club.board.text
    for _ in ("pings", "DMs", "listening"):
        await bob.press(page, "Turn on")
    await bob.say("work")
    assert "Bob" in club.board.text


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.both_databases
async def test_a_servers_data_goes_thirty_days_after_the_bot_leaves(club, zed, bob, mod, while_down):
    async def leave():
        club.env.remove_bot_from(left)

    await beat(club, zed, bob)
    await mod.pick(await mod.slash("settings"), "Clock: daily")
    left, club.guild = club.guild, club.env.create_guild("Elsewhere")
    club.channel = club.guild.create_text_channel("games")
    await club.env.settle()
    await beat(club, club.member("Di"), club.member("Ed"))
    await (club.restart(meanwhile=leave) if while_down else leave())
    await club.env.settle()
    await club.restart(down_for=29 * DAY)
    assert "Zebedee" in await every_row(club)
    await club.wait(DAY + 1)
    assert str(left.id) not in await every_row(club)
    assert b"zebedee" not in files(club)
    assert await query(club, "SELECT name FROM standings ORDER BY name") == [("Di",), ("Ed",)]


async def test_a_server_that_invites_the_bot_back_keeps_its_data(club, ann, bob):
    await beat(club, ann, bob)
    guild = club.bot.get_guild(club.guild.id)
    departures = club.bot.get_cog("Departures")  # simcord does not wait for an event that it did not send.
    await departures.on_guild_remove(guild)
    assert await query(club, "SELECT kind FROM timers") == [("forget-server",)]
    await departures.on_guild_join(guild)
    assert not await query(club, "SELECT * FROM timers")


async def test_an_export_that_is_too_large_for_discord_comes_in_parts(club, zed, bob, monkeypatch):
    for _ in range(3):
        await beat(club, zed, bob)
    whole = json.loads(await (await zed.press(await zed.slash("privacy"), "Export")).file())
    limit = len(gzip.compress(json.dumps(whole).encode())) - 30
    monkeypatch.setattr(export_files, "LARGEST_PLAIN_FILE", 0)
    monkeypatch.setattr(export_files, "LARGEST_FILE", limit)
    menu = await zed.slash("privacy")
    await zed.press(menu, "Export")
    files = [await seen.file() for seen in club.seen_in(club.channel, zed.actor) if seen.id > menu.id]
    assert len(files) > 1
    assert max(map(len, files)) <= limit
    parts = [json.loads(gzip.decompress(file)) for file in files]
    for name in whole.keys() - {"user_id"}:
        assert [row for part in parts for row in part[name]] == whole[name]
