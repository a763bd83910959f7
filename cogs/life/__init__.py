"""Life, Sorta on Discord."""
