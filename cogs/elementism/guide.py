from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Lay out a spell, and if it is still whole on your next turn, **cast** it to win. A spell needs **four "
        "different** elements, **two each of two**, or **four of one**.\n"
        "You are dealt secret cards and choose a **weakness**: an element that you can never keep. On your turn, "
        "do one thing:\n"
        "- **Draw** one card, or **fill** your hand to five.\n"
        "- **Change your spell**: lay any cards face up, or take them back.\n"
        "- **Disrupt**: spend a card to destroy its opposite in a rival's spell. ⛰️ Earth and 💨 Air are opposites, as "
        "are 💧 Water and ✨ Ether. 🔥 Fire is its own.\n"
        "- **Cast** your spell."
    ),
    example=N_(
        "Ann lays 2 Fire and 2 Air, and could cast next turn. Bob spends an Earth to destroy one Air. Ann lays her "
        "last card, another Air. Bob has no Earth or Fire left to stop her, so she casts and wins."
    ),
    details=N_(
        "- You are dealt five cards. With a **short deal**, the first player gets three and the others four.\n"
        "- Whenever you hold your weakness you **shed** it, card by card: give it to a player with another weakness "
        "and draw a new card, or discard it.\n"
        "- Watch the others' weaknesses. Someone weak to Earth can never disrupt your Air.\n"
        "- Spare cards in a spell are fine, and protect it.\n"
        "- Hands have no limit. Only their cards are secret: everybody sees hand sizes, spells, weaknesses and "
        "discards.\n"
        "- If your time runs out, you cast if you can and otherwise draw. You would discard what you must shed, and be "
        "weak to what you hold least of. Miss three clocks in a row and you resign.\n"
        "- To type a move, DM me `weakness fire`, `give Bob`, `discard`, `discard all`, `fill`, `draw`, "
        "`spell +fire +fire -air`, `disrupt Bob air` or `cast`.\n"
        "- Your score is the number of cards in your spell."
    ),
    rulings=N_(
        "- Only a gift draws you a new card. A discard draws nothing.\n"
        "- When a finite deck is empty, the discards become the deck. If there are none, you draw nothing.\n"
        "- Fifty rounds with no spell cast is a draw. The rounds option sets the number."
    ),
)
