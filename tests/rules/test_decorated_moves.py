"""However a legal move is decorated, it is read as that move or refused."""

import re
from contextlib import suppress
from random import Random

import pytest

from bot.languages import find_language, language_codes
from rules.core.catalog import find_game, game_keys
from rules.core.computer import random_choice
from rules.core.names import Names
from rules.core.refusals import Ambiguous, Unreadable
from rules.core.translated_vocabulary import context_of, typing_in
from tests.rules.playing import samples_of

MOVES_PER_TABLE = 25
AWKWARD_NAMES = (
    "Give|To|And|Please|It|Ten|Two|2|10|Fire|Air|All|Def|Truce|With|x|None|Bob 2|Cy 🌸|O'Hara|Draw|A|3 🌸|The|I|Me"
)
OTHER_LANGUAGES = language_codes()[1:]
AWKWARD_ELSEWHERE = (
    "Dos|Y|De|Sol|Fuego|Todo|Paso|Al|Rey|Defensa|Paz|Cien|Mano|Ann|Bob|José|火|の|十|防御|に|パス|ハート|ユイ|ある"
)
COUNTS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
LINKS = ["to", "at", "it", "the"]


def with_a_link(text, rng):
    first, *rest = text.split(" ")
    return " ".join([first, rng.choice(LINKS), *rest]) if rest else text


def with_counts_in_words(text):
    return re.sub(r"(?<![\w#])(?:10|\d)\b", lambda digits: COUNTS[int(digits[0])], text)


DECORATIONS = [
    with_a_link,
    lambda text, rng: re.sub(r", (?!Jr\.)", rng.choice([" / ", " and ", ", and ", ";", "\n"]), text),  # Not in a name.
    lambda text, rng: rng.choice(["please {}", "{} please", "{}, please", "I {}"]).format(text),
    lambda text, rng: text + rng.choice([".", "!", "!!", "。", "…"]),
    lambda text, rng: rng.choice([str.upper, str.title, str.capitalize])(text),
    lambda text, _: f" {text.replace(' ', '  ')} ",
    lambda text, _: text.translate(FULL_WIDTH),
]


def decorated(move, names, rng):
    text = with_counts_in_words(str(move)) if rng.random() < 0.4 else str(move)
    text = names.spell_out(text) if rng.random() < 0.8 else text
    for decorate in DECORATIONS:
        if rng.random() < 0.4:
            text = decorate(text, rng)
    return text


def legal_moves(key, rng):
    """Moves from the start of a random game at each table. A statement is left out, since it stays as typed."""
    for match, names in ((sample.match, sample.names) for sample in samples_of(key, seeds=2)):
        while not match.game.outcome and len(match.steps) < MOVES_PER_TABLE:
            seat = rng.choice(match.game.movers())
            move = random_choice(match.game.view(seat), rng)
            if not str(move).startswith("never "):
                yield match.game, seat, move, names
            match.play(seat, str(move), names)


every_typed_game = pytest.mark.parametrize("key", [key for key in game_keys() if not find_game(key).conversational])


@every_typed_game
def test_a_decorated_move_is_the_same_move_whatever_languages_are_read(key):
    rng = Random(key)
    for game, seat, move, names in legal_moves(key, rng):
        text = decorated(move, names, rng)
        assert game.parse(seat, text, names) == move, text
        with typing_in(key, *map(find_language, OTHER_LANGUAGES)):
            assert game.parse(seat, str(move), names) == move
            with suppress(Ambiguous):
                assert game.parse(seat, text, names) == move, text


@every_typed_game
def test_among_awkward_names_a_decorated_move_is_never_another_move(key):
    rng = Random(key)
    for game, seat, move, _ in legal_moves(key, rng):
        names = Names(rng.sample(AWKWARD_NAMES.split("|"), len(game.seats)))
        assert game.parse(seat, str(move), names) == move
        text = decorated(move, names, rng)
        with suppress(Unreadable):
            assert game.parse(seat, text, names) == move, (text, names.names)


def translated_word_by_word(key, move, language, rng):
    def any_spelling(word):
        spellings = (language.translate(word[0], context_of(each)) for each in (key, ""))
        return rng.choice([word[0], *(spelling for each in spellings for spelling in each.split("|"))])

    return re.sub(r"\b[a-z]{2,}\b", any_spelling, str(move))


@every_typed_game
def test_a_move_in_another_languages_words_is_never_another_move(key):
    rng, tried, understood = Random(key), 0, dict.fromkeys(OTHER_LANGUAGES, 0)
    for game, seat, move, _ in legal_moves(key, rng):
        names, tried = Names(rng.sample(AWKWARD_ELSEWHERE.split("|"), len(game.seats))), tried + 1
        for language in map(find_language, OTHER_LANGUAGES):
            text = translated_word_by_word(key, move, language, rng)
            text = names.spell_out(text) if rng.random() < 0.5 else text
            with typing_in(key, language), suppress(Unreadable):
                assert game.parse(seat, text, names) == move, (language.code, text, names.names)
                understood[language.code] += 1
    assert min(understood.values()) > tried * 3 / 4, understood
