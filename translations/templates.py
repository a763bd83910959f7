"""Finds the messages of each catalogue in the source."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.languages import OWN_FOLDER, TYPING_FOLDER, folder_of
from bot.ui.options import options_of
from rules.core.catalog import built_in_keys, find_game, game_keys, package_of
from translations.commands import command_texts, command_texts_of
from translations.found import Found
from translations.typed_words import typed_words, words_typed_in

ROOT = Path(__file__).parents[1]
COMMANDS = "commands"
LEADING_TEXTS = {"tr": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
"""How many of each function's first arguments are text for the catalogue."""
_UNUSED_HEADER = re.compile(rb'^"(Generated-By|Report-Msgid-Bugs-To|Last-Translator|Language-Team):.*\n', re.MULTILINE)
_NOTE = re.compile(r"^\s*# Translators: (.*)")
NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)
"""A true date would change every file at every run."""


class Domain(NamedTuple):
    """This is the part of the source that has one catalogue for each language."""

    name: str
    folder: Path
    sources: list[Path]
    unmarked: Callable[[], Iterable[Found]] = tuple
    """Gives the messages that need no mark."""
    root: Path = ROOT
    """The catalogue names each source file from here."""

    @property
    def template_path(self) -> Path:
        return self.folder / "messages.pot"


def domains() -> list[Domain]:
    return [
        Domain("bot", OWN_FOLDER, [ROOT / "bot", ROOT / "data", ROOT / "rules/core"]),
        Domain("common", ROOT / "cogs/common/locales", [ROOT / "cogs/common"]),
        *(
            Domain(key, ROOT / "cogs" / key / "locales", [ROOT / "cogs" / key, ROOT / "rules" / key])
            for key in built_in_keys()
        ),
        Domain("typing", TYPING_FOLDER, [], typed_words),
        Domain(COMMANDS, OWN_FOLDER / COMMANDS, [], command_texts),
    ]


def outside_domains(key: str) -> list[Domain]:
    """An outside game keeps its typed words and its commands' texts in its own package."""
    package = folder_of(package_of(key))
    return [
        Domain(key, package / "locales", [package], partial(words_typed_in, key), package.parent),
        Domain(COMMANDS, package / "locales" / COMMANDS, [], partial(command_texts_of, key)),
    ]


def template(domain: Domain) -> Catalog:
    catalogue = Catalog(
        project="Huzzah",
        version="",
        header_comment="# The messages to translate. `make translations` writes this file.",
        creation_date=NO_DATE,
        revision_date=NO_DATE,
        fuzzy=False,
    )
    for message, place, context, notes in (*_marked(domain), *_options(domain), *domain.unmarked()):
        catalogue.add(message, locations=[(place, 0)], auto_comments=notes, context=context)
    return catalogue


def as_file(catalogue: Catalog) -> bytes:
    """Without line numbers, so that it changes only when a message does."""
    write_po(file := BytesIO(), catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    return _UNUSED_HEADER.sub(b"", file.getvalue())


def _marked(domain: Domain) -> Iterator[Found]:
    """Babel's own extractor does not look inside f-strings."""
    for path in sorted(path for source in domain.sources for path in source.rglob("*.py")):
        text, place = path.read_text("utf-8"), path.relative_to(domain.root).as_posix()
        lines, calls = text.split("\n"), [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=attrgetter("lineno", "col_offset")):
            if isinstance(call.func, ast.Name) and (count := LEADING_TEXTS.get(call.func.id)):
                if any(isinstance(each, ast.JoinedStr | ast.IfExp | ast.BinOp) for each in call.args[:count]):
                    raise SystemExit(f"{place}:{call.lineno}: a message must be one plain string.")
                texts = [str(each.value) for each in call.args[:count] if isinstance(each, ast.Constant)]
                notes = tuple(_NOTE.findall(lines[call.lineno - 2]))
                if call.func.id == "pgettext" and len(texts) == count:
                    yield Found(texts[1], place, texts[0], notes)
                elif len(texts) == count:
                    yield Found(texts[0] if count == 1 else tuple(texts), place, None, notes)


def _options(domain: Domain) -> Iterator[Found]:
    """A game's title, and the names, descriptions and values of its options, need no mark."""
    if domain.name in game_keys():
        rules, place = find_game(domain.name), package_of(domain.name).replace(".", "/")
        yield Found(rules.title, place, notes=("The name of the game.",))
        for option in options_of(rules.options_model):
            yield Found(option.label, place, "option", (option.description,))
            yield Found(option.description, place)
            values = (choice for choice in option.choices if isinstance(choice, str))
            yield from (
                Found(value, place, "option value", (f"A value of the option {option.key}.",)) for value in values
            )
