"""How a player spends a round's points, and how that is typed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.reader import Reader
from rules.core.refusals import Ambiguous
from rules.core.tokens import Name, Token, Unknown
from rules.core.vocabulary import SEPARATORS, Vocabulary
from rules.core.words import excerpt

EXAMPLE = N_("Try “40 defence, 60 #2”, or “truce”.")

_WORDS = Vocabulary(
    {
        "": "point|points|pt|pts|put|spend|use|play|go|💰|💨",
        ",": SEPARATORS,
        "and": "and|&",
        "truce": "🕊|nothing|offer truce|offer a truce|call truce|call a truce",
        "defence": "defense|defensive|defensively|defend|defending|defended|def|shield",
        "🛡": "",
        "attack": "attacks|attacking|atk|against|vs|vs.|versus|hit|damage|dmg|⚔",
        "give": "gives|giving|gave|gift|gifts|as a gift|🎁",
        "save": "saved|keep|unspent|unspent, and lost",
        "me": "myself|self",
        "each": "everyone|everybody|both",  # Not read, but known, so that it is not taken for a name.
        "to": "for|toward|towards",
        "on": "at",
        "all": "everything|all in",
        "rest": "remainder|remaining|all the rest|everything else",
    }
)
_VERBS = frozenset({"attack", "give"})
_LINKS = _VERBS | {"to", "on"}


@dataclass(frozen=True, slots=True)
class Plan:
    """This move spends a round's points on defence, attacks and gifts. One that spends nothing is a truce."""

    defence: int = 0
    attacks: tuple[tuple[Seat, int], ...] = ()
    gifts: tuple[tuple[Seat, int], ...] = ()

    @classmethod
    def of(cls, defence: int, attacks: Mapping[Seat, int], gifts: Mapping[Seat, int]) -> Self:
        return cls(defence, tuple(sorted(attacks.items())), tuple(sorted(gifts.items())))

    @property
    def spent(self) -> int:
        return self.defence + sum(points for _, points in self.attacks + self.gifts)

    @property
    def attack(self) -> int:
        return sum(points for _, points in self.attacks)

    def __str__(self) -> str:
        items = [f"{self.defence} defence"] if self.defence else []
        items += [f"{points} #{seat}" for seat, points in self.attacks]
        items += [f"give {points} #{seat}" for seat, points in self.gifts]
        return ", ".join(items) or "truce"


class _Item(NamedTuple):
    amount: int | str
    """A number, “all” or “rest”."""
    target: str | Name | Unknown
    """A player, “defence” or “save”."""
    links: list[Token]
    """The separators before the item, and the small words that say what kind it is."""
    target_first: bool


def read_plan(text: str, names: Names, budget: int | None = None) -> Plan:
    """`budget` is what “all” stands for."""
    return Reader(_WORDS, partial(_plan, names, budget), _refusal, names).read(text)


def _refusal(text: str) -> str:
    return f"{tr('I cannot read {text} as whole points and where they go.', text=excerpt(text))} {tr(EXAMPLE)}"


def _plan(names: Names, budget: int | None, tokens: list[Token]) -> Plan | None:
    if "truce" in tokens and all(token in ("truce", ",", "and", "to", "on") for token in tokens):
        return Plan()
    if not (items := _items(tokens)) or not (amounts := _amounts(items, budget)):
        return None
    defence, attacks, gifts = 0, Counter[Seat](), Counter[Seat]()
    for item, points, is_gift in zip(items, amounts, _which_are_gifts(items), strict=True):
        if not isinstance(item.target, str):
            (gifts if is_gift else attacks)[names.find(item.target.text)] += points
        elif item.target == "defence":
            defence += points
    return Plan.of(defence, attacks, gifts)


def _items(tokens: list[Token]) -> list[_Item] | None:
    """Pairs each amount with the target before or after it. None if anything is left over."""
    items: list[_Item] = []
    links: list[Token] = []
    first: Token | None = None
    for token in [*_without_shields(tokens), ","]:
        if token in (",", "and") and first is None and not _LINKS.isdisjoint(links):
            # A verb may follow its item, as in “10 to Bob as a gift”.
            if not (items and _VERBS.issuperset(links) and _VERBS.isdisjoint(items[-1].links)):
                return None
            if isinstance(items[-1].target, str):
                return None
            items[-1].links.extend(links)
            links = [token]
        elif token in _LINKS or (token in (",", "and") and first is None):
            links.append(token)
        elif first is None or (first == "all" and isinstance(token, int)):
            first = token
        elif item := _item(first, token, links):
            items.append(item)
            first, links = None, []
        else:
            return None
    return items


def _without_shields(tokens: list[Token]) -> list[Token]:
    """A shield means defence, unless the word is there too, as it is on a screen."""
    if "🛡" not in tokens:
        return tokens
    return ["defence" if token == "🛡" else token for token in tokens if token != "🛡" or "defence" not in tokens]


def _item(first: Token, second: Token, links: list[Token]) -> _Item | None:
    verbs = _VERBS.intersection(links)
    match first, second:
        case (int() | "all" | "rest" as amount, Name() | Unknown() | "defence" | "me" | "save" as target):
            target_first = False
        case (Name() | Unknown() | "defence" | "me" | "save" as target, int() | "all" | "rest" as amount):
            target_first = True
        case _:
            return None
    if target == "defence" and verbs == {"give"}:
        target = Unknown(target)
    if len(verbs) > 1 or (verbs and isinstance(target, str)):
        return None
    if isinstance(target, str):
        return _Item(amount, "defence" if target == "me" else target, links, target_first)
    if target_first and not verbs and target.text.isdecimal():
        return None  # Of two numbers, the first is the amount.
    # A name outranks our other spellings, but “defence” is the stored form, and yields only after “against”.
    return _Item(amount, "defence" if target.text == "defence" and not verbs else target, links, target_first)


def _amounts(items: list[_Item], budget: int | None) -> list[int] | None:
    numbers = [item.amount for item in items if isinstance(item.amount, int)]
    if len(numbers) == len(items):
        return numbers
    if budget is None or len(items) - len(numbers) > 1:
        return None
    words = {"all": budget, "rest": max(0, budget - sum(numbers))}
    return [item.amount if isinstance(item.amount, int) else words[item.amount] for item in items]


def _which_are_gifts(items: list[_Item]) -> Iterator[bool]:
    """One “give” also governs the items that follow it in the same form, as in “give 10 to Bob and 10 to Sue”."""
    gift: _Item | None = None
    follows_gift = False
    for item in items:
        is_linked = "to" in item.links or "on" in item.links
        if isinstance(item.target, str):
            is_gift = False
        elif "give" in item.links or "attack" in item.links:
            is_gift = "give" in item.links
            gift = item if is_gift else None
        elif gift is None or ("on" in item.links and "on" not in gift.links):
            is_gift = False
        elif follows_gift and (is_linked or ("and" in item.links and item.target_first and gift.target_first)):
            is_gift = True
        elif is_linked or (follows_gift and ("and" in item.links or item.target_first)):
            raise Ambiguous(
                tr(
                    "I cannot tell whether the points for {name} are a gift or an attack. "
                    "Put “give” or “attack” before them.",
                    name=excerpt(item.target.text),
                )
            )
        else:
            is_gift = False
        follows_gift = is_gift
        yield is_gift
