"""Takes Discord's markup out of a message, and with it all that is not speech."""

import regex

SILENCE = "\0"
"""The token for what is not speech. No keyword holds it, so it breaks a phrase."""
CUSTOM_EMOJI = regex.compile(r"<a?:\w{1,32}:(?P<emoji>[0-9]{1,20})>")
EMOJI_ID = "\1"
"""Stands on each side of a custom emoji's id."""

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Hangul}\p{Thai}ー〆〱-〵〼]"
LETTER = rf"[\p{{L}}--{_UNSPACED}]"
WORD_START = rf"[[\p{{L}}\p{{N}}--{_UNSPACED}]\d]"
IN_WORD = rf"[{WORD_START}\p{{M}}]"
_IN_MAILBOX = rf"[{IN_WORD}_.+%\-]"
_IN_HOST = rf"[{IN_WORD}\-]"

_REST_OF_ADDRESS = r"(?:[*_~]*+(?:[^\s<>|*_~]++|\|(?!\|)))"
# One pass from the left, so that a quotation inside code is code, and a backtick inside a quotation opens nothing.
_MARKUP = rf"""
      \\(?P<escaped>[!-/:-@\[-`{{-~])
    | ```.+?``` | ``.+?`` | `[^`]++`
    | ^[ ]*+>>>[ ].* | ^[ ]*+>[ ][^\n]*
    | {CUSTOM_EMOJI.pattern}
    | <(?:@[!&]?|\#|/[^<>:\n]{{1,100}}:)[0-9]++> | <id:[a-z\-]++> | @(?:everyone|here)(?!{IN_WORD})
    | <t:-?[0-9]++(?::[a-zA-Z])?>
    | \[(?P<label>[^\[\]]++)\]\(<?(?i:https?)://(?:[^\s()\[\]<>]++|\([^\s()\[\]<>]*+\))++>?(?:[ ]"[^"\n]*+")?\)
    | (?i:https?://|(?<!{IN_WORD})www\.){_REST_OF_ADDRESS}++
    | (?<!{_IN_MAILBOX}){_IN_MAILBOX}++@(?:{_IN_HOST}++\.)+{LETTER}++
    | [\x00\x01]
"""
_SIGNS_OF_MARKUP = r"[\\`>@\x00\x01]|://|[wW]\."
_BARE_ADDRESS = rf"""
    (?<!{_IN_HOST}\.?) (?: (?:{_IN_HOST}++\.)++{LETTER}{{2,}}+ | [0-9]{{1,3}}(?:\.[0-9]{{1,3}}){{3}} )
    (?::[0-9]++)? / {_REST_OF_ADDRESS}*+
"""

# An escaped mark waits in its full-width form, which pairs with nothing and is folded back later.
_FULL_WIDTH = str.maketrans("*_~|", "＊＿～｜")
_PAIRED_MARKS = [
    (mark, regex.compile(pattern, regex.V1 | regex.DOTALL))
    for mark, pattern in [
        ("___", r"___(.+?)___"),
        ("__", r"__(.+?)__(?!_)"),
        ("_", rf"(?<![{IN_WORD}_])_([^_]++)_(?![{IN_WORD}_])"),
        ("**", r"\*\*(.+?)\*\*(?!\*)"),
        ("*", r"\*(?=\S)([^*]++)(?<=\S)\*"),
        ("~~", r"~~(.+?)~~"),
        ("||", r"\|\|(.+?)\|\|"),
    ]
]


class MarkupReader:
    """This reads a message as Discord shows it. With `bare_addresses`, an address needs only a host and a path."""

    def __init__(self, *, bare_addresses: bool) -> None:
        markup = f"{_MARKUP} | {_BARE_ADDRESS}" if bare_addresses else _MARKUP
        self._markup = regex.compile(markup, regex.V1 | regex.VERBOSE | regex.DOTALL | regex.MULTILINE)
        self._signs = regex.compile(rf"{_SIGNS_OF_MARKUP}|/(?<=\.[^\s./]+/)" if bare_addresses else _SIGNS_OF_MARKUP)

    def read(self, text: str) -> str:
        """Returns the text without its emphasis, and with `SILENCE` in place of what is not speech."""
        text = self._without_markup(text)
        for mark, pair in _PAIRED_MARKS:
            if mark in text:
                text = pair.sub(r"\1", text)
        return text

    def _without_markup(self, text: str) -> str:
        return self._markup.sub(self._shown, text) if self._signs.search(text) else text

    def _shown(self, markup: regex.Match[str]) -> str:
        if markup["escaped"]:
            return markup["escaped"].translate(_FULL_WIDTH)
        if markup["emoji"]:
            return f"{EMOJI_ID}{markup['emoji']}{EMOJI_ID}"
        # A link's text starts no line, so it cannot be a quotation.
        return self._without_markup(f"[{markup['label']}")[1:] if markup["label"] else SILENCE
