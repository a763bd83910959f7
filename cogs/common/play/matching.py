"""Decides who in a queue should play whom."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.host.progress import DAY, HOUR, MINUTE

ANY_GAME = "any"
QUICK, SLOW = "quick", "slow"
FIRST_REACH, REACH_PER_STEP = 150, 100
"""Rating points between the players of a table."""
STEPS_BEFORE_FEWER = 3
"""After these, a game that is better with more players starts with as few as its rules allow."""
PRESENT_SECONDS = 30
"""Whoever pressed so shortly before a match was found is not asked if they are there."""


class Pace(NamedTuple):
    """This holds a queue's times, in seconds."""

    longest_wait: int
    step: int
    """How often the range of ratings widens."""
    time_to_answer: int


PACES = {QUICK: Pace(HOUR, MINUTE, 2 * MINUTE), SLOW: Pace(3 * DAY, HOUR, DAY)}


class Sizes(NamedTuple):
    """This says how many people the queue seats at one game."""

    fewest: int
    good: int
    most: int


class Seeker(NamedTuple):
    """This is a person who waits for a game."""

    user_id: int
    game: str
    steps_waited: int
    ratings: Mapping[str, int]
    """By game."""
    channel_id: int
    """Where they asked."""
    channels_seen: frozenset[int]
    familiar: frozenset[str] = frozenset()
    """The games that they have played, and those that are easy to learn."""


class Group(NamedTuple):
    """This is the people for one table."""

    game: str
    seekers: list[Seeker]


def groups(seekers: Sequence[Seeker], games: Mapping[str, Sizes]) -> Iterator[Group]:
    """Serves the longest wait first. Of the games that suit a group equally well, the first is played."""
    free = sorted(seekers, key=lambda seeker: -seeker.steps_waited)
    for first in list(free):
        if first not in free:
            continue
        tried = [_around(first, free, game, sizes) for game, sizes in games.items() if first.game in (game, ANY_GAME)]
        if group := max((group for group in tried if _can_start(group, games[group.game])), key=_merit, default=None):
            free = [seeker for seeker in free if seeker not in group.seekers]
            yield group


def meeting_place(seekers: Sequence[Seeker]) -> int | None:
    """Returns a channel in which one of them asked, and which all of them can see."""
    asked_in = (seeker.channel_id for seeker in seekers)
    return next((place for place in asked_in if all(place in seeker.channels_seen for seeker in seekers)), None)


def _around(first: Seeker, free: Sequence[Seeker], game: str, sizes: Sizes) -> Group:
    others = [seeker for seeker in free if seeker is not first and seeker.game in (game, ANY_GAME)]
    chosen = [first]
    for other in sorted(others, key=lambda seeker: abs(seeker.ratings[game] - first.ratings[game])):
        if len(chosen) < sizes.most and _are_near([*chosen, other], game) and meeting_place([*chosen, other]):
            chosen.append(other)
    return Group(game, chosen)


def _are_near(seekers: Sequence[Seeker], game: str) -> bool:
    ratings = [seeker.ratings[game] for seeker in seekers]
    return max(ratings) - min(ratings) <= FIRST_REACH + REACH_PER_STEP * _longest_wait(seekers)


def _can_start(group: Group, sizes: Sizes) -> bool:
    return len(group.seekers) >= (sizes.fewest if _longest_wait(group.seekers) >= STEPS_BEFORE_FEWER else sizes.good)


def _merit(group: Group) -> tuple[int, int, int]:
    """Those who named a game have fewer chances, so they count first."""
    game, seekers = group
    named, at_home = sum(seeker.game == game for seeker in seekers), sum(game in seeker.familiar for seeker in seekers)
    return named, len(seekers), at_home


def _longest_wait(seekers: Sequence[Seeker]) -> int:
    return max(seeker.steps_waited for seeker in seekers)
