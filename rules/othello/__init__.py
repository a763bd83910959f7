"""Number-Othello: bracket a line with bigger numbers, or with a pair, and it turns to point your way."""

from rules.othello.game import Othello

GAME = Othello
