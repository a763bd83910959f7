"""Exalted Go: a game of Go told in dice, from the Opening's bids through the Midgame's fights to the Endgame."""

from rules.exalted.game import ExaltedGo

GAME = ExaltedGo
