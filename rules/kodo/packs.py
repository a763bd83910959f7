"""Built-in sets of keywords, each common enough to turn up in chat by accident."""

import re

PACKS = {
    "everyday": ("work", "play", "time", "good"),
    "little": ("and", "but", "so", "if"),
    "manners": ("hello", "please", "thanks", "sorry"),
    "hedges": ("maybe", "actually", "really", "just", "probably"),
    "emoji": ("👍", "😂", "❤️", "🔥"),
    "numbers": ("1", "2", "3"),
}
DEFAULT_PACK = PACKS["everyday"]

_OTHER_LANGUAGES = {
    # None has an accent, which people often leave out in chat.
    "es": {
        "everyday": ("hoy", "bien", "casa", "tiempo"),
        "little": ("y", "pero", "pues", "porque"),
        "manners": ("hola", "por favor", "gracias", "lo siento"),
        "hedges": ("creo", "igual", "o sea", "la verdad", "a lo mejor"),
    },
    # These match anywhere in a message, so each has one usual spelling, and is seldom a part of another word.
    "ja": {
        "everyday": ("今日", "明日", "仕事", "時間"),
        "little": ("けど", "だから", "じゃあ", "そういえば"),
        "manners": ("おはよ", "ありがと", "ごめん", "よろしく"),
        "hedges": ("なんか", "ちょっと", "やっぱ", "めっちゃ", "とりあえず"),
    },
}


def packs_in(language: str) -> dict[str, tuple[str, ...]]:
    """Returns the packs for a language's code, whatever its region. One that has none of its own gets the English."""
    return PACKS | _OTHER_LANGUAGES.get(re.split("[-_]", language.strip().lower())[0], {})
