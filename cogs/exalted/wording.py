"""Odds, Charms, moves and sheets in words."""

from fractions import Fraction

from bot.ui.screen import Choice
from bot.ui.text import lines, small
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.words import listed
from rules.exalted import words
from rules.exalted.charms import AnyCharm, Charm
from rules.exalted.moves import Attack, Bid, Defend, End, Heaven, Move, Spend, Taunt, Yield
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet

EMOJI = "☀️"
COLOUR = 0xDCB35C
RATINGS = ("intelligence", "go", "manipulation", "socialize", "willpower", "essence")
SPECIALTIES = ("opening", "midgame", "endgame")
SINGLE_USE_TEXT = N_("Each player can use each Charm only once.")
TIEBREAK_TEXT = N_("If the points end level, the winner of the Endgame wins.")


def percent(odds: Fraction) -> str:
    """Only a certainty reads as one.

    >>> [percent(Fraction(n, 1000)) for n in (0, 1, 484, 999, 1000)]
    ['0%', '<1%', '48%', '>99%', '100%']
    """
    whole = round(100 * odds)
    return f"{whole}%" if 0 < whole < 100 or odds in (0, 1) else ">99%" if whole else "<1%"


def charm_entry(charm: AnyCharm) -> str:
    return lines(f"**{tr(charm.title)}** · {charm.price}", tr(charm.text))


def move_in_words(move: Move) -> str:
    if not move.use:
        return _without_charm(move)
    if isinstance(move, Bid | Spend | End):
        # Translators: a move with a Charm, as in “bid 4 with Eye of Heaven”.
        return tr("{move} with {charm}", move=_without_charm(move), charm=move.use.title)
    return move.use.title


def _without_charm(move: Move) -> str:
    match move:
        case Bid(points):
            return pgettext("Go move, read back", "bid {points}", points=points)
        case Spend(dice):
            return pgettext("Go move, read back", "spend {dice}", dice=dice)
        case Heaven():
            return pgettext("Go move, read back", "buy none")
        case Attack():
            return pgettext("Go move, read back", "attack")
        case Defend():
            return pgettext("Go move, read back", "defend")
        case Yield():
            return pgettext("Go move, read back", "yield")
        case Taunt():
            return pgettext("Go move, read back", "taunt")
        case _:
            return pgettext("Go move, read back", "end")


def field_name(key: str) -> str:
    return {
        "intelligence": pgettext("character sheet", "Intelligence"),
        # Translators: skill at the board game.
        "go": pgettext("character sheet", "Go"),
        "manipulation": pgettext("character sheet", "Manipulation"),
        "socialize": pgettext("character sheet", "Socialize"),
        "willpower": pgettext("character sheet", "Willpower"),
        "essence": pgettext("character sheet", "Essence"),
        "opening": tr("Opening"),
        "midgame": tr("Midgame"),
        "endgame": tr("Endgame"),
        "handicap": pgettext("character sheet", "Handicap"),
        "motes": pgettext("character sheet", "Motes"),
        "charms": tr("Charms"),
    }[key]


def pool_of(sheet: Sheet) -> str:
    # Translators: a pool is how many dice a player rolls.
    return tr("Pool {dice}", dice=sheet.pool)


def sheet_title(sheet: Sheet) -> str:
    plain = sheet.model_copy(update={"handicap": 0})
    return tr(next((preset.title for preset in PRESETS.values() if preset.sheet == plain), N_("Own sheet")))


def sheet_in_brief(sheet: Sheet, *, charms: bool = True) -> str:
    known = ngettext("{n} Charm", "{n} Charms", len(sheet.charms))
    magic = f"{words.motes(sheet.starting_motes)} · {known}" if charms and sheet.charms else tr("no Charms")
    return f"{pool_of(sheet)} · {magic}"


def sheet_in_full(sheet: Sheet, *, charms: bool = True) -> str:
    """`charms` is whether the table allows them."""
    specialties = [f"{field_name(phase)} +{extra}" for phase in SPECIALTIES if (extra := getattr(sheet, phase))]
    ratings = [f"{field_name(key)} {getattr(sheet, key)}" for key in RATINGS]
    knows_some = charms and 0 < len(sheet.charms) < len(Charm)
    return lines(
        sheet_in_brief(sheet, charms=charms) + (f" · **{words.stones(sheet.handicap)}**" if sheet.handicap else ""),
        small(" · ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in (*ratings, *specialties))),
        small(tr("Knows {charms}.", charms=listed(tr(charm.title) for charm in sheet.charms))) if knows_some else "",
    )


def preset_choices() -> list[Choice]:
    return [Choice(tr(preset.title), key, sheet_in_brief(preset.sheet)) for key, preset in PRESETS.items()]
