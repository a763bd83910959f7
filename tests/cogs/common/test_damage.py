"""A damaged table is set aside: it stops nothing else, shows nothing, and goes on once it can be read."""

import json

import pytest

from bot.host.progress import DAY
from bot.ops.table_check import check_tables
from data.connect import connect
from rules.core.catalog import game_keys
from tests.cogs.common.deeds import beat, every_row, propose, query, resign

SECRET = "4321 sealed"
SPOILT = {
    "move": f"UPDATE moves SET text = '{SECRET}'",
    "option": f"""UPDATE tables SET options = '{{"points": "{SECRET}"}}'""",
    "options that are not JSON": f"UPDATE tables SET options = '{SECRET}'",
    "game": f"UPDATE tables SET game = '{SECRET}'",
    "rules version": "UPDATE tables SET rules_version = rules_version + 100",
    "vote": f"""UPDATE tables SET vote = '{{"motion": "{SECRET}"}}'""",
    "seat's options": f"UPDATE seats SET own_options = '{SECRET}'",
    "clock": f"UPDATE tables SET clock = '{SECRET}'",
}
MEND_VERSION = "UPDATE tables SET rules_version = rules_version - 100"


@pytest.fixture(autouse=True)
def nothing_stored_is_logged(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if SECRET in caplog.handler.format(record)]


async def restart_after(club, sql, **restart):
    async def write():
        async with await connect(club.database) as database:
            await database.write(sql)

    await club.restart(meanwhile=write, **restart)


async def record(club):
    columns = "game, rules_version, revision, status, options, clock, vote"
    return [await query(club, f"SELECT {sql}") for sql in (f"{columns} FROM tables", "* FROM seats", "* FROM moves")]


async def erase(member):
    return await member.press(await member.press(await member.slash("privacy"), "Delete mine"), "Delete my data")


def set_aside(club):
    return {kind: count for kind, count in club.bot.services.database.set_aside.counts().items() if count}


@pytest.mark.both_databases
@pytest.mark.parametrize("part", SPOILT)
async def test_a_damaged_table_is_set_aside_until_a_moderator_cancels_it(club, ann, bob, cy, mod, caplog, part):
    await club.play("psywar", ann, bob)
    await ann.dm("truce")
    await restart_after(club, SPOILT[part])
    before, ((table_id,),) = await record(club), await query(club, "SELECT id FROM tables")

    answers = [await bob.slash(f"table {deed}") for deed in ("list", "show", "resign", "cancel")]
    answers += [await bob.dm("truce"), await bob.slash("psywar move", move="truce"), await bob.press(bob.hand, "Truce")]
    assert all("aside" in answer.text and SECRET not in answer.text for answer in answers)
    assert "I see no table" in (await cy.slash("table show")).text
    exported = await (await bob.press(await bob.slash("privacy"), "Export")).file()
    assert [seat["table_id"] for seat in json.loads(exported)["seats"]] == [table_id]
    await club.wait(3 * DAY)
    assert await record(club) == before
    assert caplog.text.count(str(table_id)) == 1
    assert set_aside(club) == {"table": 1}
    ((is_ok, report),) = await check_tables(club.database)
    assert (is_ok, str(table_id) in report, SECRET in report) == (False, True, False)

    board_id, hand_id = club.board.id, bob.hand.id
    assert "cancelled" in (await mod.press(await mod.slash("table cancel"), "Cancel table")).text
    shown = {seen.id: seen.text for seen in (*club.messages(), *bob.dms)}
    assert "cancelled" in shown[board_id]
    assert "cancelled" in shown[hand_id]
    assert not await query(club, "SELECT id FROM tables WHERE delivered < revision")
    assert "no open tables" in (await bob.slash("table list")).text
    assert not set_aside(club)
    assert not club.bot.services.channels
    assert not await query(club, "SELECT * FROM timers")


async def test_its_players_play_on_at_other_tables(club, ann, bob):
    await club.play("psywar", ann, bob)
    await restart_after(club, SPOILT["game"])
    await club.play("psywar", ann, bob)
    await ann.dm("1 Bob")
    assert "Psychological War" in (await ann.slash("table list")).text
    await resign(bob)
    assert "Ann wins!" in club.result.text


