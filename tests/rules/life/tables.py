TABLES = [
    (2, {"turns": 30}),
    (2, {"size": 8, "setup": "free", "repeats": True, "grace": False, "turns": 10}),
    (4, {"size": 13, "turns": 8}),
]
