TABLES = [
    (2, {"turns": 30}),
    (2, {"size": 8, "setup": "free", "repeats": True, "grace": False, "turns": 10}),
    (4, {"size": 13, "turns": 8}),
    (2, {"setup": "free", "peace": 1, "lives": 3}),
    (3, {"peace": 3, "lives": 6}),
]
