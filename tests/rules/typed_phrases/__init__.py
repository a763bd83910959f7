"""For each language, what people type in each game: `READ` as a move, or `REFUSED` with a reason."""
