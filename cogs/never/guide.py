from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "Own up to what everybody but you has done.\n"
        "- On your turn, say something that you have **never** done.\n"
        "- The others answer in secret, on their honour: **I have**, **I haven’t** or **Abstain**.\n"
        "- You score a point for each player who has. The highest score wins.\n"
        "- The catch: if they **all** have, you take a **pledge** to go and do it within two weeks. So pick things "
        "that you would like to try."
    ),
    example=N_(
        "Ann says “Never flown a kite”. Bob and Cy both have, so Ann scores 2 and is pledged to fly one.\n"
        "Bob says “Never baked bread”. Only Cy has, so Bob scores 1, with no pledge."
    ),
    details=N_(
        "- A statement has up to 200 characters. You can always skip your turn, and the form has ideas if you are "
        "stuck.\n"
        "- You can change your answer until the reveal.\n"
        "- After 20 seconds, once half have answered, the speaker can **call time**, and the rest abstain.\n"
        "- A pledge needs at least one who has. Those who abstain are not counted, and the majority option can lower "
        "the bar.\n"
        "- Pledges outlast the game. I remind you by DM before the deadline and at it, and `/never pledges` lists "
        "yours.\n"
        "- If you have done it, **Offer help** tells the pledge’s owner. **Log** lists every statement so far.\n"
        "- With **anonymous**, only counts are ever shown. Everybody still sees who has yet to answer, and a count of "
        "all or none speaks for itself.\n"
        "- If your time runs out, you skip or abstain. Miss three clocks in a row and you resign.\n"
        "- To type a move, DM me `never ridden a bike`, `skip`, `have`, `havent`, `abstain` or `time`.\n"
        "- A statement can be in any language. To type one, put `say:` before the whole sentence.\n"
        "- A moderator can take a statement out of view with `/never strike`."
    ),
    rulings=N_(
        "- Each player gets three turns, or one at a table of more than six. The rounds option sets the number.\n"
        "- A statement cannot be made twice in one game.\n"
        "- Anybody may abstain.\n"
        "- A pledge is kept by doing the thing, or by making real progress. You can also extend it or let it go."
    ),
)
