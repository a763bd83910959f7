"""Number-Othello on Discord."""
