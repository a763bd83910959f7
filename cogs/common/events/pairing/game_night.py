"""Game night: a playlist of games, at tables that change each round."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

from cogs.common.events.pairing.history import History
from cogs.common.events.pairing.matching import cheapest_pairs
from cogs.common.events.pairing.rounds import Entrant, Field, Format, Pairing, Round, Standing


@dataclass(frozen=True, slots=True)
class TableSizes:
    """This says how many can play a game, and with how many it is best."""

    fewest: int
    most: int
    best: int

    def split(self, people: int) -> list[int]:
        """Return the sizes of tables that seat as many as can be, evenly, and as near to the best size as can be."""

        def spread(tables: int) -> list[int]:
            size, larger = divmod(min(people, tables * self.most), tables)
            return [size + 1] * larger + [size] * (tables - larger)

        return min(
            (spread(tables) for tables in range(1, people // self.fewest + 1)),
            key=lambda sizes: (-sum(sizes), sum(size * abs(size - self.best) for size in sizes)),
            default=[],
        )


@dataclass(frozen=True, slots=True)
class GameNight(Format):
    """This format plays a list of games, and mixes the tables for each.

    Those whom no table can hold take turns to sit out, for half a point. It ends early if too few are left.
    """

    playlist: tuple[TableSizes, ...]
    """One for each round."""

    def expected_rounds(self, field: Field, past: Sequence[Round]) -> int:
        return len(self.playlist)

    def next_round(self, field: Field, past: Sequence[Round]) -> Round | None:
        if len(past) >= len(self.playlist) or not (sizes := self.playlist[len(past)].split(len(field.available))):
            return None
        history = History(past)
        # A latecomer has waited already, so of those with equal byes, whoever has played the most sits out.
        queue = sorted(field.present, key=lambda each: (-history.byes[each], len(history.seats[each])))
        playing, byes = queue[: sum(sizes)], queue[sum(sizes) :]
        tables = (
            sorted(table, key=lambda each: -history.claim_to_start(each)) for table in _mix(playing, sizes, history)
        )
        return Round(tuple(Pairing(tuple(table)) for table in tables), tuple(byes))

    def standings(self, field: Field, past: Sequence[Round]) -> list[Standing]:
        history = History(past, bye_points=0.5)
        return history.standings(field.entrants, lambda each: (history.points[each], history.games_worth(1, each)))


def _mix(people: list[Entrant], sizes: list[int], history: History) -> list[list[Entrant]]:
    """Fill the tables so that few people meet again: exactly for pairs, and otherwise until no swap helps."""
    if set(sizes) == {2}:
        pairs = cheapest_pairs(len(people), lambda a, b: history.met[people[a]][people[b]])
        return [[people[a], people[b]] for a, b in pairs]

    def meetings(entrant: Entrant, table: list[Entrant]) -> int:
        met = history.met[entrant]
        return sum(met.get(other, 0) for other in table)

    tables: list[list[Entrant]] = [[] for _ in sizes]
    for entrant in people:
        with_room = (table for table, size in zip(tables, sizes, strict=True) if len(table) < size)
        min(with_room, key=lambda table: meetings(entrant, table)).append(entrant)
    improved = True
    while improved:
        improved = False
        for one, other in combinations(tables, 2):
            for i, j in product(range(len(one)), range(len(other))):
                a, b = one[i], other[j]
                now = meetings(a, one) + meetings(b, other)
                if now and meetings(a, other) + meetings(b, one) - 2 * history.met[a][b] < now:
                    one[i], other[j], improved = b, a, True
    return tables
