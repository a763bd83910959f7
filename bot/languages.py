"""Reads the translations. They are gettext `.po` files, used as they are, so there is nothing to compile."""

import gettext
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages import Message
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from rules.core.catalog import outside_games
from rules.core.i18n import ENGLISH, Language

log = logging.getLogger(__name__)

OWN_FOLDER = Path(__file__).with_name("locales")
TYPING_FOLDER = OWN_FOLDER / "typing"
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_MARKUP = re.compile(r"\*\*|__|~~|\|\||`|^(?:-#|#{1,3}|>|-) |<[@#t]", re.MULTILINE)


class Translation(Language):
    """This is a language other than English. Whatever is missing or broken in its catalogues stays English."""

    def __init__(self, code: str, folders: Sequence[Path]) -> None:
        self.code, self._locale = code, Locale.parse(code)
        self.comma = self._locale.list_patterns["standard"]["middle"].format("", "")
        self._messages: dict[tuple[str | None, str], str] = {}
        self._plurals: dict[str, Sequence[str]] = {}
        self._plural_form = gettext.c2py("n != 1")
        for path in (folder / f"{code}.po" for folder in folders):
            try:
                self._read(path)
            except FileNotFoundError:
                continue
            except Exception as error:  # Babel's reader raises errors of many kinds.
                log.warning("%s cannot be read, so its messages stay in English: %s", path, error)

    def translate(self, message: str, context: str | None = None) -> str:
        return self._messages.get((context, message), message)

    def translate_plural(self, one: str, many: str, n: int) -> str:
        forms, form = self._plurals.get(one, ()), self._plural_form(abs(n))
        return forms[form] if form < len(forms) else super().translate_plural(one, many, n)

    def number(self, value: int) -> str:
        return str(value) if abs(value) < 1000 else format_decimal(value, locale=self._locale)

    def join(self, items: Sequence[str], conjunction: str) -> str:
        return format_list(items, "or" if conjunction == "or" else "standard", self._locale)

    def _read(self, path: Path) -> None:
        with path.open("rb") as file:
            catalogue = read_po(file, self.code, abort_invalid=True)
        self._plural_form = gettext.c2py(catalogue.plural_expr)
        for message in catalogue:
            if message.id and is_translated(message):
                if fault := next(faults(message), None):
                    log.warning("%s: the translation of %r is left out: %s", path, message.id, fault)
                elif message.pluralizable:
                    self._plurals[message.id[0]] = _forms(message.string)
                else:
                    self._messages[message.context, str(message.id)] = str(message.string)


def is_translated(message: Message) -> bool:
    return not message.fuzzy and all(_forms(message.string))


def faults(message: Message) -> Iterator[str]:
    """The ways in which a translation's placeholders or markup differ from its original's."""
    original = _forms(message.id)[-1]
    known = set(_PLACEHOLDER.findall(original)) | ({"{n}"} if message.pluralizable else set())
    for form in _forms(message.string):
        used = set(_PLACEHOLDER.findall(form))
        # A plural form may spell its number out, or show one that English leaves unsaid.
        if differing := (used - known) | (known - used - ({"{n}"} if message.pluralizable else set())):
            yield f"its placeholders differ by {', '.join(sorted(differing))}"
        if Counter(_MARKUP.findall(form)) not in (Counter(_MARKUP.findall(each)) for each in _forms(message.id)):
            yield "its markup differs"


def catalogue_folders() -> list[Path]:
    """Later ones win, so those of outside games come first. Then come the bot's own, and each package of cogs'."""
    packages = (path for root in import_module("cogs").__path__ for path in sorted(Path(root).glob("*/locales")))
    outside = (folder_of(package) / "locales" for package in outside_games().packages.values())
    return [*outside, OWN_FOLDER, TYPING_FOLDER, *packages]


def folder_of(package: str) -> Path:
    return Path(next(iter(import_module(package).__path__)))


@cache
def language_codes() -> tuple[str, ...]:
    return (ENGLISH.code, *sorted(path.stem for path in OWN_FOLDER.glob("*.po")))


def language_name(code: str) -> str:
    """As its own speakers write it."""
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def closest_code(locale: str | None) -> str:
    """The language for one of Discord's locales, such as `es-419`. It is English if there is none."""
    code = (locale or "").replace("-", "_")
    return next((each for each in (code, code.partition("_")[0]) if each in language_codes()), ENGLISH.code)


@cache
def find_language(locale: str | None) -> Language:
    if (code := closest_code(locale)) != locale:
        return find_language(code)
    return ENGLISH if code == ENGLISH.code else Translation(code, catalogue_folders())


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text
