"""Asks which table a typed move is for. The question quotes the move, so nothing else need keep it."""

import re
from collections.abc import Sequence

import discord

from bot.host.table import Table
from bot.ui.screen import MOST_IN_A_MENU, Choice, Menu, Screen, control_id
from bot.ui.table_names import table_label
from bot.ui.text import escaped
from rules.core.refusals import Illegal

LONGEST_QUOTED = 1500


def ask_which_table(tables: Sequence[Table], move: str) -> Screen:
    if len(move) > LONGEST_QUOTED:
        raise Illegal("That is too long for a move.")
    choices = [
        Choice(table_label(table), f"{table.id}:{table.game.decision}", f"Opened {_opened(table)}")
        for table in tables[:MOST_IN_A_MENU]
    ]
    quotation = escaped(move.replace("\n", ", "))
    return Screen([quotation, "Which table is that move for?", Menu("Pick the table", control_id("which"), choices)])


def quoted_move(question: discord.Message) -> str:
    first = question.components[0]
    return re.sub(r"\\(.)|\u200b", r"\1", first.content) if isinstance(first, discord.TextDisplay) else ""


def _opened(table: Table) -> str:
    return f"{discord.utils.snowflake_time(table.id):%d %b, %H:%M} UTC"
