"""Finished games: `/history`, replays, `/stats` and `/leaderboard`."""
