"""What each theme calls things."""

from typing import NamedTuple

from rules.core.i18n import N_, ngettext
from rules.othello.options import OthelloOptions, Theme


class Words(NamedTuple):
    """These are one theme's messages, each with its own verb for converting. Pass them to `tr`."""

    aim: str
    question: str
    preview: str
    extras: str = ""


WORDS: dict[Theme, Words] = {
    "stars": Words(
        N_("Point the most stars your way."),
        N_("Place {tile}. Green converts."),
        N_("**Preview:** place {tile} on {cell} and convert {cells}."),
    ),
    "undead": Words(
        N_("Turn Undead: aim the horde at your opponent."),
        N_("Place {tile}. Green turns."),
        N_("**Preview:** place {tile} on {cell} and turn {cells}."),
        N_("Cop-zombies (3) arm whoever they walk towards, so each such tile scores -1."),
    ),
    "sheep": Words(
        N_("Lure the flock to your own paddock."),
        N_("Place {tile}. Green lures."),
        N_("**Preview:** place {tile} on {cell} and lure {cells}."),
        N_(
            "Lamb + ewes + rams is a family: +3. A 3 scores nothing and is three wolves. "
            "Each wolf beyond your number of dogs costs 1."
        ),
    ),
}


def worth(options: OthelloOptions, score: int) -> str:
    """A score is in points unless it is simply the number of things on the tiles."""
    if options.extras or options.head_start:
        return ngettext("{n} point", "{n} points", score)
    match options.theme:
        case "stars":
            return ngettext("{n} star", "{n} stars", score)
        case "undead":
            return ngettext("{n} zombie", "{n} zombies", score)
        case "sheep":
            return ngettext("{n} animal", "{n} animals", score)
