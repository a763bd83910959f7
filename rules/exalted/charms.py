"""The Charms. The rules, the menus and the docs all take each one's name, timing, price and text from here."""

from enum import Enum
from typing import NamedTuple, Self

from rules.core.i18n import N_, tr
from rules.core.words import listed
from rules.exalted import words


class Timing(Enum):
    """This says when a Charm is used, and how its typed form begins."""

    BID = N_("with your bid"), "bid 4 with "
    SHORTFALL = N_("when your Opening roll falls short"), ""
    FREE = N_("at any time in the Midgame"), ""
    ONCE = N_("once, at any time in the Midgame"), ""
    ATTACK = N_("in a fight that you started"), "spend 0 with "
    DEFENCE = N_("in a fight that your opponent started"), "spend 0 with "
    FIGHT = N_("in any fight"), "spend 0 with "
    END = N_("in the Endgame"), "end with "

    def __init__(self, when: str, lead_in: str) -> None:
        self.when = when
        self.lead_in = lead_in


def _with_willpower(motes: str, willpower: int) -> str:
    return listed([motes, words.willpower(willpower)]) if willpower else motes


class Cost(NamedTuple):
    """This is what one use of a Charm takes from its player."""

    motes: int
    willpower: int = 0

    def __str__(self) -> str:
        return _with_willpower(words.motes(self.motes), self.willpower)


class Rate(Enum):
    """This says how the motes grow with X. A Charm with a flat price has no X."""

    FLAT = "flat"
    EACH = "each"
    RISING = "rising"


class Price(NamedTuple):
    """This gives a Charm's cost for any X."""

    motes: int
    rate: Rate = Rate.FLAT
    willpower: int = 0

    def __str__(self) -> str:
        motes = words.motes(self.motes)
        if self.rate is Rate.RISING:
            # Translators: a price that rises with each purchase, as in “1 mote, then 2, then 3…”.
            return tr("{motes}, then {second}, then {third}…", motes=motes, second=2 * self.motes, third=3 * self.motes)
        return _with_willpower(f"{motes} × X" if self.rate is Rate.EACH else motes, self.willpower)

    def of(self, amount: int, bought_before: int = 0) -> Cost:
        units = amount * bought_before + amount * (amount + 1) // 2 if self.rate is Rate.RISING else amount
        return Cost(self.motes * units, self.willpower)


class AnyCharm(Enum):
    """This is a power that bends one rule. Its value is the short name that players type.

    Its text fits the 100 characters of a menu.
    """

    title: str
    timing: Timing
    price: Price
    text: str

    def __new__(cls, word: str, title: str, timing: Timing, price: Price, text: str) -> Self:
        charm = object.__new__(cls)
        charm._value_, charm.title, charm.timing, charm.price, charm.text = word, title, timing, price, text
        return charm

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def has_amount(self) -> bool:
        return self.price.rate is not Rate.FLAT

    @property
    def typed(self) -> str:
        """An example of its typed form."""
        return f"{self.timing.lead_in}{self}{' X' if self.has_amount else ''}"


