from typing import ClassVar

from rules.core.duel import opponent
from rules.core.game import Game
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.othello.board import FULL_BAG, Board, Tile
from rules.othello.flocks import BAG_OF_FLOCKS, Flock
from rules.othello.moves import Placement, read_placement
from rules.othello.options import OthelloOptions
from rules.othello.view import OthelloView, Placed

STARTING_STAKE = 4
"""The lead that a player gains by converting both of the other's starting tiles."""

BALANCED_HEAD_START = 6


class Othello(Game[OthelloOptions, Placement, OthelloView]):
    """This plays one game of Number-Othello."""

    key = "othello"
    title = "Number-Othello"
    options_model = OthelloOptions
    rulesets: ClassVar = {BALANCED: {"touching": True, "head_start": BALANCED_HEAD_START}}
    uses_chance = True
    takebacks = True
    streams = ("bag:1", "bag:2")

    @classmethod
    def known_flaw(cls, options: OthelloOptions, seats: int) -> str | None:
        is_too_small = options.sets and options.no_edge and options.head_start <= BALANCED_HEAD_START
        if not options.head_start or is_too_small:
            return N_("Seat 2 has the last move, and wins about two games in three.")
        if options.head_start > STARTING_STAKE and not options.touching:
            return N_("Unless tiles must touch, seat 1 can put its tiles out of reach and win by the head start.")
        return None

    def set_up(self) -> None:
        self.board = Board.starting(self.options.size, has_edge=not self.options.no_edge, with_flocks=self.options.sets)
        self.bags = {seat: [n for n, count in enumerate(FULL_BAG) for _ in range(count)] for seat in self.seats}
        for owner, number in self.board.tiles.values():
            self.bags[owner].remove(number)
        self.flock_bags = {seat: list(BAG_OF_FLOCKS) for seat in self.seats if self.options.sets}
        self.flock: Flock | None = None
        self.last: Placed | None = None
        self._start_turn(1)

    def parse(self, seat: Seat, text: str, names: Names) -> Placement:
        return read_placement(text)

    def play(self, seat: Seat, move: Placement) -> None:
        self.check_asked(seat)
        converted = self.board.converted(self.drawn, move)
        if self.options.touching and not any(map(move.cell.touches, self.board.tiles)):
            raise Illegal(tr("{cell} touches no tile. At this table, a new tile must touch another.", cell=move.cell))
        self.board = self.board.after(self.drawn, move.cell, converted, self.flock)
        self.last = Placed(self.drawn, move.cell, converted, self.options.theme, self.flock)
        self.emit(self.last)
        if converted and all(tile.owner == seat for tile in self.board.tiles.values()):
            self.finish([seat], N_("Every tile points the same way."))
        elif self.bags[opponent(seat)]:
            self._start_turn(opponent(seat))
        else:
            self.finish_by_score(N_("The bags are empty."))

    def remove_pieces(self, seat: Seat) -> None:
        self.board = self.board.without(seat)
        self.bags[seat].clear()
        self.flock_bags.get(seat, []).clear()
        self.last = None

    def view(self, seat: Seat | None) -> OthelloView:
        return OthelloView(
            options=self.options,
            board=self.board.copy(),
            bags={owner: tuple(bag) for owner, bag in self.bags.items()},
            drawn=None if self.outcome else self.drawn,
            seat=seat if seat in self.asked else None,
            last=self.last,
            flock=None if self.outcome else self.flock,
            flock_bags={owner: tuple(bag) for owner, bag in self.flock_bags.items()},
        )

    def default_move(self, seat: Seat) -> Placement:
        swings = self.view(seat).swings()
        return max(swings, key=swings.__getitem__)

    def scores(self) -> dict[Seat, int]:
        return self.view(None).scores()

    def _start_turn(self, seat: Seat) -> None:
        if self.options.sets:
            self.flock = self.chance.draw(f"bag:{seat}", self.flock_bags[seat])
            self.flock_bags[seat].remove(self.flock)
        number = self.flock.number if self.flock else self.chance.draw(f"bag:{seat}", self.bags[seat])
        self.drawn: Tile = Tile(seat, number)
        self.bags[seat].remove(self.drawn.number)
        self.ask(seat)
