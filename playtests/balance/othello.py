from playtests.balance.rows import Balance

BALANCE = Balance(normal=400, hard=100, skill=100)
