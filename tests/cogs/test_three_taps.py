"""In Life and Othello any move takes at most three taps, and a usual one two. The tap that makes the move counts."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.ui.scene import PLAY, Press
from bot.ui.screen import Beside, Menu, Row
from cogs.life import choosing
from cogs.life.screens import LifeScreens
from cogs.othello.picture import draw
from cogs.othello.screens import OthelloScreens
from rules.core.catalog import find_computer
from rules.core.grid import Cell, Direction, cells
from rules.life.bits import bit
from rules.life.board import Board
from rules.life.moves import Destroy
from rules.othello.board import Tile
from rules.othello.moves import Placement
from tests.cogs.tapping import scene_of, taps_to_each_move, walk
from tests.rules.playing import Played

LIFE, OTHELLO = LifeScreens(), OthelloScreens()
MIDDLE = Cell(10, 10)


def life_scene(size, share=None, **options):
    """With a `share`, about so much of the board is strewn with pieces."""
    played, rng = Played("life", size=size, grace=False, **options), Random(size)
    view = played.view("Ann")
    if share:
        strewn = rng.sample(cells(size), round(share * size**2))
        view = replace(view, board=Board(size, (sum(map(bit, strewn[::2])), sum(map(bit, strewn[1::2])))))
    return scene_of(view, played.names)


def life_with_a_lone_block():
    """Its four pieces share one button, and have twenty steps: the most that a last screen can need."""
    scene, block = life_scene(19), [Cell(column, row) for column in (6, 7) for row in (6, 7)]
    diagonal = [Cell(along, along) for along in range(1, 20) if not 5 <= along <= 8]
    mine = [*block, *diagonal, Cell(8, 10), Cell(10, 8), Cell(5, 1), Cell(1, 5)]
    return replace(scene, view=replace(scene.view, board=Board(19, (sum(map(bit, mine)), bit(Cell(19, 1))))))


def othello_scene(moves=0, **options):
    """After so many moves at random."""
    played, rng = Played("othello", **options), Random(moves)
    for _ in range(moves):
        view = played.view(played.waiting[0])
        played.match.play(view.seat, f"{rng.choice(view.open_cells())} except all", played.names)
    return scene_of(played.view(played.waiting[0]), played.names)


def othello_with(mine, theirs):
    scene = othello_scene(size=19)
    tiles = dict.fromkeys(mine, Tile(1, 5)) | dict.fromkeys(theirs, Tile(2, 0))
    return replace(scene, view=replace(scene.view, board=replace(scene.view.board, tiles=tiles)))


def othello_with_lines(count):
    ways = list(Direction)[:count]
    return othello_with([MIDDLE.towards(way, 2) for way in ways], map(MIDDLE.towards, ways))


def othello_with_thirty_cells_that_convert():
    columns = range(3, 16)
    return othello_with([Cell(at, 10) for at in columns], [Cell(at, row) for at in columns for row in (9, 11)])


def widest_othello():
    row = [Cell(13 - n // 2 - 1, 49) if n % 2 else Cell(15 + n // 2, 52) for n in range(37)]
    moves = (f"{'Bob' if n % 2 else 'Ann'}: {cell} except all" for n, cell in enumerate(row))
    played = Played("othello", *moves, no_edge=True)
    return scene_of(played.view("Bob"), played.names)


def placements(view):
    """Every open cell, with every choice of its lines."""
    converting = view.converting()
    return {
        str(Placement(cell, frozenset(spared)))
        for cell in view.open_cells()
        for count in range(len(Direction) + 1)
        for spared in combinations(converting.get(cell, ()), count)
    }


def check(screens, scene, legal):
    reached = taps_to_each_move(screens, scene)
    assert reached.keys() == legal
    assert set(reached.values()) <= {2, 3}, "One tap may be a slip, so it never makes a move."


@pytest.mark.parametrize("size", [8, 9, 13, 19])
@pytest.mark.parametrize(("share", "options"), [(None, {}), (0.1, {"lives": 1}), (0.4, {}), (None, {"setup": "free"})])
def test_every_move_in_life(size, share, options, monkeypatch):
    scene = life_scene(size, share, **options)
    routes = choosing.routes_to_moves(scene.view)  # They are the same for each of some hundreds of screens.
    monkeypatch.setattr(choosing, "routes_to_moves", lambda _: routes)
    check(LIFE, scene, set(map(str, scene.view.choices())))


def test_the_fullest_last_screen_in_life():
    scene = life_with_a_lone_block()
    last = LIFE.private(replace(scene, draft="f6–j10 f6–g7"))
    assert sum(len(part.buttons) for part in last if isinstance(part, Row)) == 20
    check(LIFE, scene, set(map(str, scene.view.choices())))


@pytest.mark.parametrize(
    "options", [*({"size": size} for size in range(8, 20)), {"touching": True}, {"no_edge": True}], ids=str
)
def test_every_move_in_othello(options):
    for scene in (othello_scene(0, **options), othello_scene(36, **options)):
        check(OTHELLO, scene, placements(scene.view))


def test_the_hardest_positions_in_othello():
    widest, crowded = widest_othello(), othello_with_thirty_cells_that_convert()
    assert (widest.view.board.area().width, len(crowded.view.converting())) == (41, 30)
    assert draw(widest.view).startswith(b"\x89PNG")
    for scene in (widest, crowded, othello_with_lines(4)):
        check(OTHELLO, scene, placements(scene.view))


def test_othellos_prompts_are_true_of_the_buttons_below_them():
    for parts, _ in walk(OTHELLO, othello_scene(6, size=19)):
        text = " ".join(
            part.text if isinstance(part, Beside) else part for part in parts if isinstance(part, str | Beside)
        )
        buttons = [button for part in parts if isinstance(part, Row) for button in part.buttons if not button.disabled]
        assert "green converts" not in text or any(button.style == "success" for button in buttons)
        assert "Tap to place" not in text or any(f":{PLAY}:" in button.id for button in buttons)


def test_an_area_in_life_is_red_if_it_holds_an_opponents_piece_to_destroy():
    view = life_scene(13, 0.1).view
    theirs = {Destroy(cell) for cell, owner in view.board.owners().items() if owner != view.seat}
    assert {
        route[0].style for route, move in choosing.routes_to_moves(view) if isinstance(move, Destroy) and move in theirs
    } == {"danger"}


def test_five_lines_have_more_choices_than_a_message_has_room_for_so_a_menu_spares_them():
    scene = othello_with_lines(5)
    check(OTHELLO, scene, {move for move in placements(scene.view) if not move.startswith(f"{MIDDLE} except")})
    scene = replace(scene, draft=f"preview-{min(scene.view.converting())} {MIDDLE}")
    (menu,) = [part for part in OTHELLO.private(scene) if isinstance(part, Menu)]
    scene = replace(scene, draft=OTHELLO.pressed(scene, Press(*menu.id.split(":", 4)[3:], ["n", "se"])).text)
    (row,) = [part for part in OTHELLO.private(scene) if isinstance(part, Row)]
    assert row.buttons[0].id.endswith(":play:j10 except n se")


@pytest.mark.parametrize("screens", [LIFE, OTHELLO], ids=["life", "othello"])
@pytest.mark.parametrize("ruleset", ["original", "balanced"])
def test_most_moves_of_a_game_take_two(screens, ruleset):
    key, rng, taps = screens.rules.key, Random(1), []
    played = Played(key, **screens.rules.rulesets.get(ruleset, {}))
    while played.waiting and len(taps) < 20:
        view = played.view(played.waiting[0])
        move = str(find_computer(key).choose("easy", view, rng))
        taps.append(taps_to_each_move(screens, scene_of(view, played.names))[move])
        played.match.play(view.seat, move, played.names)
    assert taps.count(2) > len(taps) / 2, taps
