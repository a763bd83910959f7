"""All that a game's rules may use of `rules.core`. These names keep working in every later release."""

from rules.core.chance import Chance
from rules.core.computer import Computer, random_choice
from rules.core.duel import SEATS, opponent
from rules.core.events import Agreed, Event, MissedClock, Outcome, Resigned
from rules.core.game import AGREED_END, Entry, Game, View
from rules.core.grid import CELL, Cell, Direction, cells, rays
from rules.core.match import RESIGN, TIMEOUT, Match
from rules.core.names import Names, Seat, folded, who
from rules.core.options import Options, Trait, typed_form
from rules.core.refusals import Ambiguous, Ignored, Illegal, Refusal, Unreadable
from rules.core.words import counted, excerpt, listed, squeezed, tidied, whole_number

__all__ = [
    "AGREED_END", "CELL", "RESIGN", "SEATS", "TIMEOUT", "Agreed", "Ambiguous", "Cell", "Chance", "Computer",
    "Direction", "Entry", "Event", "Game", "Ignored", "Illegal", "Match", "MissedClock", "Names", "Options",
    "Outcome", "Refusal", "Resigned", "Seat", "Trait", "Unreadable", "View", "cells", "counted", "excerpt", "folded",
    "listed", "opponent", "random_choice", "rays", "squeezed", "tidied", "typed_form", "who", "whole_number",
]  # fmt: skip
