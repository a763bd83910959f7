from bot.ui.screen import Button, Row, Screen, control_id
from bot.ui.screens import Guide
from bot.ui.text import lines, small
from cogs.exalted import terms
from cogs.exalted.wording import COLOUR, EMOJI, charm_entry
from rules.core.i18n import N_, tr
from rules.exalted.charms import AnyCharm, Charm, ExtraCharm

EXTRA_CHARMS = "exalted-extra-charms"

GUIDE = Guide(
    lesson=N_(
        "Two masters play Go, and dice tell how it goes. You need not know Go. **Most points wins.**\n"
        "You roll a pool of ten-sided dice: 7, 8 or 9 is one success, and 10 is two.\n"
        "- **Opening.** Bid in secret, roll, and score your successes up to your bid. Spare successes are your "
        "**bonus dice**; missing ones are your opponent's.\n"
        "- **Midgame.** You get a fight for each point that your opponent has. In turn, **attack** to take a point "
        "from them (lose, and you drop one), or **defend** for a bonus die.\n"
        "- **Endgame.** One last roll, with all your bonus dice, for one point.\n"
        "**Charms** bend the rules, and cost **motes**, which never come back."
    ),
    example=N_(
        "Ann bids 4 and rolls 2 successes; Bob bids 3 and rolls 5. Ann has 2 points and 3 fights. Bob has 3 points, "
        "2 fights and 4 bonus dice: his 2 spare successes and Ann's 2 missing."
    ),
    details=N_(
        "- Your **pool** is Intelligence + Go. A specialty adds dice in its own phase, and each handicap stone adds "
        "one in the Opening. `/exalted sheet` makes your own character.\n"
        "- An Opening roll with a 1 and no success is a **botch**: a penalty of 2 dice.\n"
        "- Whoever has more fights takes the first turn; if level, ⚫ does.\n"
        "- In a **fight**, both secretly spend bonus dice and roll. The winner's margin comes back as bonus dice. A "
        "defender who wins gains no point, and a tie moves nothing.\n"
        "- The Midgame ends when no fights are left, or when one player defends and the other answers by defending.\n"
        "- **Free moves** take no turn. Make them at any time in the Midgame, except after choosing your dice for the "
        "fight in hand. To **taunt**, give up a point; both roll Manipulation + Socialize, and the loser takes the "
        "difference as a penalty.\n"
        "- `/exalted charms` lists the Charms.\n"
        "- `/exalted challenge` offers named opponents, up to the Mask of Winters.\n"
        "- The **balanced** rule set adds two rules of ours. Each player can use each Charm only once. If the points "
        "end level, the winner of the Endgame wins.\n"
        "- If your time runs out, you bid 3, defend, or spend nothing.\n"
        "- To type a move, DM me `bid 4 with eye`, `attack`, `spend 2 with twin 1`, `taunt` or `end`."
    ),
    rulings=N_(
        "- One Charm at most goes with each decision, and it adds no more dice than your pool.\n"
        "- A fight in which neither player has any dice is a tie.\n"
        "- Penalties last for one fight.\n"
        "- Each player may taunt once between the end of one turn and the end of the next.\n"
        "- When the holder of Crushing Weight defends, the opponent may not attack. The holder may yield "
        "instead, which gives the opponent a free turn.\n"
        "- Driving Tesuji Technique costs 3 motes."
    ),
)


def charms_screen() -> Screen:
    note = small(f"{tr(terms.SHEET)} {tr('In the balanced rule set, each player can use each Charm only once.')}")
    more = Row([Button(tr("Our extra Charms"), control_id(EXTRA_CHARMS))])
    return Screen([lines(f"## {EMOJI} {tr('The Charms')}", note), *map(_entry, Charm), more], COLOUR)


def extra_charms_screen() -> Screen:
    note = tr(
        "Readers of the designer's page named these, and we invented their effects. "
        "With the **Extra charms** option, a player who knows any Charm can use each of them once."
    )
    return Screen([lines(f"## {EMOJI} {tr('Our extra Charms')}", small(note)), *map(_entry, ExtraCharm)], COLOUR)


def _entry(charm: AnyCharm) -> str:
    return lines(charm_entry(charm), small(f"{tr(charm.timing.when)} · `{charm.typed}`"))
