"""The board, and each player's own copy of it with the controls."""

from bot.ui.cells import picked
from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Parts
from bot.ui.screens import Screens
from bot.ui.text import lines, quoted, small
from cogs.life.choosing import choosing
from cogs.life.guide import GUIDE
from cogs.life.lesson import LESSON
from cogs.life.picture import STONE_EMOJI, move_in_words, picture_with_legend
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import Seat
from rules.life.game import Life
from rules.life.moves import read_move
from rules.life.view import LifeView


class LifeScreens(Screens[LifeView]):
    """This draws the screens of Life, Sorta."""

    rules = Life
    emoji = "🌱"
    colour = 0x7CB342
    blurb = N_("Conway's Life, one piece at a time. Grow your colony and pick off theirs.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 20, 2, "2"
    typed_example = "d3-e4"
    score_name = N_("Pieces")

    def board(self, scene: Scene[LifeView]) -> Parts:
        return [*picture_with_legend(scene.view), _standing(scene)]

    def private(self, scene: Scene[LifeView]) -> Parts:
        if scene.is_my_move:
            return choosing(scene, _counts(scene))
        standing = lines(_standing(scene), "" if scene.is_over else quoted(self.news(scene)))
        return [*picture_with_legend(scene.view), standing]

    def news(self, scene: Scene[LifeView]) -> str:
        """Everybody's last move."""
        return scene.tell(*(event for events in scene.happenings[-len(scene.names) :] for event in events))

    def round_name(self, scene: Scene[LifeView]) -> str:
        return tr("Turn {number}", number=scene.view.turn) if scene.view.turn else tr("Setting up")

    def describe(self, scene: Scene[LifeView], move: str) -> str:
        return move_in_words(read_move(move))

    def pressed(self, scene: Scene[LifeView], press: Press) -> Response:
        return picked(scene, press)


def _counts(scene: Scene[LifeView]) -> str:
    """One short line, which leaves room for the buttons."""
    view, counts = scene.view, []
    for seat, pieces in view.board.counts().items():
        count = f"{STONE_EMOJI[seat]} {pieces}" + (f" ❤️{view.lives[seat]}" if view.lives else "")
        counts.append(tr("{score} (you)", score=count) if seat == scene.seat else count)
    return small(" · ".join(counts))


def _standing(scene: Scene[LifeView]) -> str:
    players = (_player(scene, seat, count) for seat, count in scene.view.board.counts().items())
    if scene.is_over:
        return lines(*players, quoted(scene.tell(scene.view.last)) if scene.view.last else "")
    return lines(*players, small(_stage(scene.view)))


def _player(scene: Scene[LifeView], seat: Seat, count: int) -> str:
    facts = [f"{STONE_EMOJI[seat]} {scene.player(seat)}"]
    if seat in scene.out:
        facts.append(pgettext("no longer in the game", "out"))
    else:
        facts.append(ngettext("{n} piece", "{n} pieces", count))
        facts += [f"❤️ {scene.view.lives[seat]}"] if scene.view.lives else []
    return " · ".join(facts)


def _stage(view: LifeView) -> str:
    if not view.turn:
        return tr("Each player sets up a T of four pieces, best away from the edge.")
    notes = [tr("Turn {turn} of {turns}", turn=view.turn, turns=view.options.turns)]
    if view.in_grace:
        notes.append(tr("no destroying yet"))
    if view.pass_ends_game:
        notes.append(tr("one more pass ends the game"))
    if view.lives:
        notes.append(tr("moving or passing costs a life"))
    return " · ".join(notes)
