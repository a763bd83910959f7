"""Puzzles from the last two or three placements of a game, when every tile to come is known."""

from collections.abc import Iterator
from itertools import combinations, dropwhile, islice
from random import Random
from typing import ClassVar, NamedTuple

from rules.core.duel import opponent
from rules.core.game import Entry
from rules.core.grid import Cell
from rules.core.i18n import tr
from rules.core.match import Match
from rules.core.names import Seat
from rules.core.puzzle import NOBODY, Candidate, Miner, wins
from rules.core.simulation import play_out
from rules.othello.board import Board, Tile
from rules.othello.computer import COMPUTER
from rules.othello.game import Othello
from rules.othello.moves import Placement
from rules.othello.options import TILE_NAMES, OthelloOptions
from rules.othello.view import OthelloView, Placed

OPTIONS = OthelloOptions(size=8)
PLACEMENTS = 38
REPLAYED, ENDINGS, BEST_FEW = 7, 6, 4
"""A game's last placements are played again several times, each at random among the greediest few."""
HEAD_STARTS = range(1, 30, 2)
"""Without one the final lead is even, so these rule out a draw."""


class Endgame(NamedTuple):
    """This is a board with the tiles still to be placed, in order."""

    board: Board
    to_come: tuple[Tile, ...]
    lead: int
    """Seat 1's, with its head start. The tiles to come are counted already."""

    @property
    def mover(self) -> Seat:
        return self.to_come[0].owner

    def winner(self) -> Seat | None:
        if len(owners := {tile.owner for tile in self.board.tiles.values()}) == 1:
            return owners.pop()
        if self.to_come:
            return None
        return 1 if self.lead > 0 else 2 if self.lead else NOBODY

    def moves(self) -> Iterator[tuple[Placement, "Endgame"]]:
        tile, placements = self.to_come[0], self.placements()
        for gain, move, converted in placements if self.to_come[1:] else placements[:1]:
            lead = self.lead + (2 * gain if tile.owner == 1 else -2 * gain)
            yield move, Endgame(self.board.after(tile, move.cell, converted), self.to_come[1:], lead)

    def placements(self) -> list[tuple[int, Placement, tuple[Cell, ...]]]:
        """Returns each cell with each choice of its lines, and what that converts. The largest gain is first."""
        found = []
        for cell in self.board.empty():
            lines = self.board.lines(self.to_come[0], cell)
            for count in range(len(lines) + 1):
                for spared in combinations(lines, count):
                    converted = tuple(each for way, line in lines.items() if way not in spared for each in line)
                    gain = sum(self.board.tiles[each].number for each in converted)
                    found.append((gain, Placement(cell, frozenset(spared)), converted))
        return sorted(found, key=lambda placement: (-placement[0], -len(placement[2])))


class OthelloMiner(Miner[OthelloView]):
    """This takes the end of a game between computers, with a head start that leaves the greedy move just short."""

    depths: ClassVar = {1: 2, 4: 3}

    def candidates(self, seed: str, depth: int) -> Iterator[Candidate]:
        played = play_out(Othello, COMPUTER, OPTIONS, ("easy", "easy"), seed)
        placed = [event for step in played.steps for event in step.events if isinstance(event, Placed)]
        if len(placed) < PLACEMENTS:
            return
        opening, rng = played.entries[:-REPLAYED], Random(seed)
        view: OthelloView = Match.replay(Othello, OPTIONS, 2, seed, opening).game.view(None)
        to_come, scores = tuple(event.tile for event in placed[-REPLAYED:]), view.scores()
        lead = scores[1] - scores[2] + sum(number if owner == 1 else -number for owner, number in to_come)
        for _ in range(ENDINGS):
            entries, position = list(opening), Endgame(view.board, to_come, lead)
            while len(position.to_come) > depth and position.winner() is None:
                move, after = rng.choice(list(islice(position.moves(), BEST_FEW)))
                entries.append(Entry(position.mover, str(move)))
                position = after
            if position.winner() is None:
                yield from _with_head_starts(entries, position)

    def briefing(self, view: OthelloView) -> str:
        assert view.drawn
        seat, names = view.drawn.owner, TILE_NAMES[view.options.theme]
        theirs = tr(names[view.bags[opponent(seat)][0]])
        if not view.bags[seat]:
            return tr("Then your opponent places {theirs}, and the game ends.", theirs=theirs)
        mine = tr(names[view.bags[seat][0]])
        return tr("Then your opponent places {theirs}, you place {mine}, and the game ends.", theirs=theirs, mine=mine)


def _with_head_starts(entries: list[Entry], position: Endgame) -> Iterator[Candidate]:
    """Yields the position with each head start at which the greedy move is only just too weak."""
    placements, seat = position.placements(), position.mover
    greedy = [str(move) for gain, move, _ in placements if gain and gain == placements[0][0]]
    after = next(position.moves())[1]
    kindest_first = HEAD_STARTS[::-1] if seat == 1 else HEAD_STARTS
    too_weak = dropwhile(lambda points: wins(after._replace(lead=after.lead + points), seat), kindest_first)
    for points in islice(too_weak, 2):
        options = OPTIONS.changed("head_start", points)
        yield Candidate(options, entries, position._replace(lead=position.lead + points), greedy)


MINER = OthelloMiner()
