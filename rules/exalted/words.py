"""The game's quantities in words."""

from rules.core.i18n import ngettext


def points(number: int) -> str:
    return ngettext("{n} point", "{n} points", number)


def dice(number: int) -> str:
    return ngettext("{n} die", "{n} dice", number)


def bonus_dice(number: int) -> str:
    return ngettext("{n} bonus die", "{n} bonus dice", number)


def fights(number: int) -> str:
    return ngettext("{n} fight", "{n} fights", number)


def motes(number: int) -> str:
    # Translators: motes are the magical energy that pays for Charms.
    return ngettext("{n} mote", "{n} motes", number)


def willpower(number: int) -> str:
    # Translators: points of Willpower, which pay for the greatest Charms.
    return ngettext("{n} Willpower", "{n} Willpower", number)


def successes(number: int) -> str:
    # Translators: a die that shows 7, 8 or 9 is one success, and a 10 is two.
    return ngettext("{n} success", "{n} successes", number)


def stones(number: int) -> str:
    return ngettext("{n} handicap stone", "{n} handicap stones", number)
