"""The messages that fetch a person. Each names the game and the deed, and holds no secret."""

from collections.abc import Sequence

from bot.host.table import Table
from bot.ui import frames
from bot.ui.screen import Button, Link, Screen, alert, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import ShownNames, countdown, escaped, lines, link, small
from rules.core.match import MISSES_TO_RESIGN
from rules.core.names import Seat

MOST_WINNERS_NAMED = 3


def for_hand(screens: AnyScreens, table: Table, seat: Seat) -> Screen:
    """What a new hand says until it has been sent, and has become the hand."""
    text = _your_move(screens, table, [seat]) if seat in table.game.waiting() else f"{_game(screens)}: your game is on."
    return alert(text, Button(screens.private_label or "Open", control_id("open", table.id), "primary"))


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
        "⏰ Your time is nearly up." if is_last_call else "",
        small("I could not DM you, but this button opens the same screen.") if had_no_dm else "",
    )
    return alert(text, *_buttons(screens, table, board_id))


def what_happened(screens: AnyScreens, table: Table, seat: Seat, board_id: int | None) -> Screen:
    """For a player who is not awaited: that the game is over, that they are out, or that they missed their clock."""
    if outcome := table.game.outcome:
        verdict = outcome.verdict(ShownNames(table.names)) if len(outcome.winners) <= MOST_WINNERS_NAMED else ""
        text = f"{_game(screens)}: the game is over. {verdict}".strip()
    elif seat in table.game.out:
        text = f"{_game(screens)}: you are out{', as you ran out of time' if table.match.missed[seat] else ''}."
    else:
        text = f"{_game(screens)}: {_missed_clock(table, [seat])}"
    return alert(text, *_buttons(screens, table, board_id))


def invitation(screens: AnyScreens, table: Table, inviter: str, board_id: int | None) -> Screen:
    text = f"{escaped(inviter)} invites you to {'a rematch of ' if table.row.rematch_of else ''}{_game(screens)}."
    return alert(text, Button("Join", control_id("join", table.id), "primary"), _link(table, board_id))


def _your_move(screens: AnyScreens, table: Table, seats: Sequence[Seat]) -> str:
    return lines(
        f"{_game(screens)}: it is your move, due {countdown(table.row.deadline or 0)}.", _missed_clock(table, seats)
    )


def _missed_clock(table: Table, seats: Sequence[Seat]) -> str:
    if not (misses := min(table.match.missed[seat] for seat in seats)):
        return ""
    warning = " If you miss the next one, you are out." if misses + 1 >= MISSES_TO_RESIGN else ""
    return f"You ran out of time, so a move was made for you.{warning}"


def _game(screens: AnyScreens) -> str:
    return f"{screens.emoji} {screens.rules.title}"


def _buttons(screens: AnyScreens, table: Table, board_id: int | None) -> list[Button | Link]:
    return [*(frames.move_button(screens, table.id) if table.is_open else ()), _link(table, board_id)]


def _link(table: Table, board_id: int | None) -> Link:
    return Link("Go to the table", link(table.row.guild_id, table.row.channel_id, board_id))
