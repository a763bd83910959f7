"""Reads a chat message as Discord shows it, in time linear in its length.

Speech is a row of tokens, and a keyword is said where its own tokens stand in that row. A whole word is one token, and
so is a whole emoji, a space, or one letter of a script that writes no spaces. That is all there is to "whole words
only" and "matches anywhere".
"""

import unicodedata

import regex

SILENCE = "\0"
"""The token for what is not speech. No keyword holds it, so it breaks a phrase."""
CUSTOM_EMOJI = regex.compile(r"<a?:\w{1,32}:(?P<emoji>[0-9]{1,20})>")

_EMOJI_ID = "\1"
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Hangul}\p{Thai}ー〆〱-〵〼]"
_LETTER = rf"[\p{{L}}--{_UNSPACED}]"
_WORD_START = rf"[[\p{{L}}\p{{N}}--{_UNSPACED}]\d]"
_IN_WORD = rf"[{_WORD_START}\p{{M}}]"
_IN_MAILBOX = rf"[{_IN_WORD}_.+%\-]"

_MAY_HOLD_MARKUP = regex.compile(r"[\\`>@\x00\x01]|://|[wW]\.")
# One pass from the left, so that a quotation inside code is code, and a backtick inside a quotation opens nothing.
_MARKUP = regex.compile(
    rf"""
      \\(?P<escaped>[!-/:-@\[-`{{-~])
    | ```.+?``` | ``.+?`` | `[^`]++`
    | ^[ ]*+>>>[ ].* | ^[ ]*+>[ ][^\n]*
    | {CUSTOM_EMOJI.pattern}
    | <(?:@[!&]?|\#|/[^<>:\n]{{1,100}}:)[0-9]++> | <id:[a-z\-]++> | @(?:everyone|here)(?!{_IN_WORD})
    | <t:-?[0-9]++(?::[a-zA-Z])?>
    | \[(?P<label>[^\[\]]++)\]\(<?(?i:https?)://(?:[^\s()\[\]<>]++|\([^\s()\[\]<>]*+\))++>?(?:[ ]"[^"\n]*+")?\)
    | (?i:https?://|(?<!{_IN_WORD})www\.)(?:[*_~]*+(?:[^\s<>|*_~]++|\|(?!\|)))++
    | (?<!{_IN_MAILBOX}){_IN_MAILBOX}++@(?:[{_IN_WORD}\-]++\.)+{_LETTER}++
    | [\x00\x01]
    """,
    regex.V1 | regex.VERBOSE | regex.DOTALL | regex.MULTILINE,
)
# An escaped mark waits in its full-width form, which pairs with nothing and which NFKC turns back.
_FULL_WIDTH = str.maketrans("*_~|", "＊＿～｜")
_PAIRED_MARKS = [
    (mark, regex.compile(pattern, regex.V1 | regex.DOTALL))
    for mark, pattern in [
        ("___", r"___(.+?)___"),
        ("__", r"__(.+?)__(?!_)"),
        ("_", rf"(?<![{_IN_WORD}_])_([^_]++)_(?![{_IN_WORD}_])"),
        ("**", r"\*\*(.+?)\*\*(?!\*)"),
        ("*", r"\*(?=\S)([^*]++)(?<=\S)\*"),
        ("~~", r"~~(.+?)~~"),
        ("||", r"\|\|(.+?)\|\|"),
    ]
]

_FLAG_TAGS = r"[\U000e0020-\U000e007f]"
_UNSEEN = regex.compile(
    rf"[[\p{{Default_Ignorable_Code_Point}}--{_FLAG_TAGS}--\u200d]\p{{Emoji_Modifier}}\u20e3]"
    r"|\u200d(?!\p{Extended_Pictographic})",
    regex.V1,
)
# Normalising sorts a pile of accents in quadratic time. Unicode's stream-safe format stops at 30 too.
_PILED_ACCENTS = regex.compile(r"([\p{M}ﾞﾟ]{30})[\p{M}ﾞﾟ]+")
_STRAIGHT = str.maketrans("‘’‛ʼ", "''''")

_TOKEN = regex.compile(
    rf"""
      {_WORD_START}{_IN_WORD}*+ (?:(?:(?<=[\p{{L}}\p{{M}}])'(?={_LETTER}) | (?<=\d)[.,:](?=\d)) {_IN_WORD}++)*+
    | \p{{Regional_Indicator}}{{2}}
    | \p{{Extended_Pictographic}}{_FLAG_TAGS}*+(?:\u200d\p{{Extended_Pictographic}})*+
    | \x01[0-9]++\x01
    | .
    """,
    regex.V1 | regex.VERBOSE,
)


def speech_in(text: str) -> tuple[str, ...]:
    """
    >>> speech_in("It’s **good**, 1.5 工作")
    ("it's", ' ', 'good', ',', ' ', '1.5', ' ', '工', '作')
    """
    text = _without_markup(text)
    for mark, pair in _PAIRED_MARKS:
        if mark in text:
            text = pair.sub(r"\1", text)
    return tuple(_TOKEN.findall(" ".join(_comparable(text).split())))


def _without_markup(text: str) -> str:
    return _MARKUP.sub(_shown, text) if _MAY_HOLD_MARKUP.search(text) else text


def _shown(markup: regex.Match[str]) -> str:
    if markup["escaped"]:
        return markup["escaped"].translate(_FULL_WIDTH)
    if markup["emoji"]:
        return f"{_EMOJI_ID}{markup['emoji']}{_EMOJI_ID}"
    # A link's text starts no line, so it cannot be a quotation.
    return _without_markup(f"[{markup['label']}")[1:] if markup["label"] else SILENCE


def _comparable(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = _PILED_ACCENTS.sub(r"\1", _UNSEEN.sub("", text))
    # Folding can leave a letter and its accent apart, so normalise again.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).translate(_STRAIGHT)
