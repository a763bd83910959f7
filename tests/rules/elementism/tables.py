TABLES = [
    (2, {}),
    (3, {"short_deal": True}),
    (4, {"deck": 40, "rounds": 20}),
    (8, {"deck": 80, "rounds": 4}),
]
