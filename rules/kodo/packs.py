"""Built-in sets of keywords, each common enough to turn up in chat by accident."""

PACKS = {
    "everyday": ("work", "play", "time", "good"),
    "little": ("and", "but", "so", "if"),
    "manners": ("hello", "please", "thanks", "sorry"),
    "hedges": ("maybe", "actually", "really", "just", "probably"),
    "emoji": ("👍", "😂", "❤️", "🔥"),
    "numbers": ("1", "2", "3"),
}
DEFAULT_PACK = PACKS["everyday"]
