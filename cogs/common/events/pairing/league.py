"""League: everybody meets everybody once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cogs.common.events.pairing.history import History
from cogs.common.events.pairing.matching import cheapest_pairs
from cogs.common.events.pairing.rounds import Entrant, Field, Format, Pairing, Round, Standing


@dataclass(frozen=True, slots=True)
class League(Format):
    """This format runs until all who are available have met. Missed games are made up, and a bye is worth nothing."""

    def expected_rounds(self, field: Field, past: Sequence[Round]) -> int:
        games_left = [len(opponents) for opponents in _yet_to_meet(field, past).values()]
        if not any(games_left):
            return len(past)
        tables_in_a_round = sum(map(bool, games_left)) // 2
        return len(past) + max(*games_left, -(-sum(games_left) // (2 * tables_in_a_round)))

    def next_round(self, field: Field, past: Sequence[Round]) -> Round | None:
        unmet = _yet_to_meet(field, past)
        starters = past[0].entrants if past else field.available
        pairs = []
        if field.available <= starters:  # The fixed schedule has no room for a latecomer.
            circle = [entrant for entrant in field.entrants if entrant in starters]
            pairs = [(a, b) for a, b in _scheduled(circle, len(past)) if b in unmet.get(a, ())]
        seated = {entrant for pair in pairs for entrant in pair}
        free = [entrant for entrant in unmet if entrant not in seated]

        def cost(a: int, b: int) -> int | None:
            """Those with the most games left play first, or the league would wait for them at its end."""
            left = unmet[free[a]], unmet[free[b]]
            return -(len(left[0]) + len(left[1])) if free[b] in left[0] else None

        pairs += [(free[a], free[b]) for a, b in cheapest_pairs(len(free), cost)]
        if not pairs:
            return None
        seated.update(*pairs)
        seeds = {entrant: seed for seed, entrant in enumerate(field.entrants)}
        # Each starts against every other opponent in the order of seeds, so half of their games.
        tables = (
            Pairing((a, b) if (seeds[a] < seeds[b]) == (seeds[a] + seeds[b]) % 2 else (b, a)) for a, b in sorted(pairs)
        )
        return Round(tuple(tables), tuple(entrant for entrant in unmet if entrant not in seated))

    def standings(self, field: Field, past: Sequence[Round]) -> list[Standing]:
        history = History(past)
        return history.standings(
            field.entrants,
            lambda each: (history.points[each], history.sonneborn_berger(each), history.games_worth(1, each)),
        )


def _yet_to_meet(field: Field, past: Sequence[Round]) -> dict[Entrant, set[Entrant]]:
    unmet = defaultdict(set, {entrant: set(field.available) - {entrant} for entrant in field.available})
    for a, b in (table.seats for played in past for table in played.tables):
        unmet[a].discard(b)
        unmet[b].discard(a)
    return {entrant: unmet[entrant] for entrant in field.present}


def _scheduled(circle: list[Entrant], number: int) -> list[tuple[Entrant, Entrant]]:
    """Return a round of the circle method, which needs no more rounds than an entrant has opponents and byes."""
    turning = len(circle) - 1 + len(circle) % 2
    pairs = []
    for a in range(turning):
        b = (number - a) % turning
        if a < b:
            pairs.append((circle[a], circle[b]))
        elif a == b and turning < len(circle):
            pairs.append((circle[a], circle[-1]))
    return pairs
