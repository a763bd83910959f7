"""`/exalted challenge`: a game against a named opponent."""

import json
from dataclasses import replace

from bot.api import Beside, Button, Change, Screen, control_id, lines, member_key, set_own_option, small
from cogs.exalted.wording import COLOUR, EMOJI, sheet_in_brief
from rules.core.i18n import pgettext, tr, using_language
from rules.exalted import words
from rules.exalted.opponents import OPPONENTS, Opponent
from rules.exalted.sheet import ExaltedOptions

CHALLENGE = "exalted-challenge"


def opponents_screen() -> Screen:
    note = small(
        tr("You play with your saved sheet, or else the default. Each handicap stone is an extra die in the Opening.")
    )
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
        sheet = ExaltedOptions.read(table.option_values()).sheet(1).model_copy(update={"handicap": opponent.stones})
        set_own_option(change, member_key(challenger), "sheets", sheet.model_dump(mode="json"))


def _introduction(opponent: Opponent) -> str:
    stones = tr("Gives you {stones}.", stones=words.stones(opponent.stones)) if opponent.stones else ""
    return lines(f"**{tr(opponent.name)}**", small(lines(tr(opponent.about), sheet_in_brief(opponent.sheet), stones)))
