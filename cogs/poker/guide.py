from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Take your opponent's **life** to 0, or have more after ten turns. In each:\n"
        "1. **Bet** two of your three **mana** cards, which you keep all game. Higher bets make stronger spells.\n"
        "2. **Cast.** Your two secret red cards and five shared blue ones make a spell. I find it for you.\n"
        "3. **Fight.** A **26/14** creature deals 26, and dies if it takes 14. It hits the opponent unless a creature "
        "blocks it, then rests for a turn.\n"
        "**Spells**\n"
        "- Nothing: your bets burn you\n"
        "- Two or three alike: a creature\n"
        "- Five in a row: a fireball\n"
        "- Five of a suit: protection\n"
        "- Three alike and two: drain life\n"
        "- Four alike: kill their creatures\n"
        "- Five of a suit in a row: steal their creatures, or deal 50\n"
        "- 10 to A of a suit: deal 100"
    ),
    example=N_(
        "You bet K♥ (13) and 7♦, and make a pair of eights. You summon a 26/14: 13 × 8 ÷ 4 and 7 × 8 ÷ 4. "
        "With nothing, you would lose 20 life."
    ),
    details=N_(
        "**Spells**, weakest first. Your hand is the best five of your seven cards, and the weaker hand casts first. "
        "J is 11, Q 12, K 13 and A 14. Halves round up.\n"
        "- **Pair:** one bet gives strength and the other defence, each times the pair's value ÷ 4. The creature has "
        "either bet's suit. Jacks, queens and kings give it **trample**.\n"
        "- **Two pair:** the same, but ÷ 2.\n"
        "- **Three of a kind:** ÷ 2, and it has **flying**.\n"
        "- **Straight** (five in a row): your bets' total as damage to any player or creature. The fireball "
        "has both bets' suits.\n"
        "- **Flush** (five of a suit): no creature or fireball of that suit hurts you again, or you destroy all "
        "enemy creatures of any one suit.\n"
        "- **Full house** (three and a pair): deal lower bet × the pair ÷ 5, and gain higher bet × the three ÷ 5.\n"
        "- **Four of a kind:** all enemy creatures die.\n"
        "- **Straight flush:** steal all enemy creatures, or deal 50.\n"
        "- **Royal flush** (10 to A of a suit): deal 100.\n"
        "- **Both have nothing:** each deals half their highest card.\n"
        "- **A tie:** one player gains 5 life and the other casts. The higher bettor chooses which.\n"
        "**Combat**\n"
        "- A **new** creature can block, but not attack.\n"
        "- An attacker is **tapped** until the end of the next turn: it can neither attack nor block.\n"
        "- One creature blocks one attacker, and each deals its strength to the other. Wounds heal after the turn.\n"
        "- **Flying:** only a flier can block it.\n"
        "- **Trample:** whatever is not needed to kill its blocker hits the player.\n"
        "**Also**\n"
        "- At the start you may take a **mulligan**: three new mana, once.\n"
        "- In the `balanced` rule set, which is ours, both players use the same three mana, with no mulligan.\n"
        "- To type, DM me `bet Kh`, `summon Kh 7d hearts`, `fireball Bob`, `attack 1 3` or `block 1 with 2`.\n"
        "- If your time runs out, you bet your lowest mana, cast the first choice, and neither attack nor block."
    ),
    rulings=N_(
        "- An ace is worth 14. It can also begin a straight, A to 5.\n"
        "- Both players bet at the same time, in secret. They also attack together, and then block together.\n"
        "- The weaker hand casts first, and death is checked only when both have cast.\n"
        "- The same card can come from both decks. Five of a kind counts as four, with the fifth to break ties.\n"
        "- When both have nothing, nobody burns. Each deals half the highest of their own seven cards.\n"
        "- Two pair summons with the higher pair."
    ),
)
