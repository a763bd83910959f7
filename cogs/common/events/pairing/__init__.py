"""Who plays whom in an event, and who is ahead. Nothing here has I/O, chance or memory.

Each `Format` works everything out from the field and the past rounds. So to correct a result, change it and ask again:

    swiss = Swiss(rounds=3)
    first = swiss.next_round(Field.of([1, 2, 3]), [])  # seats 1 and 2, and gives 3 a bye
    played = Round((Pairing((1, 2), winners=frozenset({2})),), byes=first.byes)
    swiss.standings(Field.of([1, 2, 3]), [played])
"""

from cogs.common.events.pairing.game_night import GameNight, TableSizes
from cogs.common.events.pairing.knockout import Knockout
from cogs.common.events.pairing.league import League
from cogs.common.events.pairing.rounds import Entrant, Field, Format, Pairing, Round, Standing
from cogs.common.events.pairing.swiss import Swiss

__all__ = [
    "Entrant",
    "Field",
    "Format",
    "GameNight",
    "Knockout",
    "League",
    "Pairing",
    "Round",
    "Standing",
    "Swiss",
    "TableSizes",
]
