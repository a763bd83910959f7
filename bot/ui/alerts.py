"""The messages that fetch a person. Each names the game and says what to do, and holds no secret."""

from collections.abc import Sequence

from bot.host.table import Table
from bot.ui import frames
from bot.ui.screen import Button, Link, Screen, alert, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import ShownNames, countdown, escaped, lines, link, small
from rules.core.i18n import pgettext, tr
from rules.core.match import MISSES_TO_RESIGN
from rules.core.names import Seat

MOST_WINNERS_NAMED = 3


def for_hand(screens: AnyScreens, table: Table, seat: Seat) -> Screen:
    """What a new hand says until it has been sent, and has become the hand."""
    is_awaited = seat in table.game.waiting()
    text = _your_move(screens, table, [seat]) if is_awaited else tr("{game}: your game is on.", game=screens.heading)
    label = tr(screens.private_label) if screens.private_label else pgettext("open a screen", "Open")
    return alert(text, Button(label, control_id("open", table.id), "primary"))


def your_move(
    screens: AnyScreens,
    table: Table,
    seats: Sequence[Seat],
    board_id: int | None,
    *,
    is_last_call: bool,
    had_no_dm: bool,
) -> Screen:
    text = lines(
        _your_move(screens, table, seats),
        "⏰ " + tr("Your time is nearly up.") if is_last_call else "",
        small(tr("I could not DM you, but this button opens the same screen.")) if had_no_dm else "",
    )
    return alert(text, *_buttons(screens, table, board_id))


def what_happened(
    screens: AnyScreens, table: Table, seat: Seat, board_id: int | None, *, by_dm: bool = False
) -> Screen:
    """For a player who is not awaited: that the game is over, that they are out, or that they missed their clock."""
    game = screens.heading
    if outcome := table.game.outcome:
        names = ShownNames(table.names, seat if by_dm else None)
        verdict = outcome.verdict(names) if len(outcome.winners) <= MOST_WINNERS_NAMED else ""
        text = f"{tr('{game}: the game is over.', game=game)} {verdict}".strip()
    elif seat not in table.game.out:
        text = f"{game}: {_missed_clock(table, [seat])}"
    elif table.match.missed[seat]:
        text = tr("{game}: you are out, as you ran out of time.", game=game)
    else:
        text = tr("{game}: you are out.", game=game)
    if table.row.event_id and (outcome or seat in table.game.out):
        return alert(text, *frames.event_button(table), _link(table, board_id))
    return alert(text, *_buttons(screens, table, board_id))


def invitation(screens: AnyScreens, table: Table, inviter: str, board_id: int | None) -> Screen:
    if table.row.rematch_of:
        text = tr("{name} invites you to a rematch of {game}.", name=escaped(inviter), game=screens.heading)
    else:
        text = tr("{name} invites you to {game}.", name=escaped(inviter), game=screens.heading)
    return alert(text, Button(tr("Join"), control_id("join", table.id), "primary"), _link(table, board_id))


def _your_move(screens: AnyScreens, table: Table, seats: Sequence[Seat]) -> str:
    text = tr("{game}: it is your move, due {when}.", game=screens.heading, when=countdown(table.row.deadline or 0))
    return lines(text, _missed_clock(table, seats))


def _missed_clock(table: Table, seats: Sequence[Seat]) -> str:
    if not (misses := min(table.match.missed[seat] for seat in seats)):
        return ""
    if misses + 1 >= MISSES_TO_RESIGN:
        return tr("You ran out of time, so a move was made for you. If you miss the next one, you are out.")
    return tr("You ran out of time, so a move was made for you.")


def _buttons(screens: AnyScreens, table: Table, board_id: int | None) -> list[Button | Link]:
    links = [] if table.is_in_dm else [_link(table, board_id)]
    return [*(frames.move_button(screens, table.id) if table.is_open else ()), *links]


def _link(table: Table, board_id: int | None) -> Link:
    return Link(tr("Go to the table"), link(table.row.guild_id, table.row.channel_id, board_id))
