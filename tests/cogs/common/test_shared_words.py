"""What the bot says for every game reaches each reader in their language."""

import pytest

from bot.languages import find_language
from bot.ui.text import ShownNames
from data.personal import NAMELESS
from rules.core.catalog import find_game
from rules.core.events import Agreed, MissedClock, Outcome, Resigned
from rules.core.i18n import using_language
from rules.core.names import Names
from rules.core.refusals import Illegal

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


async def reads(club, member, code):
    await club.bot.services.host.readers.choose(member.id, code)


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (Outcome((1,), "Over."), "You win! Over."),
        (Outcome((1, 2), "Over."), "You share the win with Bob! Over."),
        (Outcome((2,), "Over."), "Bob wins! Over."),
        (Resigned(1), "You resigned."),
        (Resigned(1, by_clock=True), "You are out of the game."),
        (MissedClock(1), "You ran out of time."),
        (Agreed("dance"), "The table agreed to dance."),
    ],
)
def test_an_event_says_you_to_its_reader(event, told):
    assert event.tell(ShownNames(Names(["Ann", "Bob"]), 1)) == told


def test_a_name_that_the_bot_gave_is_shown_and_typed_in_the_readers_language():
    names = Names(["Easy bot", "Easy bot 2", NAMELESS, "Easy botanist"])
    with using_language(find_language("es")):
        assert names.join([1, 2, 3, 4]) == "Bot fácil, Bot fácil 2, Perfil borrado y Easy botanist"
        assert [names.find("bot fácil 2"), names.find("Easy bot")] == [2, 1]


@pytest.mark.parametrize(("points", "reason"), [(0, "1以上にしてください。"), ("many", "整数にしてください。")])
def test_a_bad_option_is_refused_in_the_readers_language(points, reason):
    with using_language(find_language("ja")), pytest.raises(Illegal, match=f"^オプション「.+」: {reason}$"):
        find_game("psywar").options_model.read({"points": points})


async def test_a_refusal_names_who_is_awaited(club, ann, bob):
    await club.play("life", ann, bob)
    await reads(club, bob, "es")
    assert "No te toca. La partida espera a Ann." in (await bob.slash("life move", move="pass")).text


async def test_a_computers_name_is_stored_in_english(club, ann):
    await reads(club, ann, "es")
    await ann.slash("psywar start", computer="easy")
    assert "Bot fácil" in ann.dms[-1].text
    assert "Easy bot" in club.board.text


async def test_alerts_by_dm_are_in_each_readers_language(club, ann, bob):
    await reads(club, ann, "es")
    await reads(club, bob, "ja")
    await club.play("psywar", ann, bob, clock="quick")
    await club.wait(95)
    assert "Se te acaba el tiempo." in ann.dms[-1].content
    assert "まもなく時間切れです。" in bob.dms[-1].content
    await resign_by_command(ann)
    assert "あなたの勝ちです！" in bob.dms[-1].content


async def test_an_invitation_is_in_the_tables_language_in_the_channel_and_the_guests_by_dm(club, ann, bob):
    await reads(club, ann, "es")
    await reads(club, bob, "ja")
    await ann.slash("psywar start", opponent=bob)
    assert "Ann invites you" in club.messages()[-1].content
    await ann.slash("kodo start", opponent=bob, hidden=True)
    assert "招待されました" in bob.dms[-1].content


async def test_a_thread_is_named_in_the_tables_language(club, ann):
    await reads(club, ann, "es")
    await ann.slash("psywar start", thread=True)
    assert [thread.name for thread in club.bot.guilds[0].threads] == ["Psychological War with Ann"]


async def resign_by_command(member):
    await member.press(await member.slash("psywar move", move="resign"), "Rendirme")
