from typing import ClassVar

from rules.core.game import Game
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.life.board import Board, starting_board
from rules.life.events import Moved, OutOfLives, WipedOut
from rules.life.moves import Destroy, Move, Pass, Tee, read_move
from rules.life.view import CHECKERS, LifeOptions, LifeView, Position


class Life(Game[LifeOptions, Move, LifeView]):
    """This plays one game of Life, Sorta."""

    key = "life"
    title = "Life, Sorta"
    options_model = LifeOptions
    rulesets: ClassVar = {BALANCED: {"setup": "free", "peace": 1, "lives": 3}}
    streams = ()
    most_seats = 4
    takebacks = True

    @classmethod
    def check_table(cls, options: LifeOptions, seats: int) -> None:
        super().check_table(options, seats)
        if options.size == CHECKERS and seats > 2:
            raise Illegal(
                tr("The checkers board is for two players. With {seats}, choose size 9, 13 or 19.", seats=seats)
            )

    @classmethod
    def known_flaw(cls, options: LifeOptions, seats: int) -> str | None:
        if options.lives or seats > 2:
            return None
        if options.setup == "free":
            return N_("Games between equals are often long, or end in a tie.")
        if options.size == CHECKERS or not options.repeats:
            return N_("From the fixed start, seat 1 usually wins, and a game can be very long.")
        return N_("With repeats, each new piece can be destroyed at once, so equals nearly always draw.")

    def set_up(self) -> None:
        self.turns_taken = dict.fromkeys(self.seats, 0)
        self.lives = dict.fromkeys(self.seats, self.options.lives) if self.options.lives else {}
        self.passed: set[Seat] = set()
        # Kept even while repeats are allowed, since a vote may ban them.
        self.seen: set[Position] = set()
        self.last: Moved | None = None
        self.setting_up = True
        size, seats = self.options.size, len(self.seats)
        self.board = Board(size, (0,) * seats) if self.options.setup == "free" else starting_board(size, seats)
        self._ask_for_next_tee()

    def parse(self, seat: Seat, text: str, names: Names) -> Move:
        return read_move(text, names)

    def play(self, seat: Seat, move: Move) -> None:
        self.check_asked(seat)
        board = self._checked(seat, move)
        self.last = Moved.between(self.board, board, seat, move)
        self.board = board
        self.emit(self.last)
        if self.setting_up:
            self._ask_for_next_tee()
            return
        self.turns_taken[seat] += 1
        if isinstance(move, Pass):
            self.passed.add(seat)
        else:
            self.passed.clear()
        if not board.pieces[self.last.owner - 1]:
            self.out.add(self.last.owner)
            self.emit(WipedOut(self.last.owner))
        if self.lives and not self.last.gains:
            self._take_life(seat)
        self._start_turn(board.next_after(seat))

    def remove_pieces(self, seat: Seat) -> None:
        self.board = self.board.without(seat)
        self.last = None

    def carry_on_without(self, seat: Seat) -> None:
        if self.asked:
            return
        if self.setting_up:
            self._ask_for_next_tee()
        else:
            self._start_turn(self.next_after(seat))

    def view(self, seat: Seat | None) -> LifeView:
        mover = self.asked[0] if self.asked else None
        return LifeView(
            options=self.options,
            board=self.board,
            out=frozenset(self.out),
            mover=mover,
            seat=seat if seat == mover else None,
            turn=self.turns_taken[mover] + 1 if mover and not self.setting_up else 0,
            in_grace=mover is not None and self._in_grace(mover),
            passed=frozenset(self.passed),
            barred=frozenset(() if self.options.repeats else self.seen),
            last=self.last,
            lives=self.lives.copy(),
        )

    def default_move(self, seat: Seat) -> Move:
        return self.view(seat).roomiest_tees()[0] if self.setting_up else Pass()

    def scores(self) -> dict[Seat, int]:
        return self.board.counts()

    def _checked(self, seat: Seat, move: Move) -> Board:
        if self.setting_up and not isinstance(move, Tee):
            raise Illegal(
                tr("Set up your T first: name the middle of its bar and the way its stem points, as in “t c3 n”.")
            )
        if isinstance(move, Tee) and not self.setting_up:
            raise Illegal(tr("The Ts are already set up. Place, destroy, move or pass."))
        if isinstance(move, Destroy) and self._in_grace(seat):
            if self.options.peace > 1:
                raise Illegal(
                    tr("Nobody may destroy before turn {turn}. Place, move or pass.", turn=self.options.peace + 1)
                )
            raise Illegal(tr("You may not destroy on your first turn. Place, move or pass."))
        board = self.board.after(seat, move)
        if not (self.options.repeats or isinstance(move, Pass)) and (board, board.next_after(seat)) in self.seen:
            raise Illegal(
                tr("That would bring back an earlier position, and repeats are off. Choose another move, or pass.")
            )
        return board

    def _take_life(self, seat: Seat) -> None:
        self.lives[seat] -= 1
        if not self.lives[seat] and seat not in self.out:
            self.out.add(seat)
            self.emit(OutOfLives(seat))
            if len(self.still_in()) > 1:  # Otherwise the game is over, and its last position stays on show.
                self.board = self.board.without(seat)

    def _in_grace(self, seat: Seat) -> bool:
        return self.options.forbid_destroying(seat, len(self.seats), self.turns_taken[seat] + 1)

    def _ask_for_next_tee(self) -> None:
        if bare := [seat for seat in self.still_in() if not self.board.pieces[seat - 1]]:
            self.ask(bare[0])
        else:
            self.setting_up = False
            self._start_turn(self.still_in()[0])

    def _start_turn(self, seat: Seat) -> None:
        if len(self.seats) - len(self.out) == 1:
            self.finish([seat], N_("Everybody else is out.") if self.lives else N_("Nobody else has any pieces."))
        elif self.passed and self.passed.issuperset(self.still_in()):
            self.finish_by_score(N_("Everybody passed in a row."))
        elif self.turns_taken[seat] >= self.options.turns:
            self.finish_by_score(N_("The last turn has been played."))
        else:
            self.seen.add((self.board, seat))
            self.ask(seat)
