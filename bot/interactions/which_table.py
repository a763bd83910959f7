"""The questions that a typed move may get. Each quotes the move, so nothing else need keep it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.host.table import Table
from bot.ui.screen import MOST_IN_A_MENU, Button, Choice, Menu, Row, Screen, control_id
from bot.ui.table_names import table_label
from bot.ui.text import escaped, lines, quoted, small
from rules.core.i18n import tr
from rules.core.refusals import Illegal

LONGEST_QUOTED = 1500


class Candidate(NamedTuple):
    """This is a table at which the move is legal."""

    table: Table
    decision: int
    whereabouts: str
    description: str
    """Plain text, for a menu."""

    @property
    def value(self) -> str:
        return f"{self.table.id}:{self.decision}"


def ask_which_table(candidates: Sequence[Candidate], user_id: int, move: str, warning: str) -> Screen:
    choices = [Choice(table_label(each.table), each.value, each.description) for each in candidates[:MOST_IN_A_MENU]]
    menu = Menu(tr("Pick the table"), control_id("typed", user_id, ""), choices)
    question = lines(warning, tr("Which table is that move for?"))
    return Screen([_quotation(move), question, menu, Row([_decline(tr("Cancel"), user_id)])])


def ask_to_play(candidate: Candidate, user_id: int, move: str, doubt: str) -> Screen:
    buttons = [
        Button(tr("Play it"), control_id("typed", user_id, candidate.value), "primary"),
        _decline(tr("Cancel"), user_id),
    ]
    question = lines(doubt, tr("Do you want to play it at this table now?"), small(candidate.whereabouts))
    return Screen([_quotation(move), question, Row(buttons)])


def ask_to_resign(candidate: Candidate, user_id: int, move: str) -> Screen:
    resign = Button(tr("Resign"), control_id("typed", user_id, candidate.value), "danger")
    question = lines(tr("Resign from this table? This cannot be undone."), small(candidate.whereabouts))
    return Screen([_quotation(move), question, Row([resign, _decline(tr("Keep playing"), user_id)])])


def quoted_move(question: discord.Message) -> str:
    first = question.components[0]
    quotation = first.content.removeprefix("> ") if isinstance(first, discord.TextDisplay) else ""
    return re.sub(r"\\(.)|\u200b", r"\1", quotation)


def _quotation(move: str) -> str:
    if len(move) > LONGEST_QUOTED:
        raise Illegal(tr("That is too long for a move."))
    return quoted(escaped(move.replace("\n", ", ")))


def _decline(label: str, user_id: int) -> Button:
    return Button(label, control_id("typed-cancel", user_id))
