"""How a player spends a round's points, and how that is typed."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from rules.core.names import Names, Seat, folded
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, tidied, whole_number

LONGEST_MOVE = 2000
EXAMPLE = "Try “40 defence, 60 #2”, or “truce”."

_DEFENCE = r"defen[cs]e|defensive|defend|def"
_GAP = r"(?:[\s,;+&]|\band\b)*"
_AMOUNT = r"(?P<gift>(?:give|gift) )?(?P<points>\d{1,3}(?:,\d{3})+|\d+)(?!\d) ?"
_FILLER = r"(?:(?:points?|pts) )?(?:(?:(?P<hostile>against|attack|vs\.?)|to|on|at|for) )?"
_ITEM_END = r"(?=$|[\s,;+&.!])"


@dataclass(frozen=True, slots=True)
class Plan:
    defence: int = 0
    attacks: tuple[tuple[Seat, int], ...] = ()
    gifts: tuple[tuple[Seat, int], ...] = ()

    @classmethod
    def of(cls, defence: int, attacks: Mapping[Seat, int], gifts: Mapping[Seat, int]) -> Self:
        return cls(defence, tuple(sorted(attacks.items())), tuple(sorted(gifts.items())))

    @property
    def spent(self) -> int:
        return self.defence + sum(points for _, points in self.attacks + self.gifts)

    def __str__(self) -> str:
        items = [f"{self.defence} defence"] if self.defence else []
        items += [f"{points} #{seat}" for seat, points in self.attacks]
        items += [f"give {points} #{seat}" for seat, points in self.gifts]
        return ", ".join(items) or "truce"


def read_plan(text: str, names: Names) -> Plan:
    if len(text) > LONGEST_MOVE:
        raise Unreadable(f"That is too long for a move. {EXAMPLE}")
    text = folded(text.replace("\n", ", "))
    if tidied(text) == "truce":
        return Plan()
    # Names may hold commas, digits or our own words, so match them whole, the longest first.
    known = "|".join(map(re.escape, sorted(names.seats_by_name, key=len, reverse=True)))
    item = re.compile(
        rf"{_GAP}{_AMOUNT}(?:{_FILLER})??(?P<target>#\d+|@?(?:{known})|{_DEFENCE}){_ITEM_END}[.!]?{_GAP}"
        r"(?=$|\d|give |gift )"
    )
    defence, attacks, gifts = 0, Counter[Seat](), Counter[Seat]()
    position = 0
    while found := item.match(text, position):
        points, target = whole_number(found["points"].replace(",", "")), found["target"]
        if found["gift"]:
            gifts[names.find(target)] += points
        elif _means_defence(target, names, hostile=bool(found["hostile"])):
            defence += points
        else:
            attacks[names.find(target)] += points
        position = found.end()
    if position < len(text) or not text:
        _refuse(text[position:], names)
    return Plan.of(defence, attacks, gifts)


def _means_defence(target: str, names: Names, *, hostile: bool) -> bool:
    """A name outranks our other spellings, but “defence” is the stored form, and yields only after “against”."""
    if target in names.seats_by_name:
        return target == "defence" and not hostile
    return bool(re.fullmatch(_DEFENCE, target))


def _refuse(rest: str, names: Names) -> None:
    aimed = re.match(rf"{_GAP}{_AMOUNT}{_FILLER}(?P<target>[^\W\d][^,;]*?)(?=$|[,;]| and | \d)", rest)
    if aimed and not re.fullmatch(_DEFENCE, aimed["target"]):
        names.find(aimed["target"])
    raise Unreadable(f"I cannot read {excerpt(rest)} as whole points and where they go. {EXAMPLE}")
