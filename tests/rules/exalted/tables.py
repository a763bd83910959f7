WEAKEST = {"intelligence": 1, "go": 1, "willpower": 1, "essence": 1, "handicap": 9}
STRONGEST = {"intelligence": 10, "go": 10, "willpower": 10, "essence": 10, "midgame": 3, "motes": 100}

TABLES = [
    (2, {}),
    (2, {"charms": False}),
    (2, {"sheets": {"1": WEAKEST, "2": STRONGEST}}),
    (2, {"sheets": {"1": {"charms": ["weight", "incite", "twin"], "motes": 40}}}),
    (2, {"single_use": True, "tiebreak": True}),
    (2, {"extra_charms": True}),
]
