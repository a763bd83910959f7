from rules.core.duel import opponent
from rules.core.game import Game
from rules.core.names import Names, Seat
from rules.othello.board import FULL_BAG, Board, Tile
from rules.othello.moves import Placement, read_placement
from rules.othello.options import OthelloOptions
from rules.othello.view import OthelloView, Placed


class Othello(Game[OthelloOptions, Placement, OthelloView]):
    key = "othello"
    title = "Number-Othello"
    options_model = OthelloOptions
    uses_chance = True
    streams = ("bag:1", "bag:2")

    def set_up(self) -> None:
        self.board = Board.starting(self.options.size)
        self.bags = {seat: [n for n, count in enumerate(FULL_BAG) for _ in range(count)] for seat in self.seats}
        for owner, number in self.board.tiles.values():
            self.bags[owner].remove(number)
        self.last: Placed | None = None
        self._start_turn(1)

    def parse(self, seat: Seat, text: str, names: Names) -> Placement:
        return read_placement(text)

    def play(self, seat: Seat, move: Placement) -> None:
        self.check_asked(seat)
        converted = self.board.converted(self.drawn, move)
        self.board = self.board.after(self.drawn, move.cell, converted)
        self.last = Placed(self.drawn, move.cell, converted, self.options.theme)
        self.emit(self.last)
        if converted and all(tile.owner == seat for tile in self.board.tiles.values()):
            self.finish([seat], "Every tile points the same way.")
        elif self.bags[opponent(seat)]:
            self._start_turn(opponent(seat))
        else:
            self.finish_by_score("The bags are empty.")

    def remove_pieces(self, seat: Seat) -> None:
        self.board = self.board.without(seat)
        self.bags[seat].clear()
        self.last = None

    def view(self, seat: Seat | None) -> OthelloView:
        return OthelloView(
            options=self.options,
            board=Board(self.board.size, self.board.tiles.copy()),
            bags={owner: tuple(bag) for owner, bag in self.bags.items()},
            drawn=None if self.outcome else self.drawn,
            seat=seat if seat in self.asked else None,
            last=self.last,
        )

    def default_move(self, seat: Seat) -> Placement:
        swings = self.view(seat).swings()
        return max(swings, key=swings.__getitem__)

    def scores(self) -> dict[Seat, int]:
        return self.view(None).scores()

    def _start_turn(self, seat: Seat) -> None:
        self.drawn: Tile = Tile(seat, self.chance.draw(f"bag:{seat}", self.bags[seat]))
        self.bags[seat].remove(self.drawn.number)
        self.ask(seat)
