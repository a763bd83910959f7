"""Games against the computer in the bot's DM, and turn alerts by DM."""

import inspect
import json

import pytest

from bot.host.opening import MOST_IN_A_DM
from bot.host.progress import DAY
from bot.interactions.cog import CONTROL
from bot.ui.screen import Button, Row, Screen, control_id
from data import people
from rules.core.catalog import find_computer, game_keys
from tests.cogs.common.deeds import every_row, query

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


async def first_choice(club):
    ((table_id,),) = await query(club, "SELECT id FROM tables WHERE ended_at IS NULL")
    async with club.bot.services.host.reading(table_id) as table:
        return str(table.game.view(1).choices()[0])


async def resign(member):
    await member.press(await member.slash_in_dm("table resign"), "Resign")


def lasting(member):
    return [seen for seen in member.dms if not seen.is_private]


@pytest.mark.parametrize("key", [key for key in game_keys() if find_computer(key)])
async def test_a_game_in_a_dm_is_one_message_from_start_to_rematch(club, ann, key):
    await ann.slash_in_dm(f"{key} start")
    assert len(lasting(ann)) == 1
    await ann.slash_in_dm(f"{key} move", move=await first_choice(club))
    (screen,) = lasting(ann)
    await ann.press(screen, "Undo")
    assert await query(club, "SELECT COUNT(*) FROM moves WHERE text LIKE 'undo %'") == [(1,)]
    await resign(ann)
    assert [seen.id for seen in lasting(ann)] == [screen.id]
    assert (await ann.press(screen, "Replay")).offers("Record")
    assert (await ann.press(screen, "Rematch")).offers("More")
    assert (len(lasting(ann)), club.messages()) == (2, [])


async def test_games_starts_one_by_tapping_even_with_dms_turned_off(club, ann):
    await people.prefer(club.bot.services.database, ann.id, "dms", 0)
    page = await ann.pick(await ann.slash_in_dm("games"), "Psychological War")
    assert not [label for label in page.buttons if label.startswith("Open a table")]
    screen = await ann.pick(page, "Easy")
    await club.restart()
    await ann.press(screen, "Truce")
    assert await query(club, "SELECT COUNT(*) FROM moves WHERE seat = 1") == [(1,)]
    assert [seen.id for seen in lasting(ann)] == [screen.id]


async def test_people_are_played_in_a_server(ann, bob):
    assert "only the computer" in (await ann.slash_in_dm("othello start", opponent=bob.actor)).text
    assert "needs a server" in (await ann.slash_in_dm("never start")).text


@pytest.mark.parametrize("key", ["othello", "kodo"])
async def test_a_typed_move_counts_once_and_the_screen_follows_it(club, ann, key):
    await ann.slash_in_dm(f"{key} start")
    await ann.dm(await first_choice(club))
    (screen,) = (seen for seen in lasting(ann) if seen.offers("More"))
    assert screen.id > ann.last_dm.id
    await club.restart()
    assert await query(club, "SELECT seat FROM moves ORDER BY number") == [(1,), (2,)]


async def test_a_reply_to_a_servers_hand_is_still_for_that_table(club, ann, bob):
    await club.play("psywar", ann, bob)
    hand = ann.hand
    await ann.slash_in_dm("psywar start")
    await ann.dm("100 defence", reply_to=hand)
    assert club.awaited(ann, bob) == [bob]


async def test_nobody_is_hurried_or_pinged(club, ann):
    await ann.slash_in_dm("othello start")
    await ann.slash_in_dm("othello move", move=await first_choice(club))
    await club.wait(DAY / 2)
    (screen,) = lasting(ann)
    assert "Your move" in screen.text
    assert await query(club, "SELECT COUNT(*) FROM moves") == [(2,)]


async def test_a_player_who_stays_away_is_reminded_and_told_of_the_end(club, ann):
    await ann.slash_in_dm("othello start")
    await club.wait(DAY - 60)
    assert "nearly up" in ann.dms[-1].text
    await club.wait(120)
    (screen,) = lasting(ann)
    assert "You ran out of time" in screen.text
    for _ in range(2):
        await club.wait(DAY)
    screen, alert = lasting(ann)
    assert ("abandoned" in screen.text, "the game is over" in alert.text) == (True, True)


