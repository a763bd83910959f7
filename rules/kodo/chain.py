"""The sequence of keywords, and the rules that the game and the computer's search share."""

from collections.abc import Iterable, Mapping, Sequence

from rules.core.names import Seat

MOST_POINTS = 10_000


class Chain:
    """This holds the keywords that have scored, in order, with every run of `complexity` among them."""

    def __init__(self, complexity: int, keywords: Iterable[str] = ()) -> None:
        self.complexity = complexity
        self.keywords: list[str] = []
        self._runs: set[tuple[str, ...]] = set()
        self._tail: tuple[str, ...] = ()
        for keyword in keywords:
            self.add(keyword)

    def run_ending_in(self, keyword: str) -> tuple[str, ...]:
        return (*self._tail, keyword)

    def legal(self, hand: Iterable[str]) -> list[str]:
        return [keyword for keyword in hand if (*self._tail, keyword) not in self._runs]

    def add(self, keyword: str) -> None:
        run = self.run_ending_in(keyword)
        self.keywords.append(keyword)
        # The short runs of the opening can never come again, so they do no harm among the others.
        self._runs.add(run)
        self._tail = run[1:] if len(run) == self.complexity else run

    def take_back(self) -> None:
        run = tuple(self.keywords[-self.complexity :])
        self.keywords.pop()
        self._runs.discard(run)
        self._tail = run[:-1]

    def next_speaker(self, hands: Mapping[Seat, Sequence[str]], last_scorer: Seat) -> Seat | None:
        """The next player round the table who could score. With none, the game is over."""
        earlier = None
        for seat, hand in hands.items():
            if seat > last_scorer and self.legal(hand):
                return seat
            if seat < last_scorer and not earlier and self.legal(hand):
                earlier = seat
        return earlier
