from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Be the last one alive.\n"
        "- Each round you get **100 points**. Split them in secret between **defence** and **attacks**.\n"
        "- All plans are revealed at once. If the attacks on you add up to **more** than your defence, you fall.\n"
        "- If everybody alive calls **Truce** and spends nothing, you all win. But one point would beat you…\n"
        "Talk, promise and bluff in the channel as much as you like.\n"
        "Under the **balanced** rules you have three lives, and you keep the points that you do not spend."
    ),
    example=N_(
        "Ann defends with 40 and sends 60 at Bob. Bob defends with 70 and sends 30 at Cy. Cy defends with 50 and sends "
        "50 at Bob.\nBob faces 110 against his 70, and falls. Cy's 50 holds off Bob's 30."
    ),
    details=N_(
        "- You can change your plan until the last player's is in.\n"
        "- The attacks and gifts of someone who falls still land.\n"
        "- Everybody's budget is public. Only the plan is secret.\n"
        "- With **carryover**, what you do not spend is added to your next budget. Two players need it: without it "
        "they can only draw, agree or betray.\n"
        "- With **gifts**, you can spend points on another player's next budget: `give 10 Bob`.\n"
        "- If your time runs out, everything goes on defence. Miss three clocks in a row and you resign.\n"
        "- To type a plan, DM me `12 defence, 18 Bob, 70 #3` or `truce`. `#3` is the player in seat 3. Typed points "
        "that you leave out are not spent.\n"
        "- Your score is the number of rounds that you survived."
    ),
    rulings=N_(
        "- Five rounds in a row without a death is a draw. The stalemate option sets the number.\n"
        "- If the last players all fall together, it is a draw.\n"
        "- A gift counts as spending, and arrives next round whether or not carryover is on.\n"
        "The **balanced** rules turn on carryover, and add three options of ours:\n"
        "- **Lives:** you have three. A broken defence costs one, and you fall when the last is gone.\n"
        "- **Last stand:** if every defence is broken in one round, whoever defended most loses nothing.\n"
        "- **Tiebreak:** after five rounds in a row with no life lost, the most lives wins. If lives are level, the "
        "most points spent on attacks in the whole game wins."
    ),
)