async def test_no_control_or_command_opens_it_for_anybody_else(club, ann, mod):
    await ann.slash_in_dm("kodo start")
    ((table_id,),) = await query(club, "SELECT id FROM tables")
    ids = [control_id("table", deed, table_id) for deed in ("show", "resign", "cancel", "propose")]
    ids.append(control_id("typed", mod.id, f"{table_id}:0"))
    for cog in club.bot.cogs.values():
        for name, handler in cog.marked(CONTROL).items():
            if "table_id" in (keys := list(inspect.signature(handler).parameters)[1:]) and name != "table":
                ids.append(control_id(name, *(table_id if key == "table_id" else 0 for key in keys)))
    for start in range(0, len(ids), 5):
        buttons = [Button(each[:20], each) for each in ids[start : start + 5]]
        await club.bot.services.sender.send(club.channel.id, Screen(["> 1", Row(buttons)]), str(start))
    assert len(ids) > 30

    async def try_them_all():
        before = await every_row(club)
        for seen in club.messages():
            for label in seen.buttons:
                assert (await mod.press(seen, label)).text == "You are no longer at that table.", label
        for deed in ("show", "resign", "cancel", "propose"):
            assert "no such table" in (await mod.slash(f"table {deed}", table=str(table_id))).text
            assert "no such table" in (await mod.slash_in_dm(f"table {deed}", table=str(table_id))).text
        assert await every_row(club) == before

    await try_them_all()
    await resign(ann)
    await club.restart()
    await try_them_all()


async def test_no_server_reaches_it_or_counts_it(club, ann, mod):
    await mod.pick(await mod.slash("settings"), "Clock: quick")
    for _ in range(MOST_IN_A_DM):
        await ann.slash_in_dm("othello start")
    assert "the limit" in (await ann.slash_in_dm("life start")).text
    assert (await mod.slash_in_dm("othello start")).offers("More")
    assert "no open tables in this server" in (await ann.slash("table list")).text
    assert "your DM" in (await ann.slash_in_dm("table list")).text
    await resign(mod)
    assert "No such table" in (await mod.slash("history")).text
    assert await query(club, "SELECT * FROM standings") == []
    assert await query(club, "SELECT DISTINCT clock FROM tables") == [("daily",)]
    await ann.press(await ann.press(await ann.press(lasting(ann)[0], "More"), "Cancel table"), "Cancel table")
    assert (await ann.slash_in_dm("life start")).offers("More")


@pytest.mark.both_databases
async def test_it_is_deleted_a_month_after_its_end_and_not_as_a_server_that_was_left(club, ann, bob):
    await ann.slash_in_dm("othello start")
    await resign(ann)
    await club.restart()
    assert await query(club, "SELECT kind FROM timers") == [("table-expiry",)]
    await club.wait(29 * DAY)
    await bob.slash_in_dm("othello start")
    await resign(bob)
    await club.wait(2 * DAY)
    assert await query(club, "SELECT creator_id FROM tables") == [(bob.id,)]
    assert "no such finished table" in (await ann.press(lasting(ann)[0], "Replay")).text


@pytest.mark.both_databases
async def test_it_is_exported_and_then_deleted_whole(club, ann):
    await ann.slash_in_dm("othello start")
    await resign(ann)
    await ann.slash_in_dm("psywar start")
    exported = await ann.press(privacy := await ann.slash_in_dm("privacy"), "Export mine")
    assert [seat["game"] for seat in json.loads(await exported.file())["seats"]] == ["othello", "psywar"]
    await ann.press(await ann.press(privacy, "Delete mine"), "Delete my data")
    await club.wait(120)
    for name in ("tables", "seats", "moves", "timers", "people"):
        assert await query(club, f"SELECT * FROM {name}") == []


@pytest.mark.parametrize("is_closed", [False, True])
async def test_turn_alerts_come_by_dm_if_asked_for_and_else_in_the_channel(club, ann, bob, is_closed):
    assert "by DM, or in the channel" in (await bob.press(await bob.slash("privacy"), "Turn on")).text
    if is_closed:
        bob.close_dms()
    await club.play("othello", ann, bob)
    await club.wait(5)
    await ann.slash("othello move", move="a1")
    await club.wait(31)
    assert ("it is your move" in club.text, len(bob.dms)) == (is_closed, not is_closed)
    if not is_closed:
        assert "Your move" in (await bob.press(bob.dms[0], "Move")).text
        await bob.slash("othello move", move="a2")
        assert lasting(bob) == []
        await club.wait(61)
        await ann.press(await ann.slash("table resign"), "Resign")
        assert "You win!" in lasting(bob)[0].text
