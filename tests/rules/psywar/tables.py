from rules.psywar import GAME

TABLES = [
    (2, {"carryover": True}),
    (4, {"points": 3, "gifts": True, "truce": False}),
    (12, {"points": 1_000_000, "carryover": True, "gifts": True}),
    (2, dict(GAME.rulesets["balanced"])),
    (4, dict(GAME.rulesets["balanced"])),
]
