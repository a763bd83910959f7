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
    # None in the Latin alphabet has an accent, which people often leave out in chat.
    "es": {
        "everyday": ("hoy", "bien", "casa", "tiempo"),
        "little": ("y", "pero", "pues", "porque"),
        "manners": ("hola", "por favor", "gracias", "lo siento"),
        "hedges": ("creo", "igual", "o sea", "la verdad", "a lo mejor"),
    },
    "pt": {
        "everyday": ("hoje", "bom", "casa", "tempo"),
        "little": ("e", "mas", "porque", "quando"),
        "manners": ("oi", "por favor", "valeu", "desculpa"),
        "hedges": ("acho", "tipo", "talvez", "na verdade", "meio"),
    },
    "fr": {
        "everyday": ("demain", "bien", "temps", "jouer"),
        "little": ("et", "mais", "donc", "si"),
        "manners": ("salut", "merci", "pardon", "bonne nuit"),
        "hedges": ("en fait", "genre", "vraiment", "du coup", "juste"),
    },
    "de": {
        "everyday": ("heute", "gut", "Zeit", "spielen"),
        "little": ("und", "aber", "also", "wenn"),
        "manners": ("hallo", "bitte", "danke", "sorry"),
        "hedges": ("vielleicht", "eigentlich", "halt", "irgendwie", "einfach"),
    },
    "tr": {
        "everyday": ("iyi", "zaman", "oyun", "tamam"),
        "little": ("ve", "ama", "yani", "sonra"),
        "manners": ("selam", "eyvallah", "pardon", "kolay gelsin"),
        "hedges": ("belki", "bence", "galiba", "zaten", "cidden"),
    },
    # None changes its ending, or has an ё.
    "ru": {
        "everyday": ("сегодня", "завтра", "хорошо", "можно"),
        "little": ("и", "но", "ну", "если"),
        "manners": ("привет", "пожалуйста", "спасибо", "извини"),
        "hedges": ("может", "вообще", "просто", "типа", "наверное"),
    },
    # These match anywhere in a message, so each has one usual spelling, and is seldom a part of another word.
    "ja": {
        "everyday": ("今日", "明日", "仕事", "時間"),
        "little": ("けど", "だから", "じゃあ", "そういえば"),
        "manners": ("おはよ", "ありがと", "ごめん", "よろしく"),
        "hedges": ("なんか", "ちょっと", "やっぱ", "めっちゃ", "とりあえず"),
    },
    "zh": {
        "everyday": ("今天", "明天", "时间", "游戏"),
        "little": ("但是", "所以", "然后", "如果"),
        "manners": ("你好", "谢谢", "不好意思", "晚安"),
        "hedges": ("可能", "其实", "真的", "好像", "感觉"),
    },
}


def packs_in(language: str) -> dict[str, tuple[str, ...]]:
    """Returns the packs for a language's code, whatever its region. One that has none of its own gets the English."""
    return PACKS | _OTHER_LANGUAGES.get(re.split("[-_]", language.strip().lower())[0], {})
