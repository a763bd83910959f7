from playtests.balance.rows import Balance

BALANCE = Balance(normal=400, hard=400, skill=400, three=400, four=400)
