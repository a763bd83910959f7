"""Measures the computer players and the games, and writes what it finds into the docs."""
