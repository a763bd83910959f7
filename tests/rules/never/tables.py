TABLES = [
    (2, {"topic": "books"}),
    (5, {"anonymous": True, "majority": 51, "rounds": 4, "topic": "thoughts"}),
    (25, {"rounds": 1}),
]
