"""Psychological War: split your points between defence and attacks, in secret."""

from rules.psywar.game import Psywar

GAME = Psywar
