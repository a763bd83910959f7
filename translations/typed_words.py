"""Finds the meanings that can be typed, in each game's `Vocabulary`, so that a translator can give words for them."""

import pkgutil
import re
from collections.abc import Iterator
from importlib import import_module

from cogs.common.typed_moves.answers import HELP
from rules.core.catalog import built_in_keys, package_of
from rules.core.grid import Direction
from rules.core.reader import RESIGN
from rules.core.translated_vocabulary import IGNORED, NUMBERS, WORD_ORDER, context_of
from rules.core.vocabulary import Vocabulary
from translations.found import Found

_SHARED = {
    IGNORED: "Words that change nothing in any game, parted by |: “please”, “the”, “to”, “and”. Never add a “not”.",
    NUMBERS: "A line for each number that has a word. See docs/translating.md.",
    RESIGN: "Ways to say that one resigns, parted by |.",
    HELP: "Ways to ask for help in a DM, parted by |.",
} | {way.word.replace("-", ""): "A direction on a board." for way in Direction}
_OF_A_CELL_OR_CARD = re.compile(r"^[a-z][ -]|[ -][a-z]$")
"""English runs some letters into a word, as in “xd4” and “Kh”. Those work in every language."""


def typed_words() -> Iterator[Found]:
    yield from (Found(name, "rules/core", context_of(""), (note,)) for name, note in _SHARED.items())
    for key in built_in_keys():
        yield from words_typed_in(key)


def words_typed_in(key: str) -> Iterator[Found]:
    spellings: dict[str, str] = {}
    for vocabulary in _vocabularies_in(package_of(key)):
        spellings |= vocabulary.spellings
    place, context = package_of(key).replace(".", "/"), context_of(key)
    for meaning, others in spellings.items():
        if meaning not in _SHARED and not _OF_A_CELL_OR_CARD.search(meaning) and (len(meaning) > 1 or others):
            english = " | ".join(dict.fromkeys(filter(None, others.split("|"))))
            notes = (f"English also has: {english}",) if english else ()
            yield Found(meaning or IGNORED, place, context, notes)
    if spellings:
        yield Found(WORD_ORDER, place, context, ("Rules for another order of words. See docs/translating.md.",))


def _vocabularies_in(package: str) -> Iterator[Vocabulary]:
    inside = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    for module in (*(found.name for found in inside), package):
        yield from (each for each in vars(import_module(module)).values() if isinstance(each, Vocabulary))
