from playtests.balance.rows import Balance

BALANCE = Balance(normal=400, hard=200, skill=200)
