"""The names of clocks, computers' levels and rule sets, in the reader's language."""

from rules.core.i18n import N_, pgettext, tr
from rules.core.rulesets import BALANCED, ORIGINAL

CLOCK_WORDS = {
    "quick": N_("2 minutes a decision"),
    "relaxed": N_("15 minutes a decision"),
    "daily": N_("24 hours a decision"),
    "three-day": N_("72 hours a decision"),
}


def clock_name(clock: str) -> str:
    return {
        "quick": pgettext("clock", "quick"),
        "relaxed": pgettext("clock", "relaxed"),
        "daily": pgettext("clock", "daily"),
        "three-day": pgettext("clock", "three-day"),
    }[clock]


def clock_label(clock: str) -> str:
    """For a menu."""
    return tr("Clock: {clock}", clock=clock_name(clock))


def clock_line(clock: str) -> str:
    return tr("**Clock** · {clock}, {time}", clock=clock_name(clock), time=tr(CLOCK_WORDS[clock]))


def level_name(level: str) -> str:
    return {
        "easy": pgettext("computer", "Easy"),
        "normal": pgettext("computer", "Normal"),
        "hard": pgettext("computer", "Hard"),
    }[level]


def ruleset_name(name: str) -> str:
    """It describes the word “rules”. A game's own rule set keeps its name."""
    names = {ORIGINAL: pgettext("rule set", "original"), BALANCED: pgettext("rule set", "balanced")}
    return names.get(name, name)


def ruleset_title(name: str) -> str:
    titles = {ORIGINAL: tr("Original rules"), BALANCED: tr("Balanced rules")}
    return titles.get(name) or tr("{ruleset} rules", ruleset=name.capitalize())
