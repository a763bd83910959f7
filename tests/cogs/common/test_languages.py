"""Choosing a language for a person, a server and a table, and who then reads which."""

import json

import pytest

from bot.languages import find_language
from rules.core.record import Record
from tests.cogs.common.deeds import beat, every_row, played_back, propose
from tests.message import MENU

pytestmark = pytest.mark.both_databases

ENGLISH, SPANISH, JAPANESE = "Psychological War", "Guerra psicológica", "心理戦"


async def choose(member, language):
    return await member.pick(await member.slash("language"), language)


def chosen(seen):
    return [option["label"] for menu in seen.parts(MENU) for option in menu["options"] if option.get("default")]


async def test_a_person_follows_discord_until_they_choose(club):
    ana = club.member("Ana", locale="es-419")
    screen = await ana.slash("language")
    assert "Tu idioma" in screen.text
    assert chosen(screen) == ["Igual que Discord"]
    await ana.pick(screen, "日本語")
    assert "あなたの言語" in screen.text
    await club.restart()
    screen = await ana.slash_in_dm("language")
    assert chosen(screen) == ["日本語"]
    assert "Tu idioma" in (await ana.pick(screen, "Discordに合わせる")).text


@pytest.mark.parametrize("command", ["privacy", "games"])
async def test_the_choice_is_one_press_from(command, ann):
    screen = await ann.press(await ann.slash(command), "Language")
    assert "Tu idioma" in (await ann.pick(screen, "Español")).text


async def test_a_choice_is_declared_exported_and_deleted(club, ann):
    assert "The language that you choose" in (await ann.slash("privacy")).text
    await choose(ann, "Español")
    privacy = await ann.slash("privacy")
    exported = json.loads(await (await ann.press(privacy, "Exportar datos")).file())
    assert exported["people"][0]["language"] == "es"
    await ann.press(await ann.press(privacy, "Borrar datos…"), "Borrar mis datos")
    assert str(ann.id) not in await every_row(club)
    assert chosen(await ann.slash("language")) == ["Follow Discord"]


async def test_two_players_and_their_board_each_keep_a_language_and_the_record_is_english(club, ann, bob):
    await club.play("psywar", ann, bob)
    anns, bobs = ann.hand, bob.hand
    await choose(ann, "Español")
    await choose(bob, "日本語")
    assert (SPANISH in anns.text, JAPANESE in bobs.text, ENGLISH in club.board.text) == (True, True, True)

    await club.restart()
    await ann.dm("defend 10")
    await bob.dm("defend 20")
    assert SPANISH in ann.dms[-1].text
    assert JAPANESE in bob.dms[-1].text
    assert ENGLISH in club.board.text

    await bob.press(await bob.slash("table resign"), "投了")
    replay = await ann.press(club.result, "Replay")
    assert SPANISH in replay.text
    written = (await (await ann.press(replay, "Registro")).file()).decode()
    assert written.isascii()
    assert "10 defence" in written
    assert played_back(Record.read(written)).outcome


async def test_a_server_follows_discord_until_a_manager_chooses(club, ann, mod):
    await club.set_locale("es-ES")
    spanish = await ann.slash("psywar start")
    settings = await mod.slash("settings")
    await mod.pick(settings, "日本語")
    await club.restart()
    assert "日本語" in chosen(await mod.slash("settings"))
    japanese = await mod.slash("psywar start")
    assert SPANISH in spanish.text
    assert JAPANESE in japanese.text
    assert "🌐" not in spanish.text + japanese.text
    await mod.pick(settings, "Follow Discord")
    assert "Líderes" in (await ann.slash("leaderboard")).text


async def test_a_games_defaults_are_those_of_the_servers_language_and_english_ones_can_be_saved(club, mod):
    await club.set_locale("es-ES")
    english = "work, play, time, good"
    page = await mod.pick(await mod.slash("settings"), "Kodo", menu="Pick a game")
    assert "**Language** · es" in page.text
    assert english not in page.text
    await mod.submit(await mod.press(page, "Change defaults"), keywords=english)
    assert english in page.text
    lobby = await mod.slash("kodo start", players="named")
    assert english in (await mod.press(lobby, "Opciones")).text


async def test_tables_are_suggested_in_the_readers_language(ann):
    await ann.slash("psywar start")
    await choose(ann, "Español")
    assert SPANISH in str(await ann.suggestions("table show", "table"))


async def test_names_that_the_bot_gave_and_lists_of_names_are_in_the_readers_language(club, ann, bob, cy):
    await beat(club, ann, bob)
    await ann.press(await ann.press(await ann.slash("privacy"), "Delete mine"), "Delete my data")
    lobby = await bob.slash("psywar start")
    await cy.press(lobby, "Join")
    await bob.pick(lobby, "Normal")
    bob.set_locale("ja")
    deleted, computer = map(find_language("ja").translate, ["Deleted player", "Normal bot"])

    assert deleted in (await bob.slash("history")).text
    assert deleted in (await bob.press(await bob.slash("privacy"), find_language("ja").translate("Delete mine…"))).text
    assert f"Bob、Cy、{computer}" in (await bob.slash("table list")).text
    options = await bob.press(lobby, "Options")
    assert computer in [choice["label"] for menu in options.parts(MENU) for choice in menu["options"]]
    assert "Deleted player" in await every_row(club)


async def test_the_leaderboard_is_in_the_servers_language_and_its_pages_in_the_readers(club, ann, bob):
    await beat(club, ann, bob)
    await choose(ann, "Español")
    public = await ann.slash("leaderboard")
    assert "Leaders" in public.text
    page = await ann.pick(public, ENGLISH)
    assert page.is_private
    assert "líderes" in page.text


async def test_a_lobby_names_a_language_that_is_not_the_servers_and_a_rematch_keeps_it(club, ann, bob):
    lobby = await ann.slash("psywar start")
    await bob.press(lobby, "Join")
    panel = await ann.press(lobby, "Options")
    assert "Español" not in (await bob.press(lobby, "Options")).options
    await ann.pick(panel, "日本語")
    assert "🌐 日本語" in lobby.text
    await ann.pick(panel, "English")
    assert "🌐" not in lobby.text
    await ann.pick(panel, "Español")
    assert "now in the new language" in panel.text
    await club.restart()
    await ann.press(lobby, "Empezar")
    assert ENGLISH in ann.hand.text
    assert "already started" in (await ann.pick(panel, "日本語")).text
    await bob.press(await bob.slash("table resign"), "Resign")
    rematch = await ann.press(club.messages()[-1], "Revancha")
    assert SPANISH in rematch.text
    assert "🌐 Español" in rematch.text


async def test_a_vote_is_in_the_tables_language_in_the_channel_and_in_the_readers_in_private(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await choose(ann, "Español")
    await choose(bob, "日本語")
    own = await propose(ann, "Pausa")
    ballot = club.messages()[-1]
    assert ballot.content.startswith(f"{club.bot.services.screens['psywar'].heading}\n🗳️ Ann proposes: **pause")
    await bob.press(ballot, "Agree")
    assert "Waiting for Cy" in ballot.text
    await cy.press(ballot, "Agree")
    assert "The table agreed" in ballot.text
    assert SPANISH in own.text


async def test_a_hidden_games_vote_comes_by_dm_in_each_players_language(club, ann, bob):
    lobby = await ann.slash("kodo start", hidden=True, keywords="tea, rain")
    await bob.slash("kodo join")
    await ann.press(lobby, "Start")
    await choose(bob, "Español")
    await propose(ann, "Pause")
    assert "Caduca" in bob.dms[-1].content
