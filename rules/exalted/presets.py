"""Ready-made characters, and the handicap that suits two of them."""

from typing import NamedTuple

from rules.core.duel import SEATS, opponent
from rules.core.i18n import N_
from rules.core.names import Seat
from rules.exalted.sheet import MOST_STONES, ExaltedOptions, Sheet


class Preset(NamedTuple):
    """This is a ready-made character."""

    title: str
    sheet: Sheet


PRESETS = {
    "default": Preset(N_("Young Solar (the default)"), Sheet()),
    "novice": Preset(
        N_("Mortal novice"), Sheet(intelligence=2, go=2, manipulation=2, socialize=1, willpower=4, essence=1, charms=())
    ),
    "professional": Preset(
        N_("Mortal professional"), Sheet(go=5, socialize=3, willpower=7, essence=1, opening=1, endgame=1, charms=())
    ),
    "master": Preset(
        N_("Solar master"),
        Sheet(intelligence=5, go=6, manipulation=4, socialize=4, willpower=8, essence=4, midgame=1, endgame=1),
    ),
    # The three players of the designer's examples, which use no Charms.
    "hikaru": Preset(N_("Hikaru"), Sheet(intelligence=3, charms=())),
    "toya": Preset(N_("Toya"), Sheet(charms=())),
    "sai": Preset(N_("Sai"), Sheet(intelligence=5, go=8, charms=())),
}


class Handicap(NamedTuple):
    """This says how many stones one seat should have."""

    seat: Seat
    stones: int
    """In all, not on top of those that the seat has."""


def suggested_handicap(options: ExaltedOptions) -> Handicap | None:
    """A stone for each die that the weaker player lacks in the Opening, unless they have that many already."""
    for seat in SEATS:
        own, other = options.sheet(seat), options.sheet(opponent(seat))
        stones = min(MOST_STONES, other.pool + other.opening - own.pool - own.opening)
        if stones > own.handicap:
            return Handicap(seat, stones)
    return None
