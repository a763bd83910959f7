"""The tables of Exalted Go's page."""

from rules.exalted.charms import Charm, ExtraCharm, Timing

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
    return {"charms": _charms(Charm), "extras": _charms(ExtraCharm)}
