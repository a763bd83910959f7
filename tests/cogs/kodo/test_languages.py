import pytest

from tests.cogs.common.deeds import query


async def test_a_table_starts_in_a_language_from_a_list_typed_on_a_phone(club, ann, bob):
    board = await ann.slash("kodo start", keywords="«ami»，«pain».", language="FR")
    assert "Listening for: **ami** · **pain**" in board.text
    await club.restart()
    await bob.say("Salut l’ami")
    assert "**Bob** · 1 point" in board.text


async def test_a_lobbys_forms_set_the_language_and_hint_at_commas(club, ann):
    lobby = await ann.slash("kodo start", players="named")
    panel = await ann.press(lobby, "Options")
    await ann.submit(await ann.press(panel, "Change language…"), language="no")
    assert "language no" in lobby.text
    await ann.submit(await ann.press(panel, "Change options"), keywords="tea rain")
    assert "Put commas between them" in panel.text


@pytest.mark.both_databases
async def test_a_lobby_of_version_1_has_no_language_and_its_rematch_does(club, ann, bob):
    lobby = await ann.slash("kodo start", players="named", keywords="tea, rain")
    await club.bot.services.database.write("UPDATE tables SET rules_version = 1")
    await club.restart()
    panel = await ann.press(lobby, "Options")
    assert "Complexity" in panel.text
    assert "Language" not in panel.text
    await bob.press(lobby, "Join")
    await ann.press(lobby, "Start")
    await bob.say("example.com/tea")
    assert "**Bob** · 1 point" in club.board.text

    await ann.slash("kodo end")
    await ann.press(club.result, "Rematch")
    assert "**Language** · en" in (await ann.press(club.board, "Options")).text
    assert await query(club, "SELECT rules_version FROM tables ORDER BY id") == [(1,), (2,)]
