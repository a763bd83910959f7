"""The rules of every game: no Discord, no I/O and no clock."""
