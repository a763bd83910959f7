from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Be the last with pieces on the board, or have the most at the end. A cell's **neighbours** are the pieces "
        "of any colour in the eight cells around it. On your turn, do one thing:\n"
        "- **Place** a piece on an empty cell with exactly **3** neighbours. It goes to whoever owns most of them.\n"
        "- **Destroy** any piece with **fewer than 2** or **more than 3** neighbours.\n"
        "- **Move** one of your pieces one cell, in any direction.\n"
        "- **Pass.** If everybody passes in a row, the game ends."
    ),
    example=N_(
        "Ann's T is b3, c3, d3 and c4. The empty b4 touches three of them, so she places a piece there.\n"
        "Now c3 and c4 each have four neighbours, and Bob can destroy either."
    ),
    details=N_(
        "- In the picture, a small stone marks where a piece can be placed, and shows whose it would be. A cross marks "
        "a piece that can be destroyed.\n"
        "- You may destroy your own pieces, and place one for somebody else. Both can crowd or shelter others.\n"
        "- No move but a pass may bring back an earlier position, unless **repeats** is on. So a new piece cannot "
        "simply be destroyed again.\n"
        "- With **grace**, the first of two players cannot destroy on their first turn. With more, nobody can. "
        "With **peace**, nobody can for that many turns.\n"
        "- With **setup** free, you place your own T: `t c3 n` is centred on c3, with its stem to the north.\n"
        "- With **lives**, you lose one on each turn that gains no piece: you must place one of your own, or destroy a "
        "rival's. Lose them all, and you are out.\n"
        "- To type a move, reply to the board or use `/life move`: `place b4`, `destroy c3`, `d3-e4` or `pass`.\n"
        "- If your time runs out, you pass. Miss three clocks in a row and you resign."
    ),
    rulings=N_(
        "- The board has edges, and does not wrap round.\n"
        "- No piece can be placed where its three neighbours have three different owners.\n"
        "- You may always pass.\n"
        "- After 100 turns each, most pieces wins. The turns option sets the number.\n"
        "- The Ts are laid out for you, unless setup is free. Then any four empty cells will do."
    ),
)
