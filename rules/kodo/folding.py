"""Gives one spelling to all the ways of writing what a reader takes for the same text."""

import unicodedata
from functools import cache

import regex

EMOJI = r"\p{Extended_Pictographic}"
FLAG_TAGS = r"[\U000e0020-\U000e007f]"
STRAIGHT_APOSTROPHES = str.maketrans("‘’‛ʼ", "''''")

# Normalising sorts a pile of accents in quadratic time. Unicode's stream-safe format stops at 30 too.
PILED_ACCENTS = regex.compile(r"([\p{M}ﾞﾟ]{30})[\p{M}ﾞﾟ]+")

_UNSEEN = regex.compile(rf"[[\p{{Default_Ignorable_Code_Point}}--{FLAG_TAGS}--\u200d]\p{{Emoji_Modifier}}]", regex.V1)
# These stay only where they are part of an emoji. The keycaps of # and * show no digit, so they are emoji too.
_LOOSE_EMOJI_PARTS = regex.compile(
    rf"\u200d(?:(?<!{EMOJI}.)|(?!{EMOJI})) | {FLAG_TAGS}(?<![🏴{FLAG_TAGS}].){FLAG_TAGS}*+ | \u20e3(?<![#*].)",
    regex.V1 | regex.VERBOSE | regex.DOTALL,
)
# Two people with different skin tones are written as a sequence, which has a shorter form when it has no tones.
_COUPLES = {
    "\u200d".join(parts): "\u200d".join(whole)
    for parts, whole in {
        "🫱🫲": "🤝",
        "👩🤝👨": "👫",
        "👨🤝👨": "👬",
        "👩🤝👩": "👭",
        "🧑❤🧑": "💑",
        "🧑❤💋🧑": "💏",
        "🧑🐰🧑": "👯",
        "👨🐰👨": "👯♂",
        "👩🐰👩": "👯♀",
        "🧑\U0001faef🧑": "🤼",
        "👨\U0001faef👨": "🤼♂",
        "👩\U0001faef👩": "🤼♀",
    }.items()
}
_JOINED_EMOJI = regex.compile(rf"{EMOJI}(?:\u200d{EMOJI})++")

# By Unicode's type of decomposition. Raised, lowered and fractional forms are left out, and so are signs such as №.
# Loose Korean letters would fuse into syllables, and Thai's sara am would split its grapheme in two.
_SAME_TO_A_READER = regex.compile(
    r"[["
    r"\p{dt=wide}\p{dt=narrow}\p{dt=font}\p{dt=small}\p{dt=vertical}\p{dt=nobreak}"
    r"\p{dt=initial}\p{dt=medial}\p{dt=final}\p{dt=isolated}"
    r"[\p{dt=compat}&&[\p{L}\p{Nl}\p{Radical}…]--\p{Hangul}--\p{Thai}]"
    r"①-⑳Ⓐ-⓪🄰-🅉"
    rf"]--{EMOJI}]",
    regex.V1,
)
_SPLIT_SARA_AM = regex.compile(r"\u0e4d([\u0e48-\u0e4b]?)\u0e32")

# Hamza and madda make other letters of Arabic, so they stay.
_OPTIONAL_MARKS = regex.compile(
    r"[[\p{Mn}&&[\u0591-\u06ff\u08d3-\u08ff\ufb1e]--[\u0653-\u0655\u065f]]\u0640]"
    r"|[\u0300-\u036f](?<=\p{Greek}.)[\u0300-\u036f]*+"
    r"|\u0307(?<=i.)",
    regex.V1,
)
_ACUTE_AS_APOSTROPHE = regex.compile(r"[´΄ˊ](?<=[\p{L}\p{M}].)(?=\p{L})")
# Many keyboards have no geresh or gershayim, so people type quotation marks for them.
_QUOTE_IN_HEBREW = regex.compile(r"""['"“”](?<=[א-ת].)(?=[א-ת])""")


def fold(text: str, *, dotless_i: bool) -> str:
    """Returns the spelling by which text is compared. With `dotless_i`, the small form of I is ı, as in Turkish.

    >>> fold("Ｃafé Καλημέρα ½", dotless_i=False)
    'café καλημερα ½'
    """
    if text.isascii():
        return (text.replace("I", "ı") if dotless_i else text).lower()
    text = _LOOSE_EMOJI_PARTS.sub("", _UNSEEN.sub("", text))
    if "\u200d" in text:
        text = _JOINED_EMOJI.sub(lambda joined: _COUPLES.get(joined[0], joined[0]), text)
    text = unicodedata.normalize("NFC", PILED_ACCENTS.sub(r"\1", _in_plain_letters(text)))
    text = (text.replace("I", "ı") if dotless_i else text).casefold()
    text = unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text)))
    text = _SPLIT_SARA_AM.sub("\\1\u0e33", text)
    text = _ACUTE_AS_APOSTROPHE.sub("'", text.translate(STRAIGHT_APOSTROPHES))
    return _QUOTE_IN_HEBREW.sub(lambda quote: "׳" if quote[0] == "'" else "״", text)


def _in_plain_letters(text: str) -> str:
    if unicodedata.is_normalized("NFKC", text):
        return text
    return _SAME_TO_A_READER.sub(lambda styled: _plain_letter(styled[0]), text)


@cache
def _plain_letter(styled: str) -> str:
    """Takes one step at a time, since NFKC would go on from a half-width Korean letter to one that fuses."""
    codes = unicodedata.decomposition(styled).split()[1:]
    return _in_plain_letters("".join(chr(int(code, 16)) for code in codes)) or styled
