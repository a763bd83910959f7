"""`/learn`: each game's lesson, played privately on that game's own screens."""

from cogs.common.learn.cog import setup

__all__ = ["setup"]
