from playtests.balance.rows import Balance

BALANCE = Balance(normal=200, hard=100, skill=100, three=100, four=100)
