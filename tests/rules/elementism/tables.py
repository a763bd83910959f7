TABLES = [
    (2, {}),
    (4, {"deck": 40, "rounds": 20}),
    (8, {"deck": 80, "rounds": 4}),
]
