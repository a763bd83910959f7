"""Kodo: score by slipping keywords into conversation, without repeating a run of them."""

from rules.kodo.game import Kodo

GAME = Kodo
