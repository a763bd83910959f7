"""The reason for a move, as hints and reviews both give it."""

from bot.ui.scene import Scene
from rules.core.coach import find_coach
from rules.core.game import View
from rules.core.i18n import tr


def reason(key: str, scene: Scene[View], move: object) -> str:
    """This may search for a moment, so call it off the event loop."""
    if scene.seat and (coach := find_coach(key)):
        return " ".join(coach.reasons(scene.view, scene.seat, move, scene.names))
    return tr("The hard computer would play this, knowing only what you know.")
