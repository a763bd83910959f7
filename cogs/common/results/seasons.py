"""The pages of `/leaderboard` that count points: those of a period, and past months' champions."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime, timedelta

from babel.dates import format_skeleton

from bot.ui.screen import Button, Choice, Menu, Parts, Row, control_id
from bot.ui.text import escaped, lines, small
from data import seasons
from data.database import Database
from data.seasons import DRAW_POINTS, WIN_POINTS, Score
from data.standings import Rivalry, Standing
from rules.core.i18n import N_, current_language, ngettext, pgettext, tr
from rules.core.words import listed

RATINGS, CHAMPIONS = "ratings", "champions"
PERIODS = {
    RATINGS: N_("Ratings"),
    "week": N_("This week"),
    "month": N_("This month"),
    "year": N_("This year"),
    "all": N_("All time"),
    CHAMPIONS: N_("Past champions"),
}
ON_A_PAGE = 10
MONTHS_ON_A_PAGE = 6
MOST_CHAMPIONS_NAMED = 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def start_of(period: str, moment: datetime) -> datetime:
    """In the moment's own time zone. A week starts on Monday."""
    day = moment.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    starts = {
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
        "all": datetime.fromtimestamp(0, moment.tzinfo),
    }
    return starts[period]


class Seasons:
    """This draws a server's points, at one game or with None at all of them. `now` is in the server's time zone."""

    def __init__(self, database: Database, guild_id: int, game: str | None, now: datetime) -> None:
        self._database, self._guild_id, self._game, self._now = database, guild_id, game, now

    async def table(self, period: str, page: int, user_id: int) -> tuple[Parts, bool]:
        """Returns a page, with this person's own place, and whether there is another."""
        scores = await self._scores(start_of(period, self._now), self._now + timedelta(days=1))
        shown = scores[page * ON_A_PAGE : (page + 1) * ON_A_PAGE]
        entries = [
            lines(await self._placed(score, scores), small(record(score)))
            for score in scores
            if score in shown or score.user_id == user_id
        ]
        how = tr("In rated games, a win scores {win} and a draw {draw}.", win=WIN_POINTS, draw=DRAW_POINTS)
        parts = [lines(*entries) or tr("No rated game has ended in this period."), small(how)]
        return parts, len(scores) > (page + 1) * ON_A_PAGE

    async def this_months_leaders(self, count: int) -> str:
        scores = await self._scores(start_of("month", self._now), self._now + timedelta(days=1))
        return lines(*[await self._placed(score, scores) for score in scores[:count]])

    async def champions(self, page: int) -> tuple[Parts, bool]:
        """Returns a page, and whether there is another. Those who tie share the month."""
        months, entries = [month async for month in self._past_months()], []
        for month in months[page * MONTHS_ON_A_PAGE : (page + 1) * MONTHS_ON_A_PAGE]:
            scores = await self._scores(month, start_of("month", month + timedelta(days=32)))
            best = [score for score in scores[:MOST_CHAMPIONS_NAMED] if score.points == scores[0].points]
            if best:
                names = listed([f"**{await self._name(score)}**" for score in best])
                title = format_skeleton("yMMMM", month, tzinfo=month.tzinfo, locale=current_language().code)
                entries.append(lines(small(title), f"🏆 {names} · {_points(best[0])}"))
        empty = tr("When a month ends, whoever has the most points is its champion. There is none yet.")
        return [lines(*entries) or empty], len(months) > (page + 1) * MONTHS_ON_A_PAGE

    async def _past_months(self) -> AsyncIterator[datetime]:
        """The start of each that had a rated game, newest first."""
        month = start_of("month", self._now)
        while ended_at := await seasons.last_result(self._database, self._guild_id, self._game, month.timestamp()):
            yield (month := start_of("month", datetime.fromtimestamp(int(ended_at), self._now.tzinfo)))

    async def _scores(self, start: datetime, end: datetime) -> list[Score]:
        return await seasons.scores(self._database, self._guild_id, self._game, start.timestamp(), end.timestamp())

    async def _placed(self, score: Score, scores: Sequence[Score]) -> str:
        rank = 1 + sum(other.points > score.points for other in scores)
        return f"{place_mark(rank)} {await self._name(score)} · **{_points(score)}**"

    async def _name(self, score: Score) -> str:
        return escaped(await seasons.name_of(self._database, self._guild_id, score.user_id))


def period_menu(game: str, chosen: str) -> Menu:
    choices = [Choice(tr(name), period, chosen=period == chosen) for period, name in PERIODS.items()]
    return Menu(tr(PERIODS[chosen]), control_id("leaders-period", game), choices)


def paging(page: int, control: str, *arguments: str, has_more: bool) -> Row | None:
    buttons = [
        Button(pgettext("page", "Previous"), control_id(control, page - 1, *arguments), disabled=not page),
        Button(pgettext("page", "Next"), control_id(control, page + 1, *arguments), disabled=not has_more),
    ]
    return Row(buttons) if page or has_more else None


def place_mark(rank: int) -> str:
    return MEDALS.get(rank) or f"`{rank}`"


def _points(score: Score) -> str:
    return ngettext("{n} point", "{n} points", score.points)


def record(tally: Standing | Score | Rivalry) -> str:
    if not tally.drew:
        # Translators: numbers of games. Any of them may be 1, so choose words that suit every number.
        return tr("{won} won, {lost} lost", won=tally.won, lost=tally.lost)
    if not isinstance(tally, Rivalry):
        return tr("{won} won, {lost} lost, {drew} drawn", won=tally.won, lost=tally.lost, drew=tally.drew)
    # Translators: against one rival. “Level” counts the games in which neither beat the other.
    return tr("{won} won, {lost} lost, {drew} level", won=tally.won, lost=tally.lost, drew=tally.drew)
