"""Checks the miners' proofs by trying every move on the real rules."""

import os
import subprocess
import sys
from copy import copy, deepcopy
from itertools import combinations

import pytest

from rules.core.daily import HARDEST, miners
from rules.core.names import Names
from rules.core.puzzle import Puzzle
from rules.othello.moves import Placement
from tests.puzzles import KODO, LIFE, MONDAY, OTHELLO, mined

LEVELS = [OTHELLO, LIFE, KODO]


def every_move(game):
    (seat,) = game.movers()
    view = game.view(seat)
    if game.key != "othello":
        return view.choices()
    lines = {cell: view.board.lines(view.drawn, cell) for cell in view.open_cells()}
    return [
        Placement(cell, frozenset(spared))
        for cell, ways in lines.items()
        for count in range(len(ways) + 1)
        for spared in combinations(ways, count)
    ]


def after(game, move):
    """A deep copy of the whole game would be too slow."""
    fork = copy(game)
    for name, value in vars(game).items():
        if name in ("bags", "chain", "chance"):
            setattr(fork, name, deepcopy(value))
        elif isinstance(value, list | set | dict):
            setattr(fork, name, value.copy())
    fork.play(*game.movers(), move)
    return fork


def gains(game):
    return [str(move) for move in every_move(game) if after(game, move).last.gains]


def can_win(game, seat):
    if game.outcome:
        return game.outcome.winners == (seat,)
    results = (can_win(after(game, move), seat) for move in every_move(game))
    return any(results) if game.movers() == [seat] else all(results)


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_answer_wins_and_each_refutation_holds(level):
    puzzle = mined(level)
    game, seat = puzzle.position().game, puzzle.seat
    moves = {str(move): after(game, move) for move in every_move(game)}
    assert puzzle.level == level
    assert can_win(moves.pop(puzzle.answer), seat)
    assert moves.keys() == puzzle.refutations.keys()
    for move, position in moves.items():
        if reply := puzzle.refutations[move]:
            position = after(position, position.parse(3 - seat, reply, Names.numbered(2)))
        assert not can_win(position, seat), move
    assert puzzle.position(*puzzle.line).game.outcome.winners == (seat,)


def test_the_answer_is_not_greedy():
    othello, life, kodo = map(mined, (OTHELLO, LIFE, KODO))
    view = othello.position().game.view(othello.seat)
    swings = {str(move): sum(view.swing(view.drawn, move)) for move in every_move(othello.position().game)}
    assert swings[othello.answer] < swings[othello.greedy] == max(swings.values())

    game = life.position().game
    replies = {move: len(gains(after(game, game.parse(life.seat, move, Names.numbered(2))))) for move in gains(game)}
    assert replies.get(life.answer) != replies[life.greedy] == min(replies.values())

    game = kodo.position().game
    replies = {str(move): len(after(game, move).view(None).open) for move in every_move(game)}
    assert replies[kodo.answer] > replies[kodo.greedy] == min(replies.values())


def test_each_day_has_one_game_which_looks_further_ahead_as_the_week_goes_on():
    assert sorted(level for miner in miners().values() for level in miner.depths) == list(range(1, HARDEST + 1))
    for miner in miners().values():
        assert [miner.depths[level] for level in sorted(miner.depths)] == sorted(set(miner.depths.values()))


def test_another_process_mines_the_same_puzzles():
    script = f"""
import datetime
from rules.core.daily import mine
for level in {LEVELS}:
    print(mine({MONDAY!r} + datetime.timedelta(level - 1)).model_dump_json())
"""
    output = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert list(map(Puzzle.model_validate_json, output.splitlines())) == list(map(mined, LEVELS))
