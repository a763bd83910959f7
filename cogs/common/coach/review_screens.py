"""A review's overview, and a page for each costly move."""

from functools import partial
from itertools import islice

from bot.host.archive import Archived
from bot.ui.scene import Scene
from bot.ui.screen import Beside, Button, Parts, Picture, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import lines, small
from cogs.common.coach.chart import chances_chart
from cogs.common.coach.wording import reason
from cogs.common.results.replay import without_controls
from rules.core.coach import percent
from rules.core.game import View
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.review import MOST_MOVES, Judged, Review

MOST_FIGURES_IN_WORDS = 10


def review_screen(screens: AnyScreens, archived: Archived, seat: Seat, review: Review, page: int) -> Screen:
    """Page 1 is the costliest move. Any page that is not a move's is the overview."""
    if 0 < page <= len(review.mistakes()):
        return Screen(_mistake(screens, archived, seat, review.mistakes()[page - 1]), screens.colour)
    return Screen(_overview(screens, archived, seat, review), screens.colour)


def _overview(screens: AnyScreens, archived: Archived, seat: Seat, review: Review) -> Parts:
    heading = "### " + tr("{game}: your review", game=screens.heading)
    if not review.moves:
        return [lines(heading, tr("You made no move in this game, so there is nothing to review."))]
    mistakes, luck = review.mistakes(), review.bad_luck()
    steps = {move.step for move in mistakes} | ({luck.move.step} if luck else set())
    scenes: dict[int, Scene[View]] = {
        step: Scene.of(table, seat) for step, table in enumerate(archived.positions(), 1) if step in steps
    }

    def entry(page: int, move: Judged) -> Beside:
        scene = scenes[move.step]
        title = f"🔴 **{page} · {_when(screens, scene, move)}**"
        better = tr("Better: {move}", move=screens.describe(scene, move.better))
        why = Button(tr("Why?"), control_id("review-page", archived.row.id, page))
        return Beside(lines(title, small(f"{_fall(move.before, move.after)} · {better}")), why)

    bad_luck = luck and lines(
        f"🎲 **{_when(screens, scenes[luck.move.step], luck.move)}** · {_fall(luck.move.after, luck.left)}",
        small(tr("Your move was sound. What you could not know went against you.")),
    )
    note = lines(
        tr("The line is your chance of winning, estimated from what you could know then."),
        "" if review.is_whole else tr("Only your last {count} moves were judged.", count=MOST_MOVES),
    )
    return [
        lines(heading, _verdict(review)),
        _chart(review),
        small(note),
        *(entry(page, move) for page, move in enumerate(mistakes, 1)),
        bad_luck,
    ]


def _verdict(review: Review) -> str:
    if review.is_lost_to_luck:
        return tr("**It was just luck.** None of your moves cost much.")
    if review.mistakes():
        return tr("These moves cost you most.")
    return tr("I found no move of yours that cost much.")


def _chart(review: Review) -> Picture:
    sampled = review.moves[:: 1 + len(review.moves) // MOST_FIGURES_IN_WORDS]
    figures = " → ".join(f"{percent(chance)}%" for chance in (*(move.before for move in sampled), review.result))
    alt = tr("Your chance of winning as the game went on: {figures}", figures=figures)
    return Picture(partial(chances_chart, review), alt, alt, "review.png")


def _mistake(screens: AnyScreens, archived: Archived, seat: Seat, move: Judged) -> Parts:
    table = next(islice(archived.positions(), move.step - 1, None))
    scene: Scene[View] = Scene.of(table, seat)
    played, better = (screens.describe(scene, text) for text in (move.played, move.better))
    return [
        f"### {screens.emoji} {_when(screens, scene, move)}",
        *_position(screens, scene),
        lines(
            "🔴 " + tr("You played: {move}.", move=played) + f" ({percent(move.after)}%)",
            "💡 " + tr("Better: {move}", move=better) + f" ({percent(move.before)}%)",
            reason(table.row.game, scene, table.game.parse(seat, move.better, table.names)),
        ),
        Row([Button(tr("Back"), control_id("review-page", table.id, 0))]),
    ]


def _position(screens: AnyScreens, scene: Scene[View]) -> Parts:
    """The board as the player saw it. Where nobody holds a hand, its picture says enough."""
    board = without_controls(screens.board(scene))
    if not screens.deals_hands:
        return _pictures(board) or board
    return board if _pictures(board) else [*board, *_pictures(screens.private(scene))]


def _pictures(parts: Parts) -> list[Picture]:
    return [part for part in parts if isinstance(part, Picture)]


def _when(screens: AnyScreens, scene: Scene[View], move: Judged) -> str:
    return screens.round_name(scene) or tr("Move {number}", number=move.step)


def _fall(before: float, after: float) -> str:
    return f"{percent(before)}% → {percent(after)}%"
