"""A position that one person plays privately on a game's own screens, with no table."""

from dataclasses import dataclass

from bot.ui.scene import Scene
from bot.ui.screen import control_id
from bot.ui.text import ShownNames
from rules.core.game import View
from rules.core.match import Match
from rules.core.names import Names, Seat


@dataclass(frozen=True, slots=True, kw_only=True)
class PracticeScene(Scene[View]):
    """This is a scene whose controls lead to a handler of its maker's choice, and not to a table."""

    control: str
    """Begins each control's id. The game's action and argument follow it."""

    def _id(self, action: str, argument: object) -> str:
        return control_id(self.control, action, argument)


def practice_scene(match: Match, seat: Seat, names: Names, control: str, draft: str = "") -> Scene[View]:
    game = match.game
    return PracticeScene(
        control=control,
        table_id=0,
        decision=game.decision,
        view=game.view(seat),
        names=ShownNames(names, seat),
        seat=seat,
        waiting=game.waiting(),
        out=frozenset(game.out),
        is_over=bool(game.outcome),
        draft=draft,
        asked=game.asked,
        asked_at=0,
        deadline=None,
        happenings=[played.events for played in match.steps if played.events],
    )
