"""What each theme calls things."""

from typing import NamedTuple

from rules.core.i18n import N_, ngettext, tr
from rules.othello.flocks import Points
from rules.othello.options import OthelloOptions, Theme


class Words(NamedTuple):
    """These are one theme's messages, each with its own verb for converting. Pass them to `tr`."""

    aim: str
    preview: str
    extras: str = ""


WORDS: dict[Theme, Words] = {
    "stars": Words(
        N_("Make the most stars point at you."),
        N_("**Preview:** place {tile} on {cell} and convert {cells}."),
    ),
    "undead": Words(
        N_("Turn Undead: turn the most zombies towards your opponent."),
        N_("**Preview:** place {tile} on {cell} and turn {cells}."),
        N_("Police zombies (3) bring weapons to your opponent, so each of these tiles scores -1."),
    ),
    "sheep": Words(
        N_("Lure the most animals to your side."),
        N_("**Preview:** place {tile} on {cell} and lure {cells}."),
        N_(
            "Each family of a lamb, a ewe and a ram tile adds 3. A 3 scores nothing and is three wolves. "
            "Each dog stops one wolf, and the others cost 1 each."
        ),
    ),
}
SETS = N_(
    "Each set adds 3: a lamb, a ewe and a ram tile; a white, a brown and a black tile; four tiles of one terrain; "
    "or two goat tiles. Wolves and foxes score nothing. Each dog stops one of them, and the others cost 1 each."
)


def rules_in_play(options: OthelloOptions) -> list[str]:
    words = WORDS[options.theme]
    return [
        tr(words.aim),
        tr(SETS) if options.sets else tr(words.extras) if options.extras else "",
        tr("Count the animals on a tile. A dog counts as 0.") if options.counting and options.theme == "sheep" else "",
        tr("Each new tile must touch another.") if options.touching else "",
        tr("The board grows when a tile reaches its side.") if options.no_edge else "",
    ]


def itemised(points: Points) -> str:
    """Returns the parts of a score with sets, leaving out those that are 0."""
    parts = (
        # Translators: these six are the parts of a score, as in “animals 12 · families +3”.
        (tr("animals {points}", points=points.animals), points.animals),
        (tr("families +{points}", points=points.families), points.families),
        (tr("colours +{points}", points=points.colours), points.colours),
        (tr("terrains +{points}", points=points.terrains), points.terrains),
        (tr("goats +{points}", points=points.goats), points.goats),
        (tr("wolves and foxes −{points}", points=-points.hunters), points.hunters),
    )
    return " · ".join(text for text, amount in parts if amount)


def worth(options: OthelloOptions, score: int) -> str:
    """A score is in points unless it is simply the number of things on the tiles."""
    if options.extras or options.sets or options.head_start:
        return ngettext("{n} point", "{n} points", score)
    match options.theme:
        case "stars":
            return ngettext("{n} star", "{n} stars", score)
        case "undead":
            return ngettext("{n} zombie", "{n} zombies", score)
        case "sheep":
            return ngettext("{n} animal", "{n} animals", score)
