"""Knockout: the loser is out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import ClassVar

from cogs.common.events.pairing.history import History
from cogs.common.events.pairing.rounds import Entrant, Field, Format, Pairing, Round, Standing


@dataclass(frozen=True, slots=True)
class Knockout(Format):
    """This format drops each loser, and whoever is not available for their game.

    The best seeds get the byes, and meet as late as can be.
    Drawn games are replayed in a round of their own, with seats swapped. After a second draw the better seed goes on.
    A corrected result changes who goes on only until the next stage is paired.
    """

    takes_late_entries: ClassVar[bool] = False

    def expected_rounds(self, field: Field, past: Sequence[Round]) -> int:
        left, replays = len(field.available), False
        if past:
            stage = _stages(past)[-1]
            left, replays = len(stage[0].byes) + len(stage[0].tables), bool(_outcome(field, stage)[1])
        return len(past) + replays + max(0, left - 1).bit_length()

    def next_round(self, field: Field, past: Sequence[Round]) -> Round | None:
        starters, left = field.available, field.available
        if past:
            stage = _stages(past)[-1]
            through, replays = _outcome(field, stage)
            if replays:
                return Round(tuple(replays))
            starters, left = frozenset(past[0].entrants), field.available & through
        if len(left) < 2:
            return None
        seeded = [entrant for entrant in field.entrants if entrant in starters]
        bracket = [(slot, seeded[seed]) for slot, seed in enumerate(_bracket(len(seeded))) if seed < len(seeded)]
        bracket = [(slot, entrant) for slot, entrant in bracket if entrant in left]
        # Slots that differ only in their last bits are in one branch. The smallest branches that hold two play now.
        depth = min((a ^ b).bit_length() for (a, _), (b, _) in pairwise(bracket))
        branches = [[entrant for _, entrant in branch] for _, branch in groupby(bracket, lambda at: at[0] >> depth)]
        history = History(past)
        return Round(
            tuple(
                Pairing(tuple(sorted(branch, key=lambda each: (-history.claim_to_start(each), seeded.index(each)))))
                for branch in branches
                if len(branch) == 2
            ),
            tuple(branch[0] for branch in branches if len(branch) == 1),
        )

    def standings(self, field: Field, past: Sequence[Round]) -> list[Standing]:
        stages = _stages(past)
        reached = {entrant: number for number, stage in enumerate(stages, 1) for entrant in stage[0].entrants}
        through = _outcome(field, stages[-1])[0] if stages else set()
        return History(past).standings(
            field.entrants, lambda each: (reached.get(each, 0), each in through, each in through & field.available)
        )


def _bracket(size: int) -> list[int]:
    """Return the seed in each slot, from 0. Seeds from `size` up are the empty slots that make byes."""
    slots = [0]
    while len(slots) < size:
        slots = [each for seed in slots for each in (seed, 2 * len(slots) - 1 - seed)]
    return slots


def _stages(past: Sequence[Round]) -> list[list[Round]]:
    """Group each round with its replays. Two entrants meet again only in a replay."""
    stages: list[list[Round]] = []
    for played in past:
        if stages and any(table.seats[::-1] == played.tables[0].seats for table in stages[-1][0].tables):
            stages[-1].append(played)
        else:
            stages.append([played])
    return stages


def _outcome(field: Field, stage: list[Round]) -> tuple[set[Entrant], list[Pairing]]:
    """Return who is still in after a stage, and the replays that are due. Both players of an undecided tie are in."""
    through, due = set(stage[0].byes), []
    replays = {table.seats[::-1]: table for played in stage[1:] for table in played.tables}
    for first in stage[0].tables:
        game = replays.get(first.seats, first) if _is_drawn(first) else first
        present = [entrant for entrant in field.present if entrant in game.seats]
        if game.winners is None:
            through.update(game.seats)
        elif not _is_drawn(game):
            through.update(entrant for entrant in game.seats if game.points(entrant))
        elif game is first and len(present) == 2:
            through.update(game.seats)
            due.append(Pairing(first.seats[::-1]))
        else:
            through.update(present[:1])
    return through, due


def _is_drawn(table: Pairing) -> bool:
    return table.points(table.seats[0]) == 0.5
