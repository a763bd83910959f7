"""I Never on Discord."""