async def test_text_that_is_not_unicode_is_not_quoted(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("truce")
    await restart_after(club, f"UPDATE moves SET text = CAST(x'{SECRET.encode().hex()}ff' AS TEXT)")
    assert "aside" in (await bob.slash("table show")).text


async def test_a_damaged_draft_is_begun_again(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.press(ann.hand, "+25")
    await restart_after(club, f"UPDATE seats SET draft = '{SECRET}'")
    assert "**10** against Bob" in (await ann.press(ann.hand, "+10")).text


@pytest.mark.both_databases
@pytest.mark.parametrize("part", ["option", "seat's options"])
async def test_a_damaged_lobby_is_cancelled_by_its_creator(club, ann, bob, part):
    lobby = await ann.slash("psywar start")
    await restart_after(club, SPOILT[part])
    assert "aside" in (await bob.press(lobby, "Join")).text
    await ann.press(await ann.slash("table cancel"), "Cancel table")
    assert lobby.text == "This table was cancelled."


@pytest.mark.both_databases
async def test_it_plays_on_with_a_whole_clock_once_it_can_be_read(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await club.wait(110)
    await restart_after(club, SPOILT["rules version"])
    await club.wait(DAY)
    await club.restart()
    await club.wait(DAY)
    assert set_aside(club) == {"table": 1}
    await restart_after(club, MEND_VERSION, down_for=DAY)
    await club.wait(110)
    assert not await query(club, "SELECT * FROM moves")
    assert not set_aside(club)
    await club.wait(20)
    assert len(await query(club, "SELECT * FROM moves")) == 3


async def test_its_vote_lapses_and_its_board_catches_up_once_it_can_be_read(club, ann, bob):
    await club.play("psywar", ann, bob, clock="daily")
    await propose(ann, "Pause")
    with club.bot.services.deliveries.holding(next(iter(club.bot.services.channels[club.channel.id].tables))):
        await ann.slash("psywar move", move="truce")
        await restart_after(club, SPOILT["rules version"])
    await club.wait(2 * DAY)
    assert "Decided: Ann" not in club.board.text
    await restart_after(club, MEND_VERSION)
    assert "Decided: Ann" in club.board.text
    assert json.loads((await query(club, "SELECT vote FROM tables"))[0][0])["state"] == "lapsed"


async def test_a_lobby_stays_open_once_it_can_be_read(club, ann, bob):
    lobby = await ann.slash("psywar start")
    await restart_after(club, SPOILT["rules version"])
    await club.wait(DAY)
    await restart_after(club, MEND_VERSION)
    assert "Bob" in (await bob.press(lobby, "Join")).text


@pytest.mark.both_databases
@pytest.mark.parametrize("part", ["move", "game"])
async def test_a_damaged_finished_table_keeps_its_result(club, ann, bob, part):
    await beat(club, ann, bob)
    await restart_after(club, SPOILT[part])
    history = await ann.slash("history")
    assert "Ann beat Bob" in history.text
    for answer in (await ann.press(history, "Open"), await ann.press(club.result, "Rematch")):
        assert "result still counts" in answer.text
    assert "1 won" in (await ann.slash("stats")).text
    assert "deleted" in (await erase(bob)).text
    assert str(bob.id) not in await every_row(club)


async def test_stats_leave_out_a_game_that_this_release_lacks(club, ann, bob):
    await beat(club, ann, bob)
    await restart_after(club, f"UPDATE rivalries SET game = '{SECRET}'")
    assert "1 won" in (await bob.slash("stats", player=ann)).text
    await restart_after(club, f"UPDATE standings SET game = '{SECRET}'")
    assert "not finished a game" in (await ann.slash("stats")).text


@pytest.mark.both_databases
@pytest.mark.parametrize("part", ["rules version", "vote"])
async def test_erasing_a_player_cancels_it_and_removes_their_words(club, ann, bob, part):
    await ann.slash("kodo start", players="named")
    await bob.slash("kodo join", keywords="marzipan")
    await ann.press(club.board, "Start")
    await bob.say("marzipan")
    await restart_after(club, SPOILT[part])
    assert "deleted" in (await erase(bob)).text
    stored = await every_row(club)
    assert not any(trace in stored for trace in (str(bob.id), "Bob", "marzipan"))
    assert await query(club, "SELECT status FROM tables") == [("cancelled",)]


async def test_it_goes_with_its_server(club, ann):
    await ann.slash("kodo start")
    await restart_after(club, SPOILT["rules version"])
    await restart_after(club, "UPDATE tables SET guild_id = 1")
    await club.wait(31 * DAY)
    assert not await query(club, "SELECT * FROM tables")
    assert not set_aside(club)


async def test_a_damaged_kodo_does_not_stop_the_catch_up_of_later_ones(club, ann, bob):
    first, club.channel = club.channel, club.guild.create_text_channel("later")
    await ann.slash("kodo start", channel=first)
    board = await ann.slash("kodo start", pack="numbers")
    await restart_after(club, f"{SPOILT['option']} WHERE channel_id = {first.id}")
    await club.restart(down_for=60, meanwhile=lambda: bob.say("2"))
    await bob.say("work", channel=first)
    await ann.press(board, "1")
    await club.wait(5)
    assert "**Bob** · 1 point" in board.text


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "spoilt", [{"clock": SECRET}, {"channels": SECRET}, {"defaults": {"psywar": {"points": SECRET}}}, SECRET]
)
async def test_damaged_settings_keep_what_can_be_read(club, ann, mod, caplog, spoilt):
    text = spoilt if spoilt == SECRET else json.dumps(spoilt | {"games_off": ["life"]})
    await club.bot.services.database.write("INSERT INTO servers VALUES ($1, 1, $2)", club.guild.id, text)
    await club.play("psywar", ann, mod)
    assert "Round 1" in club.board.text
    assert ("turned off" in (await ann.slash("life start")).text) == (spoilt != SECRET)
    settings = await mod.slash("settings")
    assert "cannot read some" in settings.text
    assert await query(club, "SELECT settings FROM servers") == [(text,)]
    assert caplog.text.count("Set aside") == 1
    await mod.pick(settings, "Clock: daily")
    assert not set_aside(club)


@pytest.mark.both_databases
async def test_a_damaged_document_is_left_out_but_exported(club, ann, caplog):
    await club.bot.services.database.write("INSERT INTO documents VALUES ($1, 'pledge', '1-1', $2)", ann.id, SECRET)
    for _ in range(2):
        assert "pledge" in (await ann.slash("never pledges")).text
    assert caplog.text.count("Set aside") == 1
    assert SECRET in (await (await ann.press(await ann.slash("privacy"), "Export")).file()).decode()


@pytest.mark.both_databases
async def test_a_damaged_timer_stops_no_other(club, ann, bob, cy, caplog):
    rows = "('deadline', 'nonsense', 1, 0, NULL, 1, 4), ('deadline', '1', 'NaN', 0, NULL, 1, 0)"
    await restart_after(club, f"INSERT INTO timers VALUES {rows}")
    await club.play("psywar", ann, bob, cy)
    await club.wait(125)
    assert len(await query(club, "SELECT * FROM moves")) == 3
    assert set_aside(club) == {"timer": 2}
    assert len(await query(club, "SELECT * FROM timers WHERE token = 1")) == 2
    assert caplog.text.count("Set aside") == 2
    caplog.clear()


async def test_no_healthy_lobby_is_taken_for_a_damaged_one(club, ann):
    for game in game_keys():
        await ann.slash(f"{game} start")
    assert await check_tables(club.database) == [(True, f"Every open table replays ({len(game_keys())} in all).")]


@pytest.mark.both_databases
async def test_a_table_plays_on_when_the_list_of_its_messages_is_damaged(club, ann, bob):
    await club.play("psywar", ann, bob)
    await restart_after(club, f"""UPDATE tables SET screens = '{{"board": "{SECRET}"}}'""")
    assert SECRET not in (await ann.slash("table show")).text
    await ann.dm("1 Bob")
    await bob.dm("truce")
    assert "Ann wins!" in club.result.text
