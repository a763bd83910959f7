"""A finished table, move by move or as a GIF, through its game's own board."""

from itertools import islice

from bot.art.animation import frames_kept, gif
from bot.host.archive import Archived
from bot.host.table import Table
from bot.ui.frames import review_button
from bot.ui.rulesets import rules_note
from bot.ui.scene import Scene
from bot.ui.screen import Button, Divider, Part, Parts, Picture, Row, Screen, Style, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import clipped, lines, quoted, small
from rules.core.game import View
from rules.core.i18n import ngettext, pgettext, tr
from rules.core.match import RESIGN, TIMEOUT
from rules.core.refusals import Illegal

LONGEST_TELLING = 1500


def step_screen(screens: AnyScreens, archived: Archived, wanted: int, back: str, reader: int = 0) -> Screen:
    """The position after this many moves. `back` is the id of the list that it was opened from."""
    last = len(archived.entries)
    step = max(0, min(wanted, last))
    table = next(islice(archived.positions(), step, None))
    board = _board(screens, table)

    def go(label: str, to: int, style: Style = "secondary") -> Button:
        return Button(label, control_id("step", table.id, to, back), style, disabled=max(0, min(to, last)) == step)

    if step:
        place = tr("Move {step} of {last}", step=step, last=last)
    else:
        # Translators: the first position of a replay. {n} counts the moves.
        place = ngettext("The start, with {n} to come", "The start, with {n} to come", last)
    extras = [Button(pgettext("the file of a game's moves", "Record"), control_id("record", table.id))]
    if any(isinstance(part, Picture) for part in board):
        extras.append(Button("GIF", control_id("gif", table.id)))
    if 0 < table.seats_by_user.get(reader, 0) <= table.row.named:
        extras += review_button(table)
    parts = [
        lines(
            f"### {screens.heading}",
            rules_note(table),
            small(place),
        ),
        *board,
        clipped(_telling(screens, table), LONGEST_TELLING),
        Row(
            [
                go(pgettext("move of a replay", "Previous"), step - 1, "primary"),
                go(pgettext("move of a replay", "Next"), step + 1, "primary"),
            ]
        ),
        Row(
            [
                go(pgettext("move of a replay", "First"), 0),
                go(pgettext("move of a replay", "Last"), last),
                Button(tr("Go to…"), control_id("step-form", table.id, last, back)),
            ]
        ),
        Row([*extras, Button(tr("Back"), back)] if back else extras),
    ]
    return Screen(parts, screens.colour)


def animation(screens: AnyScreens, archived: Archived) -> bytes:
    kept = frames_kept(len(archived.entries) + 1)
    boards = (_board(screens, table) for step, table in enumerate(archived.positions()) if step in kept)
    shown = (next((part for part in board if isinstance(part, Picture)), None) for board in boards)
    if not (pictures := [picture.draw() for picture in shown if picture]):
        raise Illegal(tr("This game has no picture to animate."))
    return gif(pictures)


def _board(screens: AnyScreens, table: Table) -> list[Part]:
    return without_controls(screens.board(Scene.of(table, None)))


def without_controls(parts: Parts) -> list[Part]:
    """The text beside a button is about that button, so it goes too."""
    return [part for part in parts if isinstance(part, str | Picture | Divider)]


def _telling(screens: AnyScreens, table: Table) -> str:
    scene: Scene[View] = Scene.of(table, None)
    (seat, text), events = table.match.steps[-1]
    move = text if table.rules.conversational else text.removeprefix(TIMEOUT)
    said = (
        f"**{scene.names[seat]}**: {screens.describe(Scene.of(table, seat), move)}" if seat and move != RESIGN else ""
    )
    return lines(said, quoted(scene.tell(*events)))
