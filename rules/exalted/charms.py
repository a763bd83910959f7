"""The sixteen Charms. The rules, the menus and the docs all take each one's name, timing, price and text from here."""

from enum import Enum
from typing import NamedTuple, Self

from rules.core.words import counted


class Timing(Enum):
    """When a Charm is used, and how its typed form begins."""

    BID = "with your bid", "bid 4 with "
    SHORTFALL = "when your Opening roll falls short", ""
    FREE = "at any time in the Midgame", ""
    ONCE = "once, at any time in the Midgame", ""
    ATTACK = "in a fight that you started", "spend 0 with "
    DEFENCE = "in a fight that your opponent started", "spend 0 with "
    FIGHT = "in any fight", "spend 0 with "
    END = "in the Endgame", "end with "

    def __init__(self, when: str, lead_in: str) -> None:
        self.when = when
        self.lead_in = lead_in


class Cost(NamedTuple):
    motes: int
    willpower: int = 0

    def __str__(self) -> str:
        return counted(self.motes, "mote") + (f" and {self.willpower} Willpower" if self.willpower else "")


class Rate(Enum):
    """How the motes grow with X. A Charm with a flat price has no X."""

    FLAT = "flat"
    EACH = "each"
    RISING = "rising"


class Price(NamedTuple):
    motes: int
    rate: Rate = Rate.FLAT
    willpower: int = 0

    def __str__(self) -> str:
        if self.rate is Rate.RISING:
            return f"{counted(self.motes, 'mote')}, then {2 * self.motes}, then {3 * self.motes}…"
        motes = counted(self.motes, "mote") + (" × X" if self.rate is Rate.EACH else "")
        return motes + (f" and {self.willpower} Willpower" if self.willpower else "")

    def of(self, amount: int, bought_before: int = 0) -> Cost:
        units = amount * bought_before + amount * (amount + 1) // 2 if self.rate is Rate.RISING else amount
        return Cost(self.motes * units, self.willpower)


class Charm(Enum):
    """The value is the short name that players type. A text fits a menu's 100 characters beside its price."""

    title: str
    timing: Timing
    price: Price
    text: str

    def __new__(cls, word: str, title: str, timing: Timing, price: Price, text: str) -> Self:
        charm = object.__new__(cls)
        charm._value_, charm.title, charm.timing, charm.price, charm.text = word, title, timing, price, text
        return charm

    EYE = "eye", "Eye of Heaven", Timing.BID, Price(3), "Both of you get twice as many fights from the Opening."
    HEAVEN = (
        "heaven",
        "Heaven Against Earth",
        Timing.SHORTFALL,
        Price(3, Rate.EACH, willpower=1),
        "Buy X of the successes that you missed, up to your Go.",
    )
    EAGER = "eager", "Eager Fighter's Stance", Timing.BID, Price(3), "Start an extra fight at once, on bare pools."
    FOUNDATION = (
        "foundation",
        "Solid Foundation",
        Timing.BID,
        Price(2, Rate.EACH, willpower=1),
        "Gain X points, up to your Essence. They give your opponent no fights.",
    )
    INCITE = "incite", "Fight Inciting Move", Timing.FREE, Price(1, Rate.RISING), "Gain X more fights."
    WEIGHT = (
        "weight",
        "Crushing Weight",
        Timing.ONCE,
        Price(3),
        "Seize the initiative. Your opponent can attack only when you yield, or by using it too.",
    )
    SPEED = (
        "speed",
        "Flickering Speed Strike",
        Timing.ONCE,
        Price(1, Rate.EACH),
        "Both of you roll X fewer dice in every fight from now on.",
    )
    SLAM = (
        "slam",
        "Morale Breaking Slam",
        Timing.ONCE,
        Price(5),
        "Your opponent rolls their Willpower rating less your lead, and resigns with no success.",
    )
    TWIN = "twin", "Twin Eye Technique", Timing.DEFENCE, Price(1, Rate.EACH), "Add 2X dice, up to your pool."
    JOSEKI = "joseki", "Joseki Following Step", Timing.ATTACK, Price(1, Rate.EACH), "Add X dice, up to your pool."
    TESUJI = "tesuji", "Driving Tesuji Technique", Timing.ATTACK, Price(3), "If you win, gain 2 points instead of 1."
    SIDE = "side", "Side Securing Presence", Timing.FIGHT, Price(3), "Gain 1 point, however the fight goes."
    HAND = (
        "hand",
        "Hand of God",
        Timing.FIGHT,
        Price(3, willpower=1),
        "Win the fight with no roll, unless your opponent uses it too.",
    )
    NEEDLE = "needle", "Threading the Needle", Timing.END, Price(1, Rate.EACH), "Add X dice, up to your pool."
    WAGER = (
        "wager",
        "Wager of Despair",
        Timing.END,
        Price(3, Rate.EACH),
        "Whoever wins the Endgame gains X more points.",
    )
    PATH = (
        "path",
        "Following God's Path",
        Timing.END,
        Price(3, willpower=1),
        "Win the Endgame with no roll, unless your opponent uses it too.",
    )

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def has_amount(self) -> bool:
        return self.price.rate is not Rate.FLAT

    @property
    def typed(self) -> str:
        """An example of its typed form."""
        return f"{self.timing.lead_in}{self}{' X' if self.has_amount else ''}"


DICE_FOR_EACH = {Charm.TWIN: 2, Charm.JOSEKI: 1, Charm.NEEDLE: 1}


class Use(NamedTuple):
    """A Charm with its X, which is 1 for a Charm that has none."""

    charm: Charm
    amount: int = 1

    def __str__(self) -> str:
        return f"{self.charm} {self.amount}" if self.charm.has_amount else str(self.charm)

    @property
    def title(self) -> str:
        return f"{self.charm.title} {self.amount}" if self.charm.has_amount else self.charm.title

    @property
    def dice(self) -> int:
        return DICE_FOR_EACH.get(self.charm, 0) * self.amount


def amount_of(charm: Charm, use: Use | None) -> int:
    """The X of this use if it is a use of this Charm, and otherwise 0."""
    return use.amount if use and use.charm is charm else 0
