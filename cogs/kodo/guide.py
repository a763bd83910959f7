from bot.ui.screens import Guide
from rules.core.i18n import N_

GUIDE = Guide(
    lesson=N_(
        "A game that hides in ordinary chat.\n"
        "- Slip one of the **keywords** into a message, and you score a point.\n"
        "- **Nobody scores twice in a row.** Somebody else must score before you can again.\n"
        "- The keywords form a sequence, and no run of three may come twice. One that would repeat a run is a "
        "**foul**, and scores nothing.\n"
        "- The game ends when every keyword would be a foul. With two players the last to score wins; with more, the "
        "highest score."
    ),
    example=N_(
        "The keywords are work and play, and the sequence so far is work → play → work → play.\n"
        "“Back to **work**” is a foul, as work → play → work has been said. “Let's **play**” scores."
    ),
    details=N_(
        "- Only the first keyword in a message counts, as a whole word: “homework” is not “work”.\n"
        "- Code, quotations, links and mentions are not heard. Editing or deleting a message changes nothing.\n"
        "- **Complexity** is the length of the run that may not repeat. Raise it for a longer game.\n"
        "- `/kodo start` begins at once, for the whole channel. With `players:named` it opens a lobby, where each "
        "player can add keywords of their own.\n"
        "- In a **hidden** game the channel sees nothing until the end. Players are invited or use `/kodo join`, "
        "and get the keywords, scores and fouls by DM.\n"
        "- With **threads** on, chat in the channel's public threads counts too.\n"
        "- `/kodo end` ends a game unrated. For a rated result, propose to end it under More.\n"
        "- A table may ask for a **sentence** round each keyword, and a **cooldown** after each point. Its board says "
        "so, and **Status** tells you why a keyword did not count. Numbers need neither.\n"
        "- With numbers as keywords, the board has a button for each.\n"
        "- I keep only the keyword, never the message. **Don't count me** makes me ignore you."
    ),
    rulings=N_(
        "- If you use several of your keywords in one message, the earliest counts.\n"
        "- A foul scores nothing and stays out of the sequence.\n"
        "- The game ends when no player but the last scorer has a legal keyword, or after seven days.\n"
        "- Bystanders score, but only players can win.\n"
        "- A message is read as Discord shows it, whatever its case or emphasis. Accents matter, except in Greek.\n"
        "- Set **language** to `fr`, `it` or `tr`, and an apostrophe ends a word: “l'eau” holds “eau”."
    ),
)