class Charm(AnyCharm):
    """This is one of the designer's sixteen Charms."""

    EYE = "eye", N_("Eye of Heaven"), Timing.BID, Price(3), N_("Both of you get twice as many fights from the Opening.")
    HEAVEN = (
        "heaven",
        N_("Heaven Against Earth"),
        Timing.SHORTFALL,
        Price(3, Rate.EACH, willpower=1),
        N_("Buy X of the successes that you missed, up to your Go."),
    )
    EAGER = (
        "eager",
        N_("Eager Fighter's Stance"),
        Timing.BID,
        Price(3),
        N_("Start an extra fight at once, on bare pools."),
    )
    FOUNDATION = (
        "foundation",
        N_("Solid Foundation"),
        Timing.BID,
        Price(2, Rate.EACH, willpower=1),
        N_("Gain X points, up to your Essence. They give your opponent no fights."),
    )
    INCITE = "incite", N_("Fight Inciting Move"), Timing.FREE, Price(1, Rate.RISING), N_("Gain X more fights.")
    WEIGHT = (
        "weight",
        N_("Crushing Weight"),
        Timing.ONCE,
        Price(3),
        N_("Seize the initiative. Your opponent can attack only when you yield, or by using it too."),
    )
    SPEED = (
        "speed",
        N_("Flickering Speed Strike"),
        Timing.ONCE,
        Price(1, Rate.EACH),
        N_("Both of you roll X fewer dice in every fight from now on."),
    )
    SLAM = (
        "slam",
        N_("Morale Breaking Slam"),
        Timing.ONCE,
        Price(5),
        N_("Your opponent rolls their Willpower rating less your lead, and resigns with no success."),
    )
    TWIN = "twin", N_("Twin Eye Technique"), Timing.DEFENCE, Price(1, Rate.EACH), N_("Add 2X dice, up to your pool.")
    JOSEKI = (
        "joseki",
        N_("Joseki Following Step"),
        Timing.ATTACK,
        Price(1, Rate.EACH),
        N_("Add X dice, up to your pool."),
    )
    TESUJI = (
        "tesuji",
        N_("Driving Tesuji Technique"),
        Timing.ATTACK,
        Price(3),
        N_("If you win, gain 2 points instead of 1."),
    )
    SIDE = "side", N_("Side Securing Presence"), Timing.FIGHT, Price(3), N_("Gain 1 point, however the fight goes.")
    HAND = (
        "hand",
        N_("Hand of God"),
        Timing.FIGHT,
        Price(3, willpower=1),
        N_("Win the fight with no roll, unless your opponent uses it too."),
    )
    NEEDLE = "needle", N_("Threading the Needle"), Timing.END, Price(1, Rate.EACH), N_("Add X dice, up to your pool.")
    WAGER = (
        "wager",
        N_("Wager of Despair"),
        Timing.END,
        Price(3, Rate.EACH),
        N_("Whoever wins the Endgame gains X more points."),
    )
    PATH = (
        "path",
        N_("Following God's Path"),
        Timing.END,
        Price(3, willpower=1),
        N_("Win the Endgame with no roll, unless your opponent uses it too."),
    )


class ExtraCharm(AnyCharm):
    """This is a Charm that a commenter named and we gave an effect. Each player can use it once a game."""

    OPTIMISM = (
        "optimism",
        N_("Optimistic Confidence Stance"),
        Timing.BID,
        Price(2),
        N_("If you fall no more than 3 short, you make your bid."),
    )
    KUWABARA = (
        "kuwabara",
        N_("Kuwabara Comment"),
        Timing.ONCE,
        Price(2),
        N_("Taunt with 3 more dice, and give up no point."),
    )
    KO = (
        "ko",
        N_("Unbeatable Ko Technique"),
        Timing.DEFENCE,
        Price(2),
        N_("If you lose the fight, it is a tie instead."),
    )
    TENGEN = (
        "tengen",
        N_("Tengen Trick Technique"),
        Timing.ATTACK,
        Price(2),
        N_("You roll the bonus dice that your opponent spends, and they do not."),
    )


EVERY_CHARM: tuple[AnyCharm, ...] = (*Charm, *ExtraCharm)
OPTIMISM_REACH = 3
KUWABARA_DICE = 3
DICE_FOR_EACH: dict[AnyCharm, int] = {Charm.TWIN: 2, Charm.JOSEKI: 1, Charm.NEEDLE: 1}


class Use(NamedTuple):
    """This is a Charm with its X, which is 1 for a Charm that has none."""

    charm: AnyCharm
    amount: int = 1

    def __str__(self) -> str:
        return f"{self.charm} {self.amount}" if self.charm.has_amount else str(self.charm)

    @property
    def title(self) -> str:
        """In the reader's language."""
        return f"{tr(self.charm.title)} {self.amount}" if self.charm.has_amount else tr(self.charm.title)

    @property
    def dice(self) -> int:
        return DICE_FOR_EACH.get(self.charm, 0) * self.amount


def amount_of(charm: AnyCharm, use: Use | None) -> int:
    """The X of this use if it is a use of this Charm, and otherwise 0."""
    return use.amount if use and use.charm is charm else 0
