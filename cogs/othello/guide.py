from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Have the higher total when the bags run out. A tile shows a number from 0 to 5, and **points** at its owner.\n"
        "- On your turn you draw a tile, and put it on **any** empty cell.\n"
        "- If it and another of yours bracket a line of enemy tiles, diagonals too, you may **convert** the line.\n"
        "- That works if your two ends add up to **more** than the line, or are a **pair**, even of 0s.\n"
        "Own every tile on the board, and you win at once."
    ),
    example=N_(
        "Ann has a 1 on e5, beside Bob's 1 on f5. She puts a 2 on g5: 1 + 2 beats 1, so f5 turns her way.\n"
        "Later, Bob's 5 lies between two of her 2s. They add up to only 4, but they are a pair, so it turns too."
    ),
    details=N_(
        "- Each player's tiles are six 0s, five 1s, four 2s, three 3s, two 4s and one 5. The picture shows what each "
        "bag still holds, and rings the cells where the drawn tile would convert.\n"
        "- Each of the eight directions is judged alone, and one conversion never sets off another.\n"
        "- Converting is a choice. The preview lets you leave any line as it is.\n"
        "- In **undead** (Turn Undead) your tiles are the zombies that point at your opponent. With **extras**, each 3 "
        "of yours is cop-zombies, and scores -1.\n"
        "- In **sheep** a 0 is a dog, 1 a lamb, 2 ewes, 3 wolves, and 4 or 5 rams. With **extras**, each set of a "
        "lamb, a ewe and a ram tile adds 3. A 3 scores nothing and is three wolves. "
        "Each wolf beyond your number of dogs costs 1.\n"
        "- With **touching**, a new tile must touch another. With **head start**, seat 1 gets extra points.\n"
        "- To type a move, reply to the board or use `/othello move`: `g5`, or `g5 except w ne` to leave two lines.\n"
        "- If your time runs out, the placement that scores most is made. Miss three clocks in a row and you resign."
    ),
    rulings=N_(
        "- The board has edges. The designer imagined none, and size 19 comes closest.\n"
        "- The four starting 1s come out of the bags, so each player has 19 turns.\n"
        "- The designer only sketched the extras. Their figures are ours."
    ),
)
