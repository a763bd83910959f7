"""The board, and each player's own copy of it with the controls."""

from collections.abc import Sequence

from bot.ui.cells import picked
from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Parts
from bot.ui.screens import Screens
from bot.ui.text import lines, quoted, small
from cogs.othello.art import points_down
from cogs.othello.choosing import best_first, choosing
from cogs.othello.guide import GUIDE
from cogs.othello.lesson import LESSON
from cogs.othello.picture import picture
from cogs.othello.wording import itemised, rules_in_play, worth
from rules.core.grid import Direction
from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Seat
from rules.core.words import listed
from rules.othello.flocks import points_for
from rules.othello.game import Othello
from rules.othello.moves import read_placement
from rules.othello.view import OthelloView, tile_name

TILE_EMOJI = {1: "🟠", 2: "🟣"}


class OthelloScreens(Screens[OthelloView]):
    """This draws the screens of Number-Othello."""

    rules = Othello
    emoji = "⭐"
    colour = 0x3B9EE5
    blurb = N_("Othello with numbered tiles: trap a line between two of yours to take it. Stars, zombies or sheep.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 15, 2, "2"
    typed_example = "g5"

    def board(self, scene: Scene[OthelloView]) -> Parts:
        return [small(lines(*rules_in_play(scene.view.options))), picture(scene.view), _standing(scene)]

    def private(self, scene: Scene[OthelloView]) -> Parts:
        if scene.is_my_move and scene.view.drawn:
            return choosing(scene, scene.view.drawn, _scores(scene))
        return [picture(scene.view), lines(_standing(scene), "" if scene.is_over else quoted(self.news(scene)))]

    def pressed(self, scene: Scene[OthelloView], press: Press) -> Response:
        return picked(scene, press)

    def describe(self, scene: Scene[OthelloView], move: str) -> str:
        placement = read_placement(move)
        if not (spared := listed(way.label for way in Direction if way in placement.spared)):
            return move
        # Translators: a placement that leaves the lines in these directions unconverted.
        return tr("{cell} except {directions}", cell=placement.cell, directions=spared)

    def suggestions(self, scene: Scene[OthelloView]) -> Sequence[str]:
        if not (scene.is_my_move and (tile := scene.view.drawn)):
            return []
        return [str(cell) for cell in dict.fromkeys([*best_first(scene.view, tile), *scene.view.open_cells()])]


def _scores(scene: Scene[OthelloView]) -> str:
    """One short line, which leaves room for the buttons."""
    scores = {seat: f"{_emblem(scene.view, seat)} {score}" for seat, score in scene.view.scores().items()}
    return " · ".join(tr("{score} (you)", score=s) if seat == scene.seat else s for seat, s in scores.items())


def _emblem(view: OthelloView, seat: Seat) -> str:
    return TILE_EMOJI[seat] + ("▼" if points_down(view.options.theme, seat) else "▲")


def _standing(scene: Scene[OthelloView]) -> str:
    view, names, theme = scene.view, scene.names, scene.view.options.theme
    players = [
        f"{_emblem(view, seat)} {scene.player(seat)} · {worth(view.options, score)}"
        for seat, score in view.scores().items()
    ]
    if view.options.head_start and any(view.board.holding(1)):
        # Translators: follows seat 1's score, which includes these points.
        players[0] += " · " + tr("with a head start of {points}", points=view.options.head_start)
    if view.options.sets:
        parts = (itemised(points_for(view.board.flocks_of(seat))) for seat in view.bags)
        players = [lines(player, small(part) if part else "") for player, part in zip(players, parts, strict=True)]
    if scene.is_over or not (tile := view.drawn):
        return lines(*players, quoted(scene.tell(view.last)) if view.last else "")
    drawn, to_come = tile_name(theme, tile, view.flock), len(view.bags[tile.owner])
    if tile.owner == scene.seat:
        drew = tr("You drew **{tile}**", tile=drawn)
    else:
        drew = tr("{name} drew **{tile}**", name=names[tile.owner], tile=drawn)
    left = ngettext("{n} tile left", "{n} tiles left", to_come) if to_come else tr("the last tile")
    return lines(*players, f"{drew} · {left}")
