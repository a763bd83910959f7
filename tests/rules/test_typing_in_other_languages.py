"""Moves are read as people type them in each language, and never as another move."""

import re
from contextlib import suppress
from functools import partial
from importlib import import_module

import pytest

from bot.languages import Translation, find_language, language_codes
from rules.core.catalog import find_game
from rules.core.chance import Chance
from rules.core.i18n import ENGLISH
from rules.core.names import Names
from rules.core.reader import is_resignation
from rules.core.refusals import Refusal
from rules.core.translated_vocabulary import typing_in
from tests.rules.phrasings import misexplained, misread
from translations import catalogues, templates

NAMES = ["Ann", "Bob", "ユイ"]
QUOTATION = re.compile("[`“„«「]([^`“”»」]+)[`“”»」]")

PHRASES = {code: import_module(f"tests.rules.typed_phrases.{code}") for code in language_codes()[1:]}
READ = {(key, code): lines for code, module in PHRASES.items() for key, lines in module.READ.items()}
REFUSED = {(key, code): lines for code, module in PHRASES.items() for key, lines in module.REFUSED.items()}


def read(key, language, text):
    rules = find_game(key)
    names = Names(NAMES[: rules.most_seats])
    with typing_in(key, language):
        return rules(rules.options_model(), len(names), Chance("00")).parse(1, text, names)


@pytest.mark.parametrize(("key", "code"), READ)
def test_moves_are_read_as_people_type_them(key, code):
    assert misread(partial(read, key, find_language(code)), READ[key, code]) == {}


@pytest.mark.parametrize(("key", "code"), REFUSED)
def test_what_is_doubtful_is_refused(key, code):
    assert misexplained(partial(read, key, find_language(code)), REFUSED[key, code]) == {}


@pytest.mark.parametrize("code", PHRASES)
def test_a_move_that_a_message_quotes_is_the_same_move_in_its_translation(code):
    def moves_in(text, key, language):
        moves = set()
        for quotation in QUOTATION.findall(text):
            with suppress(Refusal):
                moves.add(str(read(key, language, quotation.strip())))
        return moves

    lost = {}
    for domain in (each for each in templates.domains() if each.name in PHRASES[code].READ):
        for message in (each for each in catalogues.messages(catalogues.read(domain, code)) if not each.pluralizable):
            # An example's player may have another name in each language, and a statement other words.
            english = moves_in(re.sub("Bob|[Nn]ever|{", "?", message.id), domain.name, ENGLISH)
            if english and (missing := english - moves_in(message.string, domain.name, find_language(code))):
                lost[message.string] = missing
    assert lost == {}


@pytest.mark.parametrize(("key", "text"), [("life", "poner d4"), ("othello", "pongo en d4")])
def test_a_language_is_read_only_while_it_is_in_use(key, text):
    assert read(key, find_language("es"), text)
    assert misexplained(partial(read, key, find_language("en")), f"cannot read <- {text}") == {}


def test_a_russian_name_may_be_declined_unless_that_could_mean_two_players():
    def read_at_table(text):
        rules = find_game("psywar")
        names = Names(["Аня", "Иван", "Маша", "Андрей", "Валентин", "Валентина"])
        with typing_in("psywar", find_language("ru")):
            return rules(rules.options_model(), len(names), Chance("00")).parse(1, text, names)

    lines = """
        60 #2, 30 #3, give 10 #4 <- 60 на Ивана, 30 по Маше, дарю 10 Андрею
        60 #6 <- 60 Валентина ¦ 60 против Валентины
    """
    assert misread(read_at_table, lines) == {}
    assert misexplained(read_at_table, "More than one player <- 60 по Валентине") == {}


def test_a_player_resigns_in_either_language():
    with typing_in("psywar", find_language("es"), find_language("ja")):
        assert all(map(is_resignation, ["Me rindo.", "投了します", "I resign"]))
        assert not any(map(is_resignation, ["no me rindo", "¿me rindo?", "投了しない", "tregua"]))
    assert not is_resignation("me rindo")


def test_any_catalogue_can_add_words_and_a_clash_with_english_is_refused(tmp_path):
    entries = {"place": "poser|kill", "(word order)": "nonsense\\nA = \\nA place = place A", "(numbers)": "x = y\\n="}
    lines = (f'msgctxt "typed in life"\nmsgid "{key}"\nmsgstr "{words}"\n' for key, words in entries.items())
    (tmp_path / "fr.po").write_text("\n".join(lines), "utf-8")
    in_french = partial(read, "life", Translation("fr", [tmp_path]))
    assert misread(in_french, "place d4 <- poser d4 ¦ d4 poser ¦ put d4") == {}
    assert misexplained(in_french, "That could mean <- kill d4") == {}
