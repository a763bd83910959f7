TABLES = [
    (3, {"complexity": 2, "sentence": 4, "cooldown": 10, "tiebreak": True}),
    (2, {"keywords": ["1", "2", "3"], "complexity": 2}),
    (3, {"keywords": ["ice"], "personal": {"1": ["ice cream", "👍🏽"], "3": ["ICE cream", "工作"]}, "hidden": True}),
    (2, {"keywords": ["Işık", "l’eau", "ℹ️", "i"], "complexity": 2, "language": "tr"}),
    (25, {"keywords": [f"word {n}" for n in range(25)], "complexity": 1, "bystanders": False}),
]
