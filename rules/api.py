"""All that a game's rules may use of `rules.core`. These names keep working in every later release."""

from rules.core.chance import Chance
from rules.core.coach import Coach
from rules.core.computer import Computer, random_choice
from rules.core.duel import SEATS, opponent
from rules.core.events import Agreed, Event, MissedClock, Outcome, Resigned
from rules.core.game import AGREED_END, Entry, Game, View
from rules.core.grid import CELL, GRID_WORDS, Area, Cell, Direction, cells, rays, with_cells
from rules.core.i18n import ENGLISH, N_, Language, current_language, ngettext, pgettext, tr, using_language
from rules.core.lesson import Lesson, LessonStep
from rules.core.match import RESIGN, TIMEOUT, Match
from rules.core.names import Names, Seat, folded, who
from rules.core.options import Options, Trait, typed_form
from rules.core.reader import Reader
from rules.core.refusals import Ambiguous, Ignored, Illegal, NearMiss, Refusal, Unreadable
from rules.core.rulesets import BALANCED, ORIGINAL
from rules.core.tokens import Name, Token, Unknown, text_of
from rules.core.vocabulary import SEPARATORS, Vocabulary
from rules.core.words import counted, excerpt, listed, separated, squeezed, tidied, whole_number

__all__ = [
    "AGREED_END",
    "BALANCED",
    "CELL",
    "ENGLISH",
    "GRID_WORDS",
    "N_",
    "ORIGINAL",
    "RESIGN",
    "SEATS",
    "SEPARATORS",
    "TIMEOUT",
    "Agreed",
    "Ambiguous",
    "Area",
    "Cell",
    "Chance",
    "Coach",
    "Computer",
    "Direction",
    "Entry",
    "Event",
    "Game",
    "Ignored",
    "Illegal",
    "Language",
    "Lesson",
    "LessonStep",
    "Match",
    "MissedClock",
    "Name",
    "Names",
    "NearMiss",
    "Options",
    "Outcome",
    "Reader",
    "Refusal",
    "Resigned",
    "Seat",
    "Token",
    "Trait",
    "Unknown",
    "Unreadable",
    "View",
    "Vocabulary",
    "cells",
    "counted",
    "current_language",
    "excerpt",
    "folded",
    "listed",
    "ngettext",
    "opponent",
    "pgettext",
    "random_choice",
    "rays",
    "separated",
    "squeezed",
    "text_of",
    "tidied",
    "tr",
    "typed_form",
    "using_language",
    "who",
    "whole_number",
    "with_cells",
]  # fmt: skip
