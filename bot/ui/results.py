"""How a finished game's result is told: who won, why, and with what scores."""

from bot.host.progress import DAY
from bot.host.table import Table
from bot.ui.screens import AnyScreens
from bot.ui.text import ShownNames, lines, small
from data.tables import SeatRow
from rules.core.events import Outcome
from rules.core.game import AGREED_END
from rules.core.i18n import N_, current_language, tr
from rules.core.names import Seat

MOST_SCORES_SHOWN = 25


def emblem(outcome: Outcome) -> str:
    return "🏆" if outcome.winners else "💤" if outcome.is_abandoned else "🤝"


def cause(table: Table, outcome: Outcome) -> str:
    """Says why the game ended, and why its winner won if the scores do not show that."""
    reason = _why_ended_as_it_stood(table) if outcome.reason == AGREED_END else outcome.reason
    return f"{tr(reason)} {table.game.explain_result()}".rstrip()


def scores(screens: AnyScreens, table: Table, outcome: Outcome) -> str:
    """The winners come first, and bystanders last."""
    names, points = ShownNames(table.names), table.game.scores()

    def is_bystander(seat: Seat) -> bool:
        return 0 < table.row.named < seat

    def line(seat: Seat) -> str:
        name = f"**{names[seat]}**"
        player = tr("{name} (bystander)", name=name) if is_bystander(seat) else name
        return f"{player} · {current_language().number(points[seat])}{_rating_change(table.seats[seat - 1])}"

    ranked = sorted(points, key=lambda seat: (seat not in outcome.winners, is_bystander(seat), -points[seat]))
    return lines(small(tr(screens.score_name)) if ranked else "", *map(line, ranked[:MOST_SCORES_SHOWN]))


def _why_ended_as_it_stood(table: Table) -> str:
    """The record has the same entry whether people ended the game or the host did."""
    row, days = table.row, table.game.lifetime_days()
    if days and row.ended_at and row.ended_at >= row.asked_at + days * DAY:
        return N_("The game's time ran out.")
    if row.named and all(seat.level for number, seat in enumerate(table.players, 1) if number not in table.game.out):
        return N_("Only computers were left, so the game ended as it stood.")
    return AGREED_END


def _rating_change(seat: SeatRow) -> str:
    if seat.rating_before is None or seat.rating_after is None:
        return ""
    change = f"{seat.rating_after - seat.rating_before:+}".replace("-", "−")
    return " · " + tr("rating {rating} ({change})", rating=str(seat.rating_after).replace("-", "−"), change=change)
