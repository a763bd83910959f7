from playtests.balance.rows import Balance

BALANCE = Balance(normal=400, hard=400, skill=400)
