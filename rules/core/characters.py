"""Takes out of typed text the differences that come from the keyboard and not from the writer."""

import unicodedata
from string import ascii_lowercase

import regex

from rules.core.words import squeezed

# Joiners, variation selectors, keycap frames, skin tones, and the dot that a Turkish capital I leaves on its i.
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}\u20e3]|(?<=i)\u0307")
_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{M}+|(?<=\N{CYRILLIC SMALL LETTER IE})\u0308")
_LOOKALIKES = {
    **dict.fromkeys("‘’‚‛ʼ′´`", "'"),
    **dict.fromkeys("“”„«»「」", '"'),
    **dict.fromkeys("‐‑‒–—−➖", "-"),
    **dict.fromkeys("。｡…।۔", "."),
    **dict.fromkeys("‼❗¡", "!"),
    **dict.fromkeys("、､،", ","),
    **dict(zip("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ", ascii_lowercase.replace("x", ""), strict=True)),
    "➕": "+",
    "ı": "i",
}


def visible(text: str) -> str:
    """The text in lower case, with single spaces and without the characters that do not show."""
    if text.isascii():
        return squeezed(text).lower()
    return unicodedata.normalize("NFC", squeezed(_INVISIBLE.sub("", text.casefold())))


def simplified(text: str) -> str:
    """The text with each full-width, styled or curly character made plain. Every character keeps its place.

    >>> simplified("ｂ４, o’hara, 𝓒𝔂, c²")
    "b4, o'hara, cy, c²"
    """
    return text.replace("`", "'") if text.isascii() else "".join(map(_simplest, text))


def unaccented(text: str) -> str:
    """The text without accents on Latin letters, or the optional dots of Russian ё. Other marks tell words apart."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def _simplest(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isascii() or unicodedata.category(character) == "No":  # A superscript or a fraction is no digit.
        return character
    plain = unicodedata.normalize("NFKC", character).casefold()
    return plain if len(plain) == 1 else character
