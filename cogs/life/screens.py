"""The board, and each player's own copy of it with the controls."""

from bot.ui.cells import picked
from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Parts
from bot.ui.screens import Screens
from bot.ui.text import lines, quoted, small
from cogs.life.choosing import choosing
from cogs.life.guide import GUIDE
from cogs.life.picture import STONE_EMOJI, picture
from rules.core.words import counted
from rules.life.game import Life
from rules.life.view import LifeView


class LifeScreens(Screens[LifeView]):
    rules = Life
    emoji = "🌱"
    colour = 0x7CB342
    blurb = "Conway's Life, one piece at a time. Grow your colony and pick off theirs."
    guide = GUIDE
    typed_example = "d3-e4"
    score_name = "Pieces"

    def board(self, scene: Scene[LifeView]) -> Parts:
        return [picture(scene.view), _standing(scene)]

    def private(self, scene: Scene[LifeView]) -> Parts:
        standing = lines(_standing(scene), "" if scene.is_over else quoted(self.news(scene)))
        return choosing(scene, standing) if scene.is_my_move else [picture(scene.view), standing]

    def news(self, scene: Scene[LifeView]) -> str:
        """Everybody's last move."""
        return scene.tell(*(event for events in scene.happenings[-len(scene.names) :] for event in events))

    def round_name(self, scene: Scene[LifeView]) -> str:
        return f"Turn {scene.view.turn}" if scene.view.turn else "Setting up"

    def pressed(self, scene: Scene[LifeView], press: Press) -> Response:
        return picked(scene, press)


def _standing(scene: Scene[LifeView]) -> str:
    players = (
        f"{STONE_EMOJI[seat]} {scene.player(seat)} · " + ("out" if seat in scene.out else counted(count, "piece"))
        for seat, count in scene.view.board.counts().items()
    )
    if scene.is_over:
        return lines(*players, quoted(scene.tell(scene.view.last)) if scene.view.last else "")
    return lines(*players, small(_stage(scene.view)))


def _stage(view: LifeView) -> str:
    if not view.turn:
        return "Each player sets up a T of four pieces, best away from the edge."
    notes = [f"Turn {view.turn} of {view.options.turns:,}"]
    if view.in_grace:
        notes.append("no destroying yet")
    if view.pass_ends_game:
        notes.append("one more pass ends the game")
    return " · ".join(notes)
