"""Odds, Charms, moves and sheets in words."""

from fractions import Fraction

from bot.ui.screen import Choice
from bot.ui.text import lines, small
from rules.core.words import counted, listed
from rules.exalted.charms import Charm
from rules.exalted.moves import Bid, End, Move, Spend
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet

EMOJI = "☀️"
COLOUR = 0xDCB35C
RATINGS = ("intelligence", "go", "manipulation", "socialize", "willpower", "essence")
SPECIALTIES = ("opening", "midgame", "endgame")
SINGLE_USE_TEXT = "Each player can use each Charm only once."
TIEBREAK_TEXT = "If the points end level, the winner of the Endgame wins."


def percent(odds: Fraction) -> str:
    """Only a certainty reads as one.

    >>> [percent(Fraction(n, 1000)) for n in (0, 1, 484, 999, 1000)]
    ['0%', '<1%', '48%', '>99%', '100%']
    """
    whole = round(100 * odds)
    return f"{whole}%" if 0 < whole < 100 or odds in (0, 1) else ">99%" if whole else "<1%"


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def charm_entry(charm: Charm) -> str:
    return lines(f"**{charm.title}** · {charm.price}", charm.text)


def move_in_words(move: Move) -> str:
    match move:
        case Bid(_, use) | Spend(_, use) | End(use) if use:
            return str(move).removesuffix(str(use)) + use.title
    return move.use.title if move.use else str(move)


def sheet_title(sheet: Sheet) -> str:
    plain = sheet.model_copy(update={"handicap": 0})
    return next((preset.title for preset in PRESETS.values() if preset.sheet == plain), "Own sheet")


def sheet_in_brief(sheet: Sheet, *, charms: bool = True) -> str:
    magic = f"{counted(sheet.starting_motes, 'mote')} · {counted(len(sheet.charms), 'Charm')}"
    return f"Pool {sheet.pool} · {magic if charms and sheet.charms else 'no Charms'}"


def sheet_in_full(sheet: Sheet, *, charms: bool = True) -> str:
    """`charms` is whether the table allows them."""
    specialties = [f"{phase.title()} +{extra}" for phase in SPECIALTIES if (extra := getattr(sheet, phase))]
    ratings = [f"{key.title()} {getattr(sheet, key)}" for key in RATINGS]
    knows_some = charms and 0 < len(sheet.charms) < len(Charm)
    return lines(
        sheet_in_brief(sheet, charms=charms)
        + (f" · **{counted(sheet.handicap, 'handicap stone')}**" if sheet.handicap else ""),
        small(" · ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in (*ratings, *specialties))),
        small(f"Knows {listed(charm.title for charm in sheet.charms)}.") if knows_some else "",
    )


def preset_choices() -> list[Choice]:
    return [Choice(preset.title, key, sheet_in_brief(preset.sheet)) for key, preset in PRESETS.items()]
