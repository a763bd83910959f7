"""Reads a list of keywords as people type it, on any keyboard."""

import regex

_COMMAS = r",;\r\n，、､،؛；"
_DOUBLE_QUOTES = '"“”„‟＂«»‹›״'
_SINGLE_QUOTES = "'‘’‚"
_CORNER_QUOTES = "「」『』｢｣"

_AND_BETWEEN_QUOTES = regex.compile(r"""(?<=\S["”'’]),? (?:and|or) (?=["“'‘]\S)""")
# Single quotes count only in pairs round an item, which spares the apostrophes of “'tis” and “rock 'n' roll”.
_IN_SINGLE_QUOTES = regex.compile(
    rf"[{_SINGLE_QUOTES}](?<=(?:^|[{_COMMAS}{_SINGLE_QUOTES}])\s*.)(.+?)[{_SINGLE_QUOTES}](?!\w)"
)
# An ellipsis, an abbreviation such as “p.m.” and a stop that is itself an item are kept.
_CLOSING_STOP = regex.compile(
    rf"[.。．｡۔।](?<=[^\s.。{_COMMAS}] *.)(?<!\.\p{{L}}\.)(?=[ {_DOUBLE_QUOTES}{_CORNER_QUOTES}]*+(?:[\r\n]|$))"
)
# Between two letters, a double quote is part of a Hebrew abbreviation.
_BETWEEN_ITEMS = regex.compile(rf"[{_COMMAS}{_CORNER_QUOTES}]|[{_DOUBLE_QUOTES}](?!(?<=\p{{Hebrew}}.)\p{{Hebrew}})")


def read_keywords(text: str) -> list[str]:
    """Returns the items between commas or quotation marks, without the full stop that closes a line.

    >>> read_keywords("“tea” “good morning”，rain.")
    ['tea', 'good morning', 'rain']
    """
    text = _IN_SINGLE_QUOTES.sub(r'"\1"', _AND_BETWEEN_QUOTES.sub(",", text.strip()))
    return [item.strip() for item in _BETWEEN_ITEMS.split(_CLOSING_STOP.sub("", text)) if item.strip()]
