"""A table's language gives Kodo its keywords and its hearing, unless somebody chose them."""

import pytest

from rules.kodo.options import KodoOptions
from rules.kodo.packs import PACKS, packs_in


@pytest.mark.parametrize("language", ["es", "es-419", "ja", "pt-BR", "fr", "de", "ru", "tr", "zh-CN"])
@pytest.mark.parametrize("pack", PACKS)
def test_every_pack_is_playable_and_as_large_as_the_english_one(language, pack):
    options = KodoOptions(keywords=packs_in(language)[pack], language=language)
    assert len(set(map(options.speech_in, options.keywords))) == len(PACKS[pack])
    assert (options.keywords == PACKS[pack]) == (pack in ("emoji", "numbers"))


@pytest.mark.parametrize(
    ("locale", "chosen", "keyword", "chat"),
    [
        ("es-ES", {}, "hoy", "¿Qué tal ha ido hoy?"),
        ("ja", {"ruleset": "balanced"}, "今日", "今日はとても寒いですね"),
        ("ja", {"pack": "manners", "keywords": "お茶"}, "ありがと", "ありがとうございます"),
        ("es-ES", {"language": "en"}, "work", "Back to work"),
        ("es-ES", {"language": "ja", "pack": "hedges"}, "ちょっと", "ちょっと待って"),
        ("es-ES", {"keywords": "work, play"}, "work", "Back to work"),
    ],
)
async def test_keywords_follow_the_table_unless_they_are_chosen(club, ann, bob, locale, chosen, keyword, chat):
    await club.set_locale(locale)
    await ann.slash("kodo start", **chosen)
    await bob.say(chat)
    await club.restart()
    assert f"> {keyword}" in (await ann.slash("kodo status")).text


async def test_a_miss_is_explained_to_the_channel_in_its_language_and_to_the_speaker_in_theirs(club, ann, bob):
    await club.set_locale("es-ES")
    board = await ann.slash("kodo start", ruleset="balanced")
    await bob.say("hoy")
    assert "al menos 4 palabras distintas" in club.messages()[-1].text
    bob.set_locale("ja")
    assert "得点になりませんでした。 キーワードは4語以上" in (await bob.press(board, "Estado")).text


@pytest.mark.parametrize(("chosen", "keyword"), [({}, "今日"), ({"keywords": "tea, rain"}, "tea")])
async def test_what_nobody_chose_follows_a_change_of_the_lobbys_language(club, ann, bob, chosen, keyword):
    lobby = await ann.slash("kodo start", players="named", **chosen)
    await bob.press(lobby, "Join")
    panel = await ann.press(lobby, "Options")
    await ann.pick(panel, "日本語")
    assert "**Language** · ja" in panel.text
    await ann.press(lobby, "開始")
    assert f"キーワード：**{keyword}**" in lobby.text


async def test_a_rematch_goes_on_following_its_language(club, ann, bob):
    await club.play("kodo", ann, bob, players="named")
    await ann.slash("kodo end")
    await ann.press(club.result, "Rematch")
    panel = await ann.press(next(seen for seen in club.messages() if seen.offers("Options")), "Options")
    await ann.pick(panel, "Español")
    assert "hoy, bien, casa, tiempo" in panel.text
