"""Weighs a placement by the lead that it promises at the end, and explains it by what it converts and risks."""

from collections.abc import Sequence
from itertools import chain
from math import sqrt
from random import Random
from statistics import fmean

from rules.core.coach import Coach, chance_from_lead
from rules.core.duel import opponent
from rules.core.grid import Cell
from rules.core.i18n import tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.othello.board import Tile
from rules.othello.computer import FOOTHOLD, final_flocks, search_of, side_of, tile_worths
from rules.othello.flocks import points_for
from rules.othello.moves import Placement
from rules.othello.search import STEPS, place_of
from rules.othello.view import OthelloView

WIDTHS = (2, 1)
WIPE_OUT = 20
"""In points converted. The computer's own figure would make any small risk of it look like a certain loss."""
SWING = 3
"""A clear lead is this many points, times the square root of the number of tiles still to come."""


class OthelloCoach(Coach[OthelloView, Placement]):
    """This weighs and explains placements."""

    def chances(self, view: OthelloView, seat: Seat, moves: Sequence[Placement], rng: Random) -> list[float]:
        return [_chance(view, seat, move) for move in moves]

    def reasons(self, view: OthelloView, seat: Seat, move: Placement, names: Names) -> list[str]:
        tile, rival = _drawn(view), opponent(seat)
        after, converted = view.after(tile, move), view.board.converted(tile, move)
        if not any(after.board.holding(rival)):
            return [tr("It converts every tile that {name} has, which wins at once.", name=names[rival])]
        if converted:
            gain, loss = view.swing(tile, move)
            said = tr(
                "It converts {cells}: your score changes by {yours}, and {name}'s by {theirs}.",
                cells=listed(converted),
                name=names[rival],
                yours=_signed(gain),
                theirs=_signed(-loss),
            )
        elif view.converting():
            said = tr("It converts nothing now.")
        else:
            said = tr("Your {number} can convert nothing anywhere.", number=tile.number)
        if not after.bags[rival]:
            return [said]
        return [said, _against_greed(view, move, names) or _outlook(view, after, seat, move.cell, names)]


def _drawn(view: OthelloView) -> Tile:
    assert view.drawn, "only the mover is coached"
    return view.drawn


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def _chance(view: OthelloView, seat: Seat, move: Placement) -> float:
    tile, rival = _drawn(view), opponent(seat)
    after, to_come = view.after(tile, move), sum(map(len, view.bags.values()))
    if not any(after.board.holding(rival)):
        return 1
    lead: float = after.scores()[seat] - after.scores()[rival]
    if not to_come:
        return (lead > 0) + (lead == 0) / 2
    search, mine, theirs = search_of(view, WIPE_OUT), side_of(view, seat), side_of(view, rival)
    place, ways = place_of(move.cell), view.board.lines(tile, move.cell).keys() - move.spared
    lines = [line for line in search.openings(mine.tiles, theirs.tiles).get(place, []) if STEPS[-line.step] in ways]
    later = search.after(mine, theirs, tile.number, place, lines, WIDTHS) - sum(line.worth for line in lines)
    in_bags = _in_bag(view, after, seat) - _in_bag(view, after, rival)
    # A converted tile counts twice: one player gains it, and the other loses it.
    return chance_from_lead((lead + in_bags + 2 * later) / (SWING * sqrt(to_come)))


def _in_bag(view: OthelloView, after: OthelloView, seat: Seat) -> float:
    """Returns what the tiles in the seat's bag will add to its score."""
    if view.options.sets:
        return sum(points_for(final_flocks(after, seat))) - sum(points_for(after.board.flocks_of(seat)))
    worths = tile_worths(view)
    return sum(worths[number] - FOOTHOLD for number in view.bags[seat])


def _against_greed(view: OthelloView, move: Placement, names: Names) -> str:
    """Says why not the placement that takes most, if the reply to it is the reason."""
    tile, swings = _drawn(view), view.swings()
    greedy, rival = max(swings, key=lambda each: sum(swings[each])), opponent(tile.owner)
    if sum(swings[greedy]) <= sum(view.swing(tile, move)):
        return ""
    worse, better = (round(_usual_reply(view.after(tile, each), rival)) for each in (greedy, move))
    if worse <= better:
        return ""
    return tr(
        "{cell} gains more now. But {name}'s best reply would then lower your score by about {worse}, not {better}.",
        cell=greedy.cell,
        name=names[rival],
        worse=worse,
        better=better,
    )


def _usual_reply(view: OthelloView, seat: Seat) -> float:
    """The most points that the seat can convert, on average over its bag."""
    bag = view.bags[seat]
    most = {n: max(loss for _, loss in view.having_drawn(seat, n).swings().values()) for n in set(bag)}
    return fmean(most[number] for number in bag) if bag else 0


def _outlook(view: OthelloView, after: OthelloView, seat: Seat, cell: Cell, names: Names) -> str:
    rival = opponent(seat)
    mine_before, mine = ({at for at, tile in each.board.tiles.items() if tile.owner == seat} for each in (view, after))
    if _can_convert(view, rival, mine_before) and not _can_convert(after, rival, mine):
        return tr("{name} could have won next turn by converting all your tiles, and now cannot.", name=names[rival])
    if not _can_convert(after, rival, {cell}):
        return tr("No tile in {name}'s bag can convert {cell} next turn.", name=names[rival], cell=cell)
    return tr(
        "{name}'s best reply lowers your score by about {theirs}. Your next move could lower theirs by about {yours}.",
        name=names[rival],
        theirs=round(_usual_reply(after, rival)),
        yours=round(_usual_reply(after, seat)),
    )


def _can_convert(view: OthelloView, seat: Seat, wanted: set[Cell]) -> bool:
    """Whether any tile in the seat's bag could convert all these cells in one move."""
    placements = (view.having_drawn(seat, number).converting() for number in set(view.bags[seat]))
    return any(wanted.issubset(chain(*lines.values())) for each in placements for lines in each.values())


COACH = OthelloCoach()
