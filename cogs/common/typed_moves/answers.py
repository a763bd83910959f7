"""What the bot says to a message that it has not played."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.interactions.interpreter import Reading
from bot.interactions.moving import whereabouts
from bot.ui.frames import move_button
from bot.ui.screen import Button, Parts, Row, Screen, control_id, rows
from bot.ui.screens import AnyScreens
from bot.ui.table_names import table_code
from bot.ui.text import escaped, lines, small
from rules.core.characters import simplified, unaccented
from rules.core.i18n import N_, pgettext, tr
from rules.core.translated_vocabulary import context_of

HELP = "help"
HELP_WORDS = {"help", "help me", "help please", "please help", "commands", "rules", "how do i play", ""}
SLOW_DOWN = N_("I will leave more messages like that unanswered for a minute. You can still make a move.")


class Kind(Enum):
    """This sorts answers into kinds. Each has its own allowance, so that a flood of one cannot silence another."""

    RECEIPT = auto()
    QUESTION = auto()
    ILLEGAL = auto()
    NEAR_MISS = auto()
    HELP = auto()
    CHAT = auto()
    FAULT = auto()


class Answer(NamedTuple):
    """This is what to say to a message, in the channel that it came from."""

    kind: Kind
    screen: Screen
    by_dm: Screen | None = None
    """What cannot be said in public."""


def asks_for_help(text: str) -> bool:
    """In English, or in the current language."""
    words = HELP_WORDS | set(map(unaccented, pgettext(context_of(""), HELP).split("|")))
    return bool(text) and unaccented(simplified(text.casefold())).strip(" /!¿?.") in words


def help_answer(games: Sequence[AnyScreens]) -> Answer:
    """`games` are those that the person is playing."""
    examples = [f"{each.heading}: `{each.typed_example}`" for each in games]
    rules = [
        Button(tr("{game} rules", game=tr(each.rules.title)), control_id("rules", each.rules.key, "lesson"))
        for each in games
    ]
    parts: Parts = [
        "### " + tr("How to play"),
        tr(
            "Start a game with `/games`, here or in a server. To move, use the buttons on your screen, "
            "or type your move here."
        ),
        lines(tr("**Moves that you could type**"), *examples) if games else "",
        tr(
            "If a move fits more than one of your tables, I ask which. Reply to a table's screen to choose it yourself."
        ),
        tr("Type `resign` to leave a game. `/table list` shows where it is your move."),
        *rows(rules, across=2),
        _help_buttons(),
    ]
    return Answer(Kind.HELP, Screen(parts))


def no_game() -> Answer:
    text = tr("You have no game that takes a move here. Start one with `/games`, here or in a server.")
    return Answer(Kind.CHAT, Screen([text, _help_buttons()]))


def private_refusal(reading: Reading, *, among_several: bool = False) -> Answer:
    if reading.is_chat and among_several:
        text = tr("I cannot read that as a move at any of your tables. Reply to a table's screen, or type `help`.")
        return Answer(Kind.CHAT, Screen([text, _help_buttons()]))
    text = lines(escaped(str(reading.refusal)), small(whereabouts(reading.screens, reading.table, reading.seat)))
    return Answer(_kind(reading), Screen([text, _help_buttons() if reading.move is None else None]))


def public_refusal(reading: Reading) -> Answer:
    """It repeats no secret. In a game with hands, even the reason for a refusal may tell what a hand holds."""
    screens, command = reading.screens, f"`/{reading.screens.rules.key} move`"
    advice = tr(
        "**Delete your message**, since everybody here can read it. Use the buttons, {command} or a DM.",
        command=command,
    )
    if reading.is_secret and reading.move is not None:
        text = f"{tr('That move is secret, so I did not count it.')} {advice}"
    elif reading.is_secret:
        text = f"{tr('I could not read that, and moves are secret now.')} {advice}"
    elif screens.deals_hands:
        text = tr(
            "That did not count. The reason may be secret, so look in your DMs, or try it with {command}.",
            command=command,
        )
    else:
        text = escaped(str(reading.refusal))
    which = small(tr("Table {code}", code=table_code(reading.table.id)))
    is_reason_private = reading.refusal and (reading.is_secret or screens.deals_hands)
    screen = Screen([lines(text, which), Row(move_button(screens, reading.table.id))])
    return Answer(_kind(reading), screen, private_refusal(reading).screen if is_reason_private else None)


def _help_buttons() -> Row:
    return Row([Button(tr("My tables"), control_id("tables")), Button(tr("Games"), control_id("games"))])


def _kind(reading: Reading) -> Kind:
    return Kind.CHAT if reading.is_chat else Kind.NEAR_MISS if reading.move is None else Kind.ILLEGAL
