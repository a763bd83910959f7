import pytest

from bot.host.progress import DAY
from tests.cogs.never.turns import speak, turn

SENTENCES = [
    "Nunca he visto el mar",
    "海を見たことがない",
    "Я никогда не видел моря",
    "Eu nunca vi o mar",
    "J’ai jamais vu la mer",
    "Ich war noch nie am Meer",
    "Hiç denize girmedim",
    "我从来没看过海",
]


@pytest.mark.parametrize("sentence", SENTENCES)
async def test_a_sentence_that_is_plainly_not_english_gets_no_prefix(club, ann, bob, sentence):
    await club.play("never", ann, bob)
    await speak(club, ann, sentence)
    await club.restart()
    await bob.press(club.board, "I have")
    assert f"for “{sentence}”" in club.board.text
    assert f"“{sentence}”" in (await ann.slash("never pledges")).text


async def test_the_english_form_takes_a_whole_sentence_in_any_language(club, ann, bob):
    await club.play("never", ann, bob)
    refusal = await ann.submit(await ann.press(club.board, "Speak"), words="skied", sentence="Je n’ai jamais skié")
    assert "only one" in refusal.text
    await ann.submit(await ann.press(club.board, "Speak"), sentence="Je n’ai jamais skié")
    assert "“Je n’ai jamais skié”" in club.board.text


async def test_a_form_in_another_language_adds_nothing(club, ann, bob):
    await club.play("never", ann, bob)
    await club.bot.services.host.readers.choose(ann.id, "es")
    await speak(club, ann, "No conozco el mar")
    assert "“No conozco el mar”" in club.board.text


async def test_a_hint_is_shown_to_each_reader_in_their_language(club, ann, bob):
    await club.play("never", ann, bob, topic="books")
    await club.bot.services.host.readers.choose(ann.id, "es")
    form = await ann.press(club.board, "Speak")
    hint = form.fields["hint"]["component"]["options"][0]
    assert hint["label"].startswith("Nunca he leído")
    await ann.submit(form, hint=[hint["value"]])
    assert f"“Never {hint['value']}”" in club.board.text


async def test_a_reminder_is_in_its_owners_language_and_a_cheer_in_the_tables(club, ann, bob):
    await club.play("never", ann, bob, rounds=1)
    await turn(club, ann, "flown a kite", {bob: "I have"})
    await bob.press(club.board, "Skip")
    await club.bot.services.host.readers.choose(ann.id, "es")
    await club.wait(15 * DAY)
    assert "Nunca he volado una cometa" in ann.dms[-1].text
    screen = await ann.press(await ann.slash("never pledges"), "Hecho")
    await ann.press(screen, "Celebrarlo")
    assert "**Ann** once said “Never flown a kite”" in club.text
