"""An event's standings and results as a CSV file. Like a record, it is in English."""

import csv
from io import StringIO

from bot.ui.screen import Download
from bot.ui.text import spreadsheet_text
from cogs.common.events.standings import standings
from data.events import Event

COLUMNS = ["place", "name", "points", "wins", "draws", "losses", "byes", "buchholz", "sonneborn_berger"]


def results_file(event: Event) -> Download:
    """One row for each entrant, with a column for each round. Opponents are given by their seeds."""
    played: dict[tuple[int, int], str] = {}
    for pairing in event.pairings:
        for seat, number in enumerate(pairing.entrants):
            others = " ".join(f"#{event.entrants[other].seed}" for other in pairing.entrants if other != number)
            result = pairing.results[seat] if pairing.results else "playing"
            played[number, pairing.round] = "bye" if pairing.is_bye else f"{result} v {others}"
    rounds = range(1, event.round + 1)
    writer = csv.writer(text := StringIO())
    writer.writerow([*COLUMNS, "seed", *(f"round_{number}" for number in rounds)])
    for standing in standings(event):
        entrant = event.entrants[standing.entrant]
        figures = [f"{getattr(standing, column):g}" for column in COLUMNS[2:]]
        games = [played.get((entrant.number, number), "") for number in rounds]
        writer.writerow([standing.place, spreadsheet_text(entrant.name), *figures, entrant.seed, *games])
    return Download("results.csv", text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8.
