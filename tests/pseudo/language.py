"""A made-up language, and a search of what the bot sends for anything that did not go through it."""

import re
from functools import cache
from string import ascii_letters

from babel.dates import get_month_names
from babel.messages.pofile import read_po

from bot.languages import find_language, language_codes, language_name
from bot.ui.screen import MOST_TEXT
from bot.ui.table_names import CODE_LENGTH, CODE_LETTERS
from bot.ui.text import length
from rules.core.i18n import Language
from rules.kodo.packs import packs_in
from translations import templates

PADDING = "＿"
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_NARROW = {wide: narrow for narrow, wide in _WIDE.items()} | {ord(PADDING): None}
_PLACEHOLDER = re.compile(r"(\{\w*\})")

_NAMES = "|".join(
    [
        *("Huzzah", "Discord", "GIF", "JSON", "CSV", "UTC", "Test Guild", ", ".join(packs_in("es")["everyday"])),
        *(f"{month} de" for month in get_month_names(locale="es").values()),
    ]
)
_LANGUAGES = "|".join(re.escape(language_name(code)) for code in language_codes())
_MAY_BE_ENGLISH = re.compile(
    r"(?<!`)`[^`\n]+`(?!`)|“[^“”]*”|/[a-z]+(?: [a-z]+)?"  # What can be typed: a move or a command.
    rf"|{_LANGUAGES}|<[@#t][^>]*>|https?://\S+|\b(?:{_NAMES}|[{CODE_LETTERS}]{{{CODE_LENGTH}}}|[0-9a-f]{{16,}})\b"
)
_WORD = r"(?:[A-Za-z]{3,}|(?i:am|an|as|at|be|by|do|go|if|in|is|it|me|my|no|of|on|or|so|to|up|vs))"
_ENGLISH = re.compile(rf"(?<![A-Za-z]){_WORD}(?:[ ,'’-]+[A-Za-z]+)*(?![A-Za-z])")

BUTTON, FORM_LABEL, TEXT_INPUT, TEXT = 2, 18, 4, 10
_LIMITS = {(BUTTON, "label"): 80, (FORM_LABEL, "label"): 45, (TEXT_INPUT, "placeholder"): 100}
_USUAL_LIMITS = {"content": MOST_TEXT, "title": 45, "label": 100, "description": 100, "placeholder": 150, "name": 100}


class PseudoLanguage(Language):
    """This writes the templates' messages in ｗｉｄｅ letters, and leaves any other text in English.

    Each is longer than its English, and as long as its longest translation. So what fits here fits in any language.
    """

    def __init__(self):
        real = [find_language(code) for code in language_codes()[1:]]
        self._messages, self._plurals = {}, {}
        for domain in (each for each in templates.domains() if each.sources):
            with domain.template_path.open("rb") as file:
                messages = [message for message in read_po(file) if message.id]
            for message in messages:
                if message.pluralizable:
                    self._plurals[message.id[0]] = [
                        _disguised(form, [each.translate_plural(*message.id, n) for each in real])
                        for n, form in enumerate(message.id, 1)
                    ]
                else:
                    others = [each.translate(message.id, message.context) for each in real]
                    self._messages[message.context, message.id] = _disguised(message.id, others)

    def translate(self, message, context=None):
        return self._messages.get((context, message), message)

    def translate_plural(self, one, many, n):
        return self._plurals.get(one, (one, many))[n != 1]


def _disguised(english, translations):
    parts = _PLACEHOLDER.split(english)
    parts[::2] = [part.translate(_WIDE) for part in parts[::2]]
    return "".join(parts) + PADDING * max(1, *(length(each) - length(english) for each in translations))


def in_english(text):
    return text.translate(_NARROW)


@cache
def bare_english(text):
    return _ENGLISH.findall(_MAY_BE_ENGLISH.sub("·", text))


def faults_in(payload):
    """Each fault in a request's JSON, with the text that holds it. The bot clips whatever would break a limit."""
    texts = list(_texts(payload))
    in_all = sum(length(text) for key, text, _ in texts if key == "content")
    for key, text, limit in texts:
        for words in bare_english(text):
            yield f"“{words}” is bare English", next(line for line in text.split("\n") if words in line)
        if (in_all if key == "content" else length(text)) >= limit - 1 and text.endswith("…"):
            yield f"the {key} “{in_english(text)[:30]}…” is clipped at {limit} in the longest language", text


def _texts(payload):
    if isinstance(payload, list):
        for each in payload:
            yield from _texts(each)
    elif isinstance(payload, dict):
        is_alt_text = "media" in payload or "filename" in payload
        for key, value in payload.items():
            if key in _USUAL_LIMITS and isinstance(value, str):
                yield key, value, 1024 if is_alt_text else _LIMITS.get((payload.get("type"), key), _USUAL_LIMITS[key])
            else:
                yield from _texts(value)
