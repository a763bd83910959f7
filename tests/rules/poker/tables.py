TABLES = [
    (2, {}),
    (2, {"shared_mana": True}),
    (2, {"life": 1000, "pair_divisor": 20, "strong_divisor": 20, "drain_divisor": 1}),
    (2, {"life": 300, "casting": "winner", "ties": "category"}),
]
