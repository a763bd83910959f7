"""The real bot on a pretend Discord, shown in a browser. It knows nothing of any game."""
