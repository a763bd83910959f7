"""Lobbies, live tables, clocks and computer seats. Nothing here knows of Discord, or names a game."""
