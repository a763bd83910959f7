"""Looks ahead as far as its effort allows, with the players speaking in seat order.

Two players often start from a lost position, so a move is judged first by the worst that can follow it, and then by how
it fares if the others slip. The computer remembers only the part of the sequence that is in its view.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rules.core.computer import Computer, OutOfEffort
from rules.core.names import Seat
from rules.kodo.chain import MOST_POINTS, Chain
from rules.kodo.moves import Say
from rules.kodo.view import KodoView

NORMAL_DEPTH = 3
HARD_DEPTH = 40
EFFORT = 30_000
"""Counted in keywords looked at."""


class Prospect(NamedTuple):
    """This holds the shares of the win that a move promises, from 0 to 1."""

    at_worst: float
    against_chance: float


class Search:
    """This looks ahead from one view, to find a seat's best keywords."""

    def __init__(self, view: KodoView, seat: Seat) -> None:
        self.seat = seat
        self.chain = Chain(view.complexity, view.recent)
        # A hidden game shows nobody else's keywords, so suppose that they are the same as ours.
        players = (player for player in range(1, view.named + 1) if player not in view.resigned)
        self.hands = {player: view.hands.get(player, view.hands[seat]) for player in players}
        self.scores = {player: view.scores[player] for player in self.hands}
        self.tiebreak = view.tiebreak
        self.room = MOST_POINTS - view.points + len(view.recent)
        self.unknown = Prospect(1 / len(self.hands), 1 / len(self.hands))
        self.effort = EFFORT
        self.saw_every_end = True

    def best(self, keywords: tuple[str, ...], deepest: int) -> list[str]:
        """The keywords that look best at the greatest depth that the effort covers."""
        best = list(keywords)
        for prospects in self.deepening(keywords, deepest):
            top = max(prospects.values())
            best = [keyword for keyword in keywords if prospects[keyword] == top]
            if top.at_worst == 1:
                break
        return best

    def deepening(self, keywords: Sequence[str], deepest: int) -> Iterator[dict[str, Prospect]]:
        """Each keyword's prospect at ever greater depths, until every end is seen or the effort is spent."""
        with suppress(OutOfEffort):
            for depth in range(1, deepest + 1):
                self.saw_every_end = True
                yield {keyword: self._after(self.seat, keyword, depth) for keyword in keywords}
                if self.saw_every_end:
                    break

    def _after(self, speaker: Seat, keyword: str, depth: int) -> Prospect:
        self.effort -= len(self.hands[speaker])
        if self.effort < 0:
            raise OutOfEffort
        self.chain.add(keyword)
        self.scores[speaker] += 1
        prospect = self._judge(speaker, depth - 1)
        self.scores[speaker] -= 1
        self.chain.take_back()
        return prospect

    def _judge(self, last_scorer: Seat, depth: int) -> Prospect:
        speaker = self.chain.next_speaker(self.hands, last_scorer)
        if not speaker or len(self.chain.keywords) == self.room:
            share = self._share(last_scorer)
            return Prospect(share, share)
        if not depth:
            self.saw_every_end = False
            return self.unknown
        prospects = [self._after(speaker, keyword, depth) for keyword in self.chain.legal(self.hands[speaker])]
        if speaker == self.seat:
            return max(prospects)
        return Prospect(min(prospects).at_worst, sum(chance for _, chance in prospects) / len(prospects))

    def _share(self, last_scorer: Seat) -> float:
        if len(self.hands) == 2:
            return float(last_scorer == self.seat)
        scores = list(self.scores.values())
        if self.tiebreak and self.scores.get(last_scorer) == max(scores):
            return float(last_scorer == self.seat)
        return 1 / scores.count(max(scores)) if self.scores[self.seat] == max(scores) else 0


class KodoComputer(Computer[KodoView]):
    """This plays Kodo. Its levels differ in how far they look ahead."""

    def easy(self, view: KodoView, rng: Random) -> Say:
        return _look_ahead(view, rng, 1)

    def normal(self, view: KodoView, rng: Random) -> Say:
        return _look_ahead(view, rng, NORMAL_DEPTH)

    def hard(self, view: KodoView, rng: Random) -> Say:
        return _look_ahead(view, rng, HARD_DEPTH)


def _look_ahead(view: KodoView, rng: Random, depth: int) -> Say:
    if view.seat in view.hands and len(view.legal) > 1:
        return Say(rng.choice(Search(view, view.seat).best(view.legal, depth)))
    return rng.choice(view.choices())


COMPUTER = KodoComputer()
