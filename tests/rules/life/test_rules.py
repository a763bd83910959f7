from random import Random

import pytest

from rules.core.grid import Cell, cells
from rules.core.refusals import Refusal
from rules.life.bits import bit, cells_in, crowding, whole_board
from rules.life.moves import Destroy, Pass, Place, Step, read_move
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Joe")
FOUR = (*THREE, "Sue")
THERE_AND_BACK = ("Ann: b3-a3", "Bob: h7-i7", "Ann: a3-b3", "Bob: i7-h7")
BACK_TO_BACK = ("Ann: t c3 n", "Bob: t c2 s")


def pieces(played, seat):
    return " ".join(str(cell) for cell, owner in played.view().board.owners().items() if owner == seat)


def test_each_seat_has_the_first_t_turned():
    played = Played("life", players=FOUR)
    assert [pieces(played, seat) for seat in (1, 2, 3, 4)] == [
        "b3 c3 c4 d3",
        "f7 g6 g7 h7",
        "c6 c7 c8 d7",
        "f3 g2 g3 g4",
    ]
    assert pieces(Played("life", size=19), 1) == "g8 h8 h9 i8"


def test_the_checkers_board_is_for_two():
    assert Played("life", size=8).scores == {"Ann": 4, "Bob": 4}
    assert "two players" in refusal("life", players=THREE, size=8)


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("G5", "place g5"),
        ("g 5", "place g5"),
        ("Place 5g", "place g5"),
        ("d4-e5", "move d4 e5"),
        ("d4e5", "move d4 e5"),
        ("move d 4 to e 5", "move d4 e5"),
        ("4d → 5e", "move d4 e5"),
        ("x d4", "destroy d4"),
        ("d d4", "destroy d4"),
        ("d 4", "place d4"),
        ("T C3 north", "t c3 n"),
        (" PASS! ", "pass"),
    ],
)
def test_moves_may_be_typed_in_many_ways(text, stored):
    assert str(read_move(text)) == stored


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place b2", "b2 has 2 neighbours; a new piece needs exactly three."),
        ("place c3", "c3 is taken."),
        ("place j1", "j1 is off the board, which runs from a1 to i9."),
        ("destroy a0", "a0 is off the board"),
        ("destroy a1", "There is no piece on a1."),
        ("destroy c3", "c3 has 3 neighbours, so it is safe"),
        ("destroy b3", "b3 has 2 neighbours, so it is safe"),
        ("g6-g5", "The piece on g6 belongs to Bob"),
        ("a1-a2", "There is no piece on a1."),
        ("c4-c6", "c6 is not next to c4"),
        ("c4-c4", "c4 is not next to c4"),
        ("c4-c3", "c3 is taken."),
        ("t e5 n", "already set up"),
        ("t e5 ne", "n, e, s or w"),
        ("move c4", "I cannot read “move c4”"),
        ("place c²", "I cannot read"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert reason in refusal("life", f"Ann: {move}", grace=False)


def test_players_take_turns():
    assert "waiting for Ann" in refusal("life", "Bob: pass")


def test_a_new_piece_belongs_to_the_majority_even_an_opponent():
    played = Played("life", "Ann: place c2", "Bob: pass", "Ann: place g8")
    assert played.scores == {"Ann": 5, "Bob": 5}
    assert played.events[-1].tell(played.names) == "Ann placed a piece on g8 for Bob."


def test_three_different_owners_make_no_piece():
    tees = ("Ann: t b5 n", "Bob: t f5 n", "Joe: t d2 n")
    assert "three different owners" in refusal("life", *tees, "Ann: place d4", players=THREE, setup="free")
    assert Place(Cell(4, 4)) not in Played("life", *tees, players=THREE, setup="free").view("Ann").choices()


def test_lonely_and_crowded_pieces_can_be_destroyed_by_anyone():
    assert Played("life", "Ann: c2", "Bob: destroy c3").scores == {"Ann": 4, "Bob": 4}
    assert Played("life", "Ann: b3-a2", "Bob: pass", "Ann: destroy a2").scores == {"Ann": 3, "Bob": 4}


def test_the_board_does_not_wrap():
    assert "0 neighbours" in refusal("life", "Ann: t a5 e", "Bob: t e5 n", "Ann: place i5", setup="free")


def test_grace_covers_seat_one_of_two_and_everyone_of_more():
    assert "first turn" in refusal("life", *BACK_TO_BACK, "Ann: destroy c2", setup="free")
    assert Played("life", *BACK_TO_BACK, "Ann: pass", "Bob: destroy c3", setup="free").scores["Ann"] == 3
    assert Played("life", *BACK_TO_BACK, "Ann: destroy c2", setup="free", grace=False).scores["Bob"] == 3
    assert "first turn" in refusal("life", "Ann: c2", "Bob: destroy c3", players=THREE)
    assert "first turn" in refusal("life", "Ann: c2", "Joe: resign", "Bob: destroy c3", players=THREE)


def test_no_move_but_a_pass_may_bring_back_a_position():
    assert "earlier position" in refusal("life", *THERE_AND_BACK)
    assert Played("life", *THERE_AND_BACK, repeats=True).waiting == ["Ann"]
    passing_back = ("Ann: b3-a3", "Bob: pass", "Ann: a3-b3", "Bob: pass")
    assert Played("life", *passing_back).waiting == ["Ann"]
    assert "earlier position" in refusal("life", *passing_back, "Ann: b3-a3")


def test_a_vote_to_ban_repeats_covers_positions_from_before_it():
    moves = (*THERE_AND_BACK[:3], "set repeats false", THERE_AND_BACK[3])
    assert "earlier position" in refusal("life", *moves, repeats=True)


@pytest.mark.parametrize("option", ["size 13", "setup free"])
def test_no_vote_changes_the_set_up(option):
    assert "cannot change" in refusal("life", f"set {option}")


def test_a_player_with_no_pieces_is_out_and_the_last_with_pieces_wins():
    table = {"setup": "free", "grace": False}
    wiping = ("Ann: x b2", "Bob: x d2", "Ann: x c2", "Bob: x c1")
    assert Played("life", *BACK_TO_BACK, *wiping, **table).winners == ["Ann"]
    wiping = ("Ann: x b2", "Bob: x d2", "Joe: x c2", "Ann: x c1")
    played = Played("life", *BACK_TO_BACK, "Joe: t g7 n", *wiping, players=THREE, **table)
    assert (played.waiting, played.events[-1].tell(played.names)) == (["Joe"], "Bob has no pieces left, and is out.")


def test_a_run_of_passes_ends_the_game_by_score():
    assert Played("life", "Ann: pass", "Bob: pass").winners == []
    assert Played("life", "Ann: pass", "Bob: g8", "Ann: pass").view().pass_ends_game
    assert Played("life", "Ann: pass", "Bob: g8", "Ann: pass", "Bob: pass").winners == ["Bob"]


def test_the_game_ends_when_the_next_player_has_had_every_turn():
    assert Played("life", "Ann: c2", turns=1).waiting == ["Bob"]
    assert Played("life", "Ann: c2", "Bob: pass", turns=1).winners == ["Ann"]
    assert Played("life", "Ann: c2", "Bob: pass", "Joe: resign", players=THREE, turns=1).winners == ["Ann"]


def test_resigning_takes_the_pieces_and_keeps_a_run_of_passes():
    played = Played("life", "Ann: pass", "Bob: pass", "Joe: resign", players=THREE)
    assert (played.winners, played.scores["Joe"]) == (["Ann", "Bob"], 0)


def test_resigning_out_of_turn_starts_no_turn():
    before = Played("life", players=THREE).game.decision
    assert Played("life", "Joe: resign", players=THREE).game.decision == before
    assert Played("life", "Joe: resign", *THERE_AND_BACK, players=THREE).waiting == ["Ann"]


@pytest.mark.parametrize(
    ("move", "reason"), [("t a1 n", "hang off"), ("t d4 w", "d3 is taken"), ("t k1 n", "off the"), ("pass", "T first")]
)
def test_a_t_needs_four_empty_cells(move, reason):
    assert reason in refusal("life", "Ann: t c3 n", f"Bob: {move}", setup="free")


def test_set_up_goes_on_without_a_resigner():
    played = Played("life", "Ann: resign", "Bob: t c3 e", "Joe: t g7 w", players=THREE, setup="free")
    assert (pieces(played, 2), played.waiting, played.view().turn) == ("c2 c3 c4 d3", ["Bob"], 1)


def test_the_default_move_is_a_pass_or_a_t_away_from_the_edge():
    assert Played("life").game.default_move(1) == Pass()
    played = Played("life", players=FOUR, setup="free")
    for seat in (1, 2, 3, 4):
        played.match.time_out(seat)
    assert all(1 < along < 9 for cell in played.view().board.owners() for along in cell)


def test_neighbours_are_counted_as_they_would_be_one_by_one():
    rng = Random(1)
    for size in (8, 19):
        taken = rng.sample(cells(size), size * size // 3)
        counted = [cells_in(bits & whole_board(size)) for bits in crowding(sum(map(bit, taken)))]
        assert counted == [[cell for cell in cells(size) if sum(map(cell.touches, taken)) >= n] for n in (2, 3, 4)]


def test_the_moves_offered_are_all_that_are_legal():
    played, rng = Played("life", players=THREE), Random(2)
    every = [kind(cell) for cell in cells(9) for kind in (Place, Destroy)]
    every += [Step(cell, to) for cell in cells(9) for to in cells(9) if cell.touches(to)]
    for _ in range(12):
        (seat,) = played.game.waiting()
        offered = played.game.view(seat).choices()
        for move in set(every) - set(offered):
            with pytest.raises(Refusal):
                played.game.play(seat, move)
        played.game.play(seat, rng.choice(offered[:-1]))
