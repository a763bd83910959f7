"""The tables of Exalted Go's page."""

from cogs.exalted.editor import bounds
from rules.exalted.charms import Charm, ExtraCharm, Timing
from rules.exalted.opponents import OPPONENTS
from rules.exalted.sheet import Sheet

WHEN = {
    Timing.BID: "Bid",
    Timing.SHORTFALL: "Shortfall",
    Timing.FREE: "Free",
    Timing.ONCE: "Free, once",
    Timing.ATTACK: "Attacking",
    Timing.DEFENCE: "Attacked",
    Timing.FIGHT: "Fight",
    Timing.END: "Endgame",
}


def _charms(charms):
    return [
        ("Charm", "When", "Cost", "Effect"),
        *((f"{each.title} (`{each}`)", WHEN[each.timing], each.price, each.text) for each in charms),
    ]


def tables():
    numbers = {key: field for key, field in Sheet.model_fields.items() if key != "charms"}
    return {
        "charms": _charms(Charm),
        "extras": _charms(ExtraCharm),
        "opponents": [
            ("Opponent", "Level", "Pool", "Charms", "Your stones"),
            *(
                (each.name, each.level, each.sheet.pool, len(each.sheet.charms), each.stones)
                for each in OPPONENTS.values()
            ),
        ],
        "sheet": [
            ("Field", "Range", "Default"),
            *(
                (
                    f"`{key}`",
                    "{} to {}".format(*bounds(key)),
                    "" if field.default is None else field.default,
                )
                for key, field in numbers.items()
            ),
            ("`charms`", "short names", "all"),
        ],
    }
