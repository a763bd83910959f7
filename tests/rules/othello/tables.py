TABLES = [
    (2, {}),
    (2, {"size": 8, "theme": "sheep", "extras": True}),
    (2, {"size": 13, "theme": "undead", "extras": True}),
    (2, {"touching": True, "head_start": 6}),
    (2, {"theme": "sheep", "sets": True, "counting": True, "no_edge": True}),
]
