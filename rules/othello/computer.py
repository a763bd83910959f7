"""`easy` converts the most that it can, or else plays beside any tile.

`normal` also weighs what each player is likely to convert next, by the odds of the bags. `hard` follows its best few
placements through every draw of the next two turns.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from rules.core.computer import Computer
from rules.core.duel import opponent
from rules.core.grid import Cell
from rules.core.names import Seat
from rules.othello.board import NUMBERS
from rules.othello.flocks import BAG_OF_FLOCKS, Flock, points_for
from rules.othello.moves import Placement
from rules.othello.search import STEPS, WON, Search, Side, place_of, taken
from rules.othello.view import OthelloView

FOOTHOLD = 0.4
"""What any tile is worth beyond its score, since it may end a line later."""
HARD_ROUNDS = ((10, (3,)), (3, (2, 1)))
"""How many of the best placements are looked at again, and how widely at each further turn."""


class OthelloComputer(Computer[OthelloView]):
    """This chooses placements for computer players."""

    def easy(self, view: OthelloView, rng: Random) -> Placement:
        if view.converting():
            return _greediest(view, rng)
        return Placement(rng.choice(view.board.inner(view.board.frontier())))

    def normal(self, view: OthelloView, rng: Random) -> Placement:
        return _searched(view, rng, ())

    def hard(self, view: OthelloView, rng: Random) -> Placement:
        return _searched(view, rng, HARD_ROUNDS)


def _greediest(view: OthelloView, rng: Random) -> Placement:
    swings = view.swings()
    top = max(map(sum, swings.values()))
    return rng.choice([move for move, swing in swings.items() if sum(swing) == top])


def _searched(view: OthelloView, rng: Random, rounds: Sequence[tuple[int, Sequence[int]]]) -> Placement:
    if not (tile := view.drawn) or not any(view.bags.values()):
        return _greediest(view, rng)
    mover, rival = side_of(view, tile.owner), side_of(view, opponent(tile.owner))
    search = search_of(view)
    openings = search.openings(mover.tiles, rival.tiles)

    def ranked(cells: Sequence[Cell], widths: Sequence[int]) -> list[Cell]:
        def value(cell: Cell) -> float:
            lines = taken(openings.get(place_of(cell), []), tile.number)
            return search.after(mover, rival, tile.number, place_of(cell), lines, widths)

        return sorted(cells, key=value, reverse=True)

    candidates = [*view.board.frontier(), *_refuges(view)]
    rng.shuffle(candidates)
    # Of equally good cells, one that keeps the picture small comes first.
    candidates.sort(key=set(view.board.inner(candidates)).__contains__, reverse=True)
    candidates = ranked(candidates, ())
    for keep, widths in rounds:
        candidates = ranked(candidates[:keep], widths)
    best = candidates[0]
    unwanted = [line for line in openings.get(place_of(best), []) if line.worth <= 0]
    return Placement(best, frozenset({STEPS[-line.step] for line in unwanted} & view.board.lines(tile, best).keys()))


def side_of(view: OthelloView, seat: Seat) -> Side:
    tiles = {place_of(cell): number for cell, (owner, number) in view.board.tiles.items() if owner == seat}
    return Side(tiles, view.bags[seat])


def search_of(view: OthelloView, won: float = WON) -> Search:
    board = view.board
    size = board.size if board.has_edge else None
    if not view.options.sets:
        return Search(size, tile_worths(view), won)
    final = {seat: final_flocks(view, seat) for seat in view.bags}

    def worth(flock: Flock, owner: Seat) -> float:
        kept, taker = final[owner].copy(), final[opponent(owner)]
        if flock in kept:
            kept.remove(flock)
        return FOOTHOLD + fmean(sum(points_for([*held, flock])) - sum(points_for(held)) for held in (kept, taker))

    by_number = [
        fmean(worth(flock, seat) for flock in BAG_OF_FLOCKS if flock.number == number for seat in final)
        for number in NUMBERS
    ]
    placed = {place_of(cell): worth(board.flocks[cell], tile.owner) for cell, tile in board.tiles.items()}
    return Search(size, by_number, won, placed)


def final_flocks(view: OthelloView, seat: Seat) -> list[Flock]:
    """Returns what the seat would have at the end, if nothing more were converted."""
    in_hand = [view.flock] if view.flock and view.drawn and view.drawn.owner == seat else []
    return [*view.board.flocks_of(seat), *in_hand, *view.flock_bags[seat]]


def tile_worths(view: OthelloView) -> list[float]:
    """What one more tile of each number would add to a score, as the two players' holdings stand."""
    score, holdings = view.options.score, [view.board.holding(seat) for seat in view.bags]
    return [
        FOOTHOLD
        + sum(score([count + (n == number) for n, count in enumerate(held)]) - score(held) for held in holdings) / 2
        for number in NUMBERS
    ]


def _refuges(view: OthelloView) -> list[Cell]:
    """The free corners, where no line can close on a tile, and the middles of the sides."""
    if view.options.touching or view.options.no_edge:
        return []
    size = view.board.size
    marks = (1, size // 2, size)
    return [cell for x in marks for y in marks if (cell := Cell(x, y)) not in view.board.tiles]


COMPUTER = OthelloComputer()
