"""What the past rounds add up to for each entrant."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from cogs.common.events.pairing.rounds import Entrant, Round, Standing


class History:
    """This adds up the past rounds: each entrant's points, byes, seats and opponents."""

    def __init__(self, past: Sequence[Round], *, bye_points: float = 0) -> None:
        self.byes = Counter(entrant for played in past for entrant in played.byes)
        self.met: defaultdict[Entrant, Counter[Entrant]] = defaultdict(Counter)
        self.seats: defaultdict[Entrant, list[int]] = defaultdict(list)
        self.points = defaultdict[Entrant, float](float, {each: bye_points * byes for each, byes in self.byes.items()})
        self._results: defaultdict[Entrant, list[tuple[float, list[Entrant]]]] = defaultdict(list)
        for table in (table for played in past for table in played.tables):
            for seat, entrant in enumerate(table.seats):
                opponents = [other for other in table.seats if other != entrant]
                self.met[entrant].update(opponents)
                if not table.no_shows:
                    self.seats[entrant].append(seat)
                if table.winners is not None:
                    points = table.points(entrant)
                    self.points[entrant] += points
                    self._results[entrant].append((points, opponents))

    def claim_to_start(self, entrant: Entrant) -> int:
        """Return more than 0 if the entrant is due the first seat, and less if they are due a later one."""
        seats = self.seats[entrant]
        if not seats:
            return 0
        return 2 * (len(seats) - 2 * seats.count(0)) + (1 if seats[-1] else -1)

    def buchholz(self, entrant: Entrant) -> float:
        return sum(self.points[other] for _, opponents in self._results[entrant] for other in opponents)

    def sonneborn_berger(self, entrant: Entrant) -> float:
        return sum(won * self.points[other] for won, opponents in self._results[entrant] for other in opponents)

    def games_worth(self, points: float, entrant: Entrant) -> int:
        return sum(won == points for won, _ in self._results[entrant])

    def standings(self, entrants: Iterable[Entrant], merit: Callable[[Entrant], tuple[float, ...]]) -> list[Standing]:
        """Rank the entrants by merit, highest first. Equals share a place, and keep their order."""
        merits = {entrant: merit(entrant) for entrant in entrants}
        places: dict[tuple[float, ...], int] = {}
        return [
            Standing(
                entrant,
                place=places.setdefault(merits[entrant], position),
                points=self.points[entrant],
                wins=self.games_worth(1, entrant),
                draws=self.games_worth(0.5, entrant),
                losses=self.games_worth(0, entrant),
                byes=self.byes[entrant],
                buchholz=self.buchholz(entrant),
                sonneborn_berger=self.sonneborn_berger(entrant),
            )
            for position, entrant in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1)
        ]
