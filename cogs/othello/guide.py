from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Have the higher total when the bags are empty. A tile has a number from 0 to 5, and **points** at its owner.\n"
        "- On your turn you draw a tile, and put it on **any** empty cell.\n"
        "- If a line of your opponent's tiles lies between it and another of yours, you may **convert** the line: "
        "it becomes yours. Diagonal lines count too.\n"
        "- Your two tiles must add up to **more** than the line, or have the **same** number, even 0.\n"
        "If you own every tile on the board, you win at once."
    ),
    example=N_(
        "Ann has a 1 on e5, beside Bob's 1 on f5. She puts a 2 on g5. 1 + 2 is more than 1, so she converts f5.\n"
        "Later, Bob's 5 lies between two of her 2s. They add up to only 4, but they are equal, so she converts it too."
    ),
    details=N_(
        "- Each player has six 0s, five 1s, four 2s, three 3s, two 4s and one 5. The picture shows what is left in "
        "each bag. A ring marks each cell from which the drawn tile would convert.\n"
        "- One tile can convert lines in several directions. Converted tiles do not convert others.\n"
        "- You do not have to convert a line. Choose in the preview, or type `g5 except w ne`.\n"
        "- In **undead** (Turn Undead), your tiles are the zombies that point at your opponent. With **extras**, "
        "each 3 of yours scores -1.\n"
        "- In **sheep**, a 0 is a dog, 1 a lamb, 2 ewes (females), 3 wolves, and 4 or 5 rams (males). With **extras**, "
        "each family of a lamb, a ewe and a ram tile adds 3. A 3 scores nothing and is three wolves. "
        "Each dog stops one wolf, and the others cost 1 each.\n"
        "- **Sets** adds goats, foxes, three colours of sheep, and a terrain in the tile's point: a green meadow, "
        "a blue river or a grey hill. The board lists the sets that score. A tile can be in one set of each kind.\n"
        "- To type a move, reply to the board or use `/othello move`.\n"
        "- If your time runs out, the move that scores most is played for you. "
        "After three such turns in a row, you lose."
    ),
    rulings=N_(
        "- The board has edges, but the designer imagined none. With **no edge**, it grows. How it grows is our idea.\n"
        "- The four starting 1s come out of the bags, so each player has 19 turns.\n"
        "- The designer suggested **extras**, **sets** and **counting**. We chose the tiles and the points."
    ),
)
