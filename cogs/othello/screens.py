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
from cogs.othello.picture import picture
from cogs.othello.wording import WORDS, worth
from rules.core.words import counted
from rules.othello.game import Othello
from rules.othello.options import TILE_NAMES
from rules.othello.view import OthelloView

TILE_EMOJI = {1: "🟠", 2: "🟣"}


class OthelloScreens(Screens[OthelloView]):
    rules = Othello
    emoji = "⭐"
    colour = 0x3B9EE5
    blurb = "Othello with numbered tiles: bracket a line with more, or with a pair. Stars, zombies or sheep."
    guide = GUIDE
    typed_example = "g5"

    def board(self, scene: Scene[OthelloView]) -> Parts:
        words, extras = WORDS[scene.view.options.theme], scene.view.options.extras
        return [small(lines(words.aim, words.extras if extras else "")), picture(scene.view), _standing(scene)]

    def private(self, scene: Scene[OthelloView]) -> Parts:
        standing = lines(_standing(scene), "" if scene.is_over else quoted(self.news(scene)))
        if scene.is_my_move and scene.view.drawn:
            return choosing(scene, scene.view.drawn, standing)
        return [picture(scene.view), standing]

    def pressed(self, scene: Scene[OthelloView], press: Press) -> Response:
        return picked(scene, press)

    def suggestions(self, scene: Scene[OthelloView]) -> Sequence[str]:
        if not (scene.is_my_move and (tile := scene.view.drawn)):
            return []
        return [str(cell) for cell in dict.fromkeys([*best_first(scene.view, tile), *scene.view.board.empty()])]


def _standing(scene: Scene[OthelloView]) -> str:
    view, names, theme = scene.view, scene.names, scene.view.options.theme
    players = [
        f"{TILE_EMOJI[seat]}{'▼' if points_down(theme, seat) else '▲'} {scene.player(seat)}"
        f" · {worth(view.options, score)}"
        for seat, score in view.scores().items()
    ]
    if scene.is_over or not (tile := view.drawn):
        return lines(*players, quoted(scene.tell(view.last)) if view.last else "")
    drawer, to_come = "You" if tile.owner == scene.seat else names[tile.owner], len(view.bags[tile.owner])
    return lines(
        *players,
        f"{drawer} drew **{TILE_NAMES[theme][tile.number]}**"
        + (f" · {counted(to_come, 'tile')} left" if to_come else " · the last tile"),
    )
