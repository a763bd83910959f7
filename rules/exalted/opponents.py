"""Named opponents, weakest first. The names come from the designer's page, and so do three of the pools."""

from typing import NamedTuple

from rules.core.i18n import N_
from rules.exalted.charms import Charm
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet


class Opponent(NamedTuple):
    """This is a character whom the computer plays."""

    name: str
    about: str
    level: str
    sheet: Sheet
    stones: int = 0
    """The handicap that they give their challenger."""


OPPONENTS = {
    "hikaru": Opponent(N_("Hikaru"), N_("A daring beginner."), "easy", PRESETS["hikaru"].sheet),
    "toya": Opponent(N_("Toya"), N_("A careful young professional."), "normal", PRESETS["toya"].sheet),
    "kuwabara": Opponent(
        N_("Kuwabara"),
        N_("An old master with a sharp tongue."),
        "hard",
        Sheet(go=5, manipulation=7, socialize=6, motes=6, charms=(Charm.TWIN, Charm.SLAM)),
    ),
    "sai": Opponent(N_("Sai"), N_("The greatest of mortal players."), "hard", PRESETS["sai"].sheet, stones=5),
    "mask": Opponent(
        N_("Mask of Winters"),
        N_("A Deathlord. Go is said to be his one weakness."),
        "hard",
        Sheet(
            intelligence=7,
            go=7,
            manipulation=6,
            socialize=4,
            willpower=10,
            motes=6,
            charms=(Charm.WEIGHT, Charm.SLAM, Charm.SIDE),
        ),
        stones=6,
    ),
}
