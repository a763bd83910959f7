"""Counts a result and rates its players, in the transaction that ends the table, and so exactly once."""

from collections.abc import Collection

from openskill.models import PlackettLuce

from bot.host.change import Change
from data import standings
from data.standings import Standing
from rules.core.game import AnyGame
from rules.core.match import TIMEOUT, Match
from rules.core.names import Seat

FIRST_RATING = 1000
POINTS_PER_MU = 20
SETTLED_AFTER = 5
"""Rated games. Until then a rating is shown as a guess."""

_MODEL = PlackettLuce()


def points(mu: float) -> int:
    """The estimate of skill alone. With its uncertainty taken off, a loss could raise it."""
    return round(FIRST_RATING + POINTS_PER_MU * (mu - _MODEL.mu))


def highest_mu(rating: int) -> float:
    """Returns the upper bound of the skills that `points` shows as this rating."""
    return _MODEL.mu + (rating + 0.5 - FIRST_RATING) / POINTS_PER_MU


async def record_result(change: Change) -> None:
    table = change.table
    is_abandoned = table.game.outcome and table.game.outcome.is_abandoned
    if change.ended_the_game and not (is_abandoned or table.is_in_dm):
        standings.count_result(change.batch, table.row)
        if table.is_rated and not change.unrated and _has_been_played(table.match):
            await _rate(change)


def _has_been_played(match: Match) -> bool:
    """The clock's default moves alone can finish some games before anybody has missed three."""
    return not all(entry.text.startswith(TIMEOUT) for entry in match.entries)


async def _rate(change: Change) -> None:
    table, row = change.table, change.table.row
    users = {seat: player.user_id for seat, player in enumerate(table.players, 1) if player.user_id}
    known = await standings.in_game(change.database, row.guild_id, row.game, list(users.values()))
    before = [known.get(user_id) or Standing(user_id, row.game, "") for user_id in users.values()]
    skills = [_MODEL.rating(standing.mu, standing.sigma) for standing in before]
    earlier = [points(skill.mu) for skill in skills]
    rated = _MODEL.rate([[skill] for skill in skills], ranks=_ranks(table.game, users))
    for seat, standing, was, (skill,) in zip(users, before, earlier, rated, strict=True):
        player = table.seats[seat - 1]
        player.rating_before, player.rating_after = was, points(skill.mu)
        standings.save_skill(change.batch, row.guild_id, standing, skill.mu, skill.sigma)
        standings.save_change(change.batch, row.id, seat, was, player.rating_after)


def _ranks(game: AnyGame, seats: Collection[Seat]) -> list[float]:
    """First the winners, or in a draw all who are still in. Then the rest by score, with those who are out last."""
    first = (game.outcome and game.outcome.winners) or game.still_in()
    scores = game.scores()
    places = [(0, 0) if seat in first else (1 + (seat in game.out), -scores[seat]) for seat in seats]
    return [sorted(places).index(place) for place in places]
