"""A message is read in its writer's language, the table's and English, and answered in the language of its place."""

from random import Random

import pytest

from bot.languages import find_language, language_codes
from bot.ui.scene import Scene
from rules.core.catalog import find_game, game_keys
from rules.core.computer import random_choice
from rules.core.i18n import using_language
from rules.core.refusals import Unreadable
from rules.core.translated_vocabulary import typing_in
from tests.cogs.common.deeds import query
from tests.cogs.common.test_typed_messages import reactions, reply

pytestmark = pytest.mark.usefixtures("seated_as_they_join")

MOVES_TYPED_BACK = 30


async def speaks(club, member, code):
    await club.bot.services.host.readers.choose(member.id, code)


async def stored_moves(club):
    return [text for (text,) in await query(club, "SELECT text FROM moves ORDER BY number")]


async def test_each_player_types_in_their_own_language_and_english_is_stored(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await speaks(club, ann, "es")
    bob.set_locale("ja")
    assert "40 en defensa" in (await ann.dm("40 defensa, 60 a Bob")).text
    assert "防御70" in (await bob.slash("psywar move", move="防御70、Cyに30")).text
    assert "I cannot read" in (await cy.dm("100 defensa")).text
    await club.restart()
    assert await stored_moves(club) == ["40 defence, 60 #2", "70 defence, 30 #3"]
    assert club.awaited(ann, bob, cy) == [cy]


async def test_help_and_resigning_are_understood_and_answered_in_the_writers_language(club, ann, bob):
    await club.play("psywar", ann, bob)
    await speaks(club, ann, "es")
    assert (await ann.dm("¿Cómo se juega?")).text == (await ann.dm("help")).text != (await bob.dm("help")).text
    question = await ann.dm("me rindo")
    assert question.text.startswith("> me rindo\n")
    await ann.press(question, question.buttons[0])
    assert await stored_moves(club) == ["resign"]


async def start_in_japanese(club, game, first, second):
    await club.set_locale("ja")
    lobby = await first.slash(f"{game} start")
    await second.press(lobby, "参加")
    await first.press(lobby, "開始")
    return next(seen for seen in reversed(club.messages()) if seen.offers("その他"))


async def test_a_reply_may_be_in_the_tables_language_and_is_answered_in_it(club, ann, bob):
    board = await start_in_japanese(club, "othello", ann, bob)
    await speaks(club, bob, "es")
    assert reactions(club, await ann.say("a1に置く", reply_to=board)) == ["✅"]
    assert "ボードの外" in (await reply(club, bob, "pongo en z99", board)).text
    assert reactions(club, await bob.say("pongo en a2", reply_to=board)) == ["✅"]


async def test_the_private_reason_for_a_public_refusal_is_in_the_writers_language(club, ann, bob):
    board = await start_in_japanese(club, "psywar", ann, bob)
    await speaks(club, bob, "es")
    assert "秘密" in (await reply(club, bob, "40 defenza, 60 a Ann", board)).text
    assert "«40 defensa, 60 a ann»" in bob.dms[-1].text


@pytest.mark.parametrize("key", [key for key in game_keys() if not find_game(key).conversational])
async def test_a_suggestion_can_be_typed_back_as_it_is_shown(club, ann, bob, key):
    await club.play(key, ann, bob)
    screens, rng, misread = club.bot.services.screens[key], Random(key), {}

    def type_back(table, seat, move, language):
        with using_language(language):
            label = screens.suggestion_label(Scene.of(table, seat), move)
        try:
            with typing_in(key, language):
                if (read := str(table.game.parse(seat, label, table.names))) != move:
                    misread[label] = read
        except Unreadable as refusal:
            misread[label] = str(refusal)

    def play(change):
        table = change.table
        while not table.game.outcome and len(table.match.steps) < MOVES_TYPED_BACK:
            seat = rng.choice(table.game.movers())
            moves = [str(random_choice(table.game.view(seat), rng)) for _ in range(3)]
            for move in (move for move in moves if not move.startswith("never ")):
                for code in language_codes():
                    type_back(table, seat, move, find_language(code))
            table.match.play(seat, moves[0], table.names)

    (table_id,) = club.bot.services.channels[club.channel.id].tables
    await club.bot.services.host.change(table_id, play)
    assert misread == {}
