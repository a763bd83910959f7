"""Measures each game's rule sets against the same targets. A game's own module holds its `BALANCE`."""
