"""Elementism: build a spell in the open, and keep it whole for one round."""

from rules.elementism.game import Elementism

GAME = Elementism
