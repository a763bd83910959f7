"""Swiss: like scores meet."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

from cogs.common.events.pairing.history import History
from cogs.common.events.pairing.matching import cheapest_pairs
from cogs.common.events.pairing.rounds import Entrant, Field, Format, Pairing, Round, Standing

PRIORITY = 2**24
"""One unit of an aim costs more than a whole round can cost in the next aim down."""


@dataclass(frozen=True, slots=True)
class Swiss(Format):
    """This format pairs entrants with similar scores.

    A bye is worth a win. The event ends early if all have met, or if somebody would need a second bye.
    """

    rounds: int | None = None
    """None for enough to find a clear winner, and at least three. Never more than there are opponents."""

    def expected_rounds(self, field: Field, past: Sequence[Round]) -> int:
        size = len(field.available.union(*(played.entrants for played in past)))
        wanted = self.rounds or max(3, (size - 1).bit_length())
        return max(len(past), min(wanted, size - 1 + size % 2))

    def next_round(self, field: Field, past: Sequence[Round]) -> Round | None:
        history = History(past, bye_points=1)
        ranked = sorted(field.present, key=lambda entrant: -history.points[entrant])
        if (
            len(past) >= self.expected_rounds(field, past)
            or all(history.met[a][b] for a, b in combinations(ranked, 2))
            or (len(ranked) % 2 and all(history.byes[entrant] for entrant in ranked))
        ):
            return None
        tables: list[Pairing] = []
        byes = []
        for a, b in _pair(ranked, history):
            if b == len(ranked):
                byes.append(ranked[a])
                continue
            lead = history.claim_to_start(ranked[a]) - history.claim_to_start(ranked[b])
            higher_starts = lead > 0 if lead else len(tables) % 2 == 0
            tables.append(Pairing((ranked[a], ranked[b]) if higher_starts else (ranked[b], ranked[a])))
        return Round(tuple(tables), tuple(byes))

    def standings(self, field: Field, past: Sequence[Round]) -> list[Standing]:
        history = History(past, bye_points=1)
        return history.standings(
            field.entrants, lambda each: (history.points[each], history.buchholz(each), history.sonneborn_berger(each))
        )


def _pair(ranked: list[Entrant], history: History) -> list[tuple[int, int]]:
    """Pair positions in the ranking. In an odd field, the position after the last stands for the bye.

    The aims, in order: few repeats, close scores, seats that alternate, and a score's top half against its bottom half.
    """
    half_points = [round(2 * history.points[entrant]) for entrant in ranked]
    claims = [history.claim_to_start(entrant) for entrant in ranked]
    group_sizes = {score: len(list(group)) for score, group in groupby(half_points)}

    def cost(a: int, b: int) -> int | None:
        if b == len(ranked):
            if history.byes[ranked[a]]:
                return None
            repeats, gap, seat_clash, misplaced = 0, half_points[a] - half_points[-1], 0, (b - a) * len(ranked)
        else:
            repeats, gap = history.met[ranked[a]][ranked[b]], half_points[a] - half_points[b]
            seat_clash = min(abs(claims[a]), abs(claims[b])) if claims[a] * claims[b] > 0 else 0
            misplaced = b - a if gap else (b - a - group_sizes[half_points[a]] // 2) ** 2
        return ((repeats * PRIORITY + gap**2) * PRIORITY + seat_clash) * PRIORITY + misplaced

    return cheapest_pairs(len(ranked) + len(ranked) % 2, cost)
