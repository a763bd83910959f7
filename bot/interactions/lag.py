"""Measures how much of an interaction's three seconds had gone before it arrived."""

import discord

MINUTES_REMEMBERED = 10
LONGEST_CREDIBLE = 3
"""Seconds. Beyond that, either this machine's clock has jumped or it is too late to hurry."""


class GatewayLag:
    """This tells how late an interaction is, by the time in its id.

    This machine's clock may be wrong by any amount. So an interaction's apparent age is compared with the least
    apparent age of recent ones, which holds the same error.
    """

    def __init__(self) -> None:
        self._least_age_by_minute: dict[int, float] = {}

    def measure(self, interaction_id: int, now: float) -> float:
        """Returns the seconds of lag of an interaction that has just arrived."""
        sent_at, least = discord.utils.snowflake_time(interaction_id).timestamp(), self._least_age_by_minute
        age, minute = now - sent_at, int(sent_at // 60)
        least[minute] = min(age, least.get(minute, age))
        lag = age - min(least.values())
        if len(least) > MINUTES_REMEMBERED:
            del least[next(iter(least))]
        return lag if lag < LONGEST_CREDIBLE else 0
