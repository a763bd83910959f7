"""Battle Poker on Discord."""
