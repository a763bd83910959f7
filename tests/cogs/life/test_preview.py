"""What the preview says would follow a move is what the rules then do."""

from random import Random

import pytest

from cogs.life.preview import preview
from rules.core.grid import Cell
from rules.life.bits import bit
from rules.life.board import Board
from rules.life.moves import read_move
from tests.cogs.tapping import scene_of
from tests.rules.playing import Played

THREE = ("Ann", "Bob", "Cy")


def previewed(played, text):
    view = played.view(played.waiting[0])
    return preview(scene_of(view, played.names), view.after(read_move(text, played.names)))


def with_a_lone_piece_for_bob(players):
    played = Played("life", players=players, grace=False)
    ann, _, *others = played.game.board.pieces
    played.game.board = Board(9, (ann, bit(Cell(9, 1)), *others))
    return played


def test_a_pass_in_the_last_turn_ends_the_game_whatever_others_did():
    assert "This ends the game, and **you lose**." in previewed(Played("life", "Ann: b4", turns=1), "pass")


def test_nothing_is_in_danger_after_the_last_move():
    played = Played("life", "Ann: pass", turns=1)
    assert previewed(played, "h6").splitlines()[1:] == ["⚠️ This ends the game, and **you win**."]


def test_a_player_after_the_next_is_a_danger_while_the_next_may_not_destroy():
    assert "your g6 or g7 could be destroyed" in previewed(Played("life", "Ann: pass", players=THREE), "h6")


def test_a_tie_of_all_is_a_draw_and_a_tie_of_some_is_a_shared_win():
    assert "**it is a draw**" in previewed(Played("life", players=THREE), "pass")
    assert "**you share the win**" in previewed(Played("life", "Ann: b4", "Bob: h6", "Cy: pass", players=THREE), "pass")


def test_putting_a_rival_out_is_foreseen():
    goes_on = previewed(with_a_lone_piece_for_bob(THREE), "destroy i1")
    assert "That is Bob's last piece, so they would be out." in goes_on
    assert "ends the game" not in goes_on
    assert "**you win**" in previewed(with_a_lone_piece_for_bob(THREE[:2]), "destroy i1")


def test_the_cost_in_lives_is_foreseen():
    assert "This would leave you with 1 life." in previewed(Played("life", lives=2), "b3-a2")
    assert "💔" not in previewed(Played("life", lives=2), "b4")
    last = previewed(Played("life", lives=1), "pass")
    assert "This costs your last life." in last
    assert "This ends the game, and **you lose**." in last
    assert "game" not in previewed(Played("life", players=THREE, lives=1), "pass")


@pytest.mark.parametrize("rules", [{}, {"lives": 3, "peace": 2}])
@pytest.mark.parametrize("players", [THREE[:2], THREE])
@pytest.mark.parametrize("setup", ["auto", "free"])
def test_through_random_games_the_foreseen_turn_is_the_one_that_comes(players, setup, rules):
    for rng in map(Random, range(5)):
        played = Played("life", players=players, setup=setup, turns=9, grace=rng.random() < 0.5, **rules)
        while played.waiting:
            view = played.view(played.waiting[0])
            move = rng.choice(view.destroys() or view.choices()[-3:])
            played.match.play(view.seat, str(move), played.names)
            foreseen, real = view.after(move), played.view()
            assert (foreseen.mover, foreseen.turn, foreseen.out) == (real.mover, real.turn, real.out)
            assert foreseen.destroys() == real.destroys()
            assert (foreseen.board, foreseen.lives) == (real.board, real.lives)
