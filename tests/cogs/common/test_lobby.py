import pytest

from bot.host import lobby as host_lobby
from bot.host import opening
from tests.cogs.common.deeds import resign


async def test_only_the_creator_starts_and_only_with_enough_players(club, ann, bob):
    lobby = await ann.slash("psywar start")
    assert "for 2 to 12 players" in (await ann.press(lobby, "Start")).text
    await bob.press(lobby, "Join")
    assert "already joined" in (await bob.press(lobby, "Join")).text
    refused = await bob.press(lobby, "Start")
    assert refused.is_private
    assert "creator" in refused.text
    assert ann.dms == []


async def test_an_invitation_pings_but_seats_nobody(club, ann, bob, cy):
    lobby = await ann.slash("psywar start", opponent=bob)
    assert f"<@{bob.id}> is invited" in lobby.text
    assert club.env.http_requests[-1].json["allowed_mentions"]["users"] == [bob.id]
    await cy.press(lobby, "Join")
    await ann.press(lobby, "Start")
    assert club.awaited(ann, bob, cy) == [ann, cy]
    assert bob.dms == []


async def test_an_invitation_keeps_its_seat(club, ann, bob, cy):
    lobby = await ann.slash("exalted start", opponent=bob)
    assert "kept for those invited" in (await cy.press(lobby, "Join")).text
    await bob.press(lobby, "Leave")
    await cy.press(lobby, "Join")
    assert "2 joined" in lobby.text


async def test_nobody_invites_themselves(club, ann):
    assert "already" in (await ann.slash("psywar start", opponent=ann)).text
    assert club.messages() == []


async def test_the_creator_sets_options_and_a_bad_one_loses_none_of_the_others(club, ann, bob):
    lobby = await ann.slash("psywar start")
    panel = await ann.press(lobby, "Options")
    form = await ann.press(panel, "Change options")
    await ann.submit(form, points="lots", stalemate="9", switches=["carryover"])
    assert "“lots” was left out" in panel.text
    assert "carryover on; truce off; stalemate 9" in lobby.text
    await ann.pick(panel, "Clock: daily")
    assert "daily, 24 hours" in lobby.text
    assert (await bob.press(lobby, "Options")).buttons == ["Refresh"]


async def test_the_panel_invites_and_removes(club, ann, bob, cy, mod):
    lobby = await ann.slash("psywar start")
    await bob.press(lobby, "Join")
    panel = await ann.press(lobby, "Options")
    await ann.pick(panel, cy, menu="Invite")
    await ann.pick(panel, "Bob")
    assert "Bob" not in lobby.text
    assert "is invited" in lobby.text
    await mod.pick(await mod.press(lobby, "Options"), "Cy")
    assert "is invited" not in lobby.text


async def test_computers_are_added_in_the_lobby(club, ann):
    lobby = await ann.slash("psywar start")
    assert "Only" in (await club.member("Bob").pick(lobby, "Hard", menu="Add computer")).text
    assert not (await ann.pick(lobby, "Hard", menu="Add computer")).is_private
    assert "Waiting for Ann to press Start" in lobby.text
    await ann.press(lobby, "Start")
    assert "Decided: Hard bot" in lobby.text


async def test_the_lobby_passes_on_when_its_creator_leaves_and_closes_when_empty(club, ann, bob):
    lobby = await ann.slash("psywar start")
    await bob.press(lobby, "Join")
    await ann.press(lobby, "Leave")
    assert "👑 Bob" in lobby.text
    await bob.slash("table resign")
    assert "closed" in lobby.text


async def test_a_lobby_expires(club, ann):
    lobby = await ann.slash("psywar start")
    await club.wait(3601)
    assert "closed" in lobby.text
    assert "no open tables" in (await ann.slash("table list")).text


async def test_a_rematch_rotates_the_seats_and_starts_when_all_agree(club, ann, bob, cy):
    await club.play("psywar", ann, bob, points=7)
    first = ann if "`#1` **Ann**" in club.board.text else bob
    await ann.dm("truce")
    await bob.dm("truce")
    assert "Only its players" in (await cy.press(club.result, "Rematch")).text
    await ann.press(club.result, "Rematch")
    assert "is invited" in club.board.text
    await bob.press(club.result, "Rematch")
    assert f"7 points each\n`#1` **{(bob if first is ann else ann).name}**\n`#2` **{first.name}**" in club.board.text


async def test_a_table_can_have_a_thread(club, ann, bob):
    await ann.slash("psywar start", thread=True)
    (lobby,) = club.messages(club.channel.threads[0])
    await bob.press(lobby, "Join")
    await ann.press(lobby, "Start")
    assert "Round 1" in lobby.text


async def test_a_channel_holds_ten_tables_and_a_user_twenty(club, ann, bob):
    second, third = (club.guild.create_text_channel(name) for name in ("second", "third"))
    for channel in [club.channel, second] * 10:
        assert not (await ann.slash("psywar start", channel=channel)).is_private
    assert "10 open tables" in (await bob.slash("psywar start")).text
    assert "20 open tables" in (await ann.slash("psywar start", channel=third)).text
    assert "20 open tables" in (await ann.press(await bob.slash("psywar start", channel=third), "Join")).text
    assert len((await ann.slash("table list")).options) == 20


async def test_a_server_has_a_limit(club, ann, monkeypatch):
    monkeypatch.setattr(opening, "MOST_IN_A_SERVER", 1)
    await ann.slash("psywar start")
    assert "This server has" in (await ann.slash("kodo start")).text


async def test_a_game_cannot_start_in_a_dm(ann):
    assert "server" in (await ann.slash_in_dm("never start")).text


@pytest.mark.parametrize("page", ["Details", "Rulings", "Options"])
async def test_every_game_can_be_browsed_and_learnt(club, ann, page):
    screen = await ann.slash("games")
    assert len(screen.options) == len(club.bot.services.screens)
    for title in screen.options:
        await ann.pick(screen, title)
        assert "Example" in screen.text
        await ann.press(screen, page)
        assert not screen.text.endswith("…")
        await ann.press(screen, "All games")


async def test_a_game_starts_from_the_catalogue(club, ann):
    screen = await ann.slash("games")
    await ann.pick(screen, "Psychological War")
    await ann.press(screen, "Open a table")
    assert "👑 Ann" in club.board.text


@pytest.mark.parametrize("title", ["Kodo", "Life, Sorta"])
async def test_a_game_against_the_computer_starts_from_the_catalogue(club, ann, title):
    screen = await ann.slash("games")
    await ann.pick(screen, "I Never")
    assert not screen.options
    await ann.press(screen, "All games")
    await ann.pick(screen, title)
    await ann.pick(screen, "Easy", menu="Play the computer")
    assert club.board.offers("More")
    assert "Easy bot" in club.board.text


@pytest.mark.both_databases
async def test_a_table_that_goes_on_without_me_leaves_room_for_another(club, ann, bob, cy, monkeypatch):
    monkeypatch.setattr(host_lobby, "MOST_FOR_A_USER", 1)
    await club.play("psywar", ann, bob, cy)
    assert "the limit" in (await ann.slash("life start")).text
    await resign(ann)
    await club.restart()
    assert "you are out" in (await ann.slash("table list")).text
    assert "the limit" in (await bob.slash("life start")).text
    assert (await ann.slash("life start")).offers("Join")
