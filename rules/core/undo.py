"""Reads the `undo` entries of a record. A record only grows: `undo 2` says that its last two moves no longer count."""

from collections.abc import Iterable

from rules.core.game import Entry

UNDO = "undo"


def undo_entry(moves: int) -> str:
    return f"{UNDO} {moves}"


def moves_undone_by(entry: Entry) -> int:
    """Returns 0 for a stored entry of any other kind."""
    word, _, count = entry.text.partition(" ")
    return int(count) if entry.seat is None and word == UNDO and count.isdecimal() else 0


def still_counting(entries: Iterable[Entry]) -> dict[int, Entry]:
    """Returns the entries that lead straight to the last position, by their numbers. What a table agreed stays."""
    kept: dict[int, Entry] = {}
    moves: list[int] = []
    for number, entry in enumerate(entries, 1):
        if count := moves_undone_by(entry):
            for undone in moves[-count:]:
                del kept[undone]
            del moves[-count:]
        else:
            kept[number] = entry
            if entry.seat:
                moves.append(number)
    return kept
