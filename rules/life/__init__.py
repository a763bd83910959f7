"""Life, Sorta: Conway's rules of birth and death, played one piece at a time."""

from rules.life.game import Life

GAME = Life
