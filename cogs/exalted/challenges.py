"""`/exalted challenge`: a game against a named opponent."""

import json
from dataclasses import replace

from bot.api import Beside, Button, Change, Screen, control_id, lines, small
from cogs.exalted import terms
from cogs.exalted.lobby import give_stones
from cogs.exalted.wording import COLOUR, EMOJI, sheet_in_brief
from rules.core.i18n import pgettext, tr, using_language
from rules.exalted import words
from rules.exalted.opponents import OPPONENTS, Opponent

CHALLENGE = "exalted-challenge"


def opponents_screen() -> Screen:
    saved = tr("You play with your saved sheet, or else the default.")
    note = small(" ".join([saved, *map(tr, [terms.POOL, terms.STONES, terms.MOTES])]))
    entries = [
        Beside(_introduction(opponent), Button(pgettext("Go button", "Play"), control_id(CHALLENGE, key)))
        for key, opponent in OPPONENTS.items()
    ]
    return Screen([f"### {EMOJI} {tr('Whom will you challenge?')}", *entries, note], COLOUR)


def seat(opponent: Opponent, change: Change) -> None:
    """Gives a new table's computer the opponent's name and sheet, and gives the challenger their stones."""
    table = change.table
    challenger, computer = table.seats
    with using_language(table.language):
        name = tr(opponent.name)
    own_options = json.dumps({"sheets": opponent.sheet.model_dump(mode="json")})
    change.reseat([challenger, replace(computer, name=name, own_options=own_options)])
    if opponent.stones:
        give_stones(change, 1, opponent.stones)


def _introduction(opponent: Opponent) -> str:
    stones = tr("Gives you {stones}.", stones=words.stones(opponent.stones)) if opponent.stones else ""
    return lines(f"**{tr(opponent.name)}**", small(lines(tr(opponent.about), sheet_in_brief(opponent.sheet), stones)))
