"""`/learn`: each game's lesson, played privately on that game's own screens."""
