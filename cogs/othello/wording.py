"""What each theme calls things."""

from typing import NamedTuple

from rules.core.words import counted
from rules.othello.options import OthelloOptions, Theme


class Words(NamedTuple):
    aim: str
    verb: str
    one: str
    many: str
    extras: str = ""


WORDS: dict[Theme, Words] = {
    "stars": Words("Point the most stars your way.", "convert", "star", "stars"),
    "undead": Words(
        "Turn Undead: aim the horde at your opponent.",
        "turn",
        "zombie",
        "zombies",
        extras="Cop-zombies (3) arm whoever they walk towards, so each such tile scores -1.",
    ),
    "sheep": Words(
        "Lure the flock to your own paddock.",
        "lure",
        "animal",
        "animals",
        extras=(
            "Lamb + ewes + rams is a family: +3. A 3 scores nothing and is three wolves. "
            "Each wolf beyond your number of dogs costs 1."
        ),
    ),
}


def worth(options: OthelloOptions, score: int) -> str:
    words = WORDS[options.theme]
    return counted(score, "point") if options.extras else counted(score, words.one, words.many)
