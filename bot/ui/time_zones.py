"""Finds a time zone from what a person types, and names it."""

from datetime import datetime
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import regex
from babel import Locale
from babel.core import get_global

from bot.ui.start_words import plain
from bot.ui.text import escaped
from rules.core.i18n import current_language, tr
from rules.core.refusals import Illegal
from rules.core.words import listed

_OTHER_CITIES = {
    "America/New_York": "Washington|Boston|Miami|Atlanta",
    "America/Chicago": "Houston|Dallas",
    "America/Los_Angeles": "San Francisco|Seattle",
    "America/Sao_Paulo": "Brasília|Rio de Janeiro",
    "Asia/Kolkata": "Delhi|New Delhi|Mumbai",
    "Asia/Shanghai": "Beijing|北京|北京时间",
    "Asia/Tokyo": "Osaka|大阪",
    "Europe/Berlin": "Munich|München|Hamburg|Frankfurt",
    "Europe/Istanbul": "Ankara",
    "Europe/Madrid": "Barcelona",
    "Europe/Moscow": "St Petersburg|Санкт-Петербург",
}
"""Large cities that no zone is named after."""
LONGEST_ABBREVIATION = 4


def find_zone(text: str) -> ZoneInfo:
    """Return the zone of a city, of a country that has only one, or of a name such as “Europe/Madrid” or “UTC+2”."""
    zones, typed = _zones(current_language().code), _key(text)
    if typed in zones:
        return ZoneInfo(zones[typed])
    is_abbreviation = typed.isalpha() and len(typed) <= LONGEST_ABBREVIATION  # “EST” is no slip for “West”.
    close = [] if is_abbreviation else get_close_matches(typed, zones, cutoff=0.8)
    names = dict.fromkeys(escaped(_name(zones[key])) for key in close)
    advice = tr("Did you mean {text}?", text=listed(names, "or")) if close else ""
    unknown = tr("I do not know that time zone. Try the largest city in it, or its offset, such as UTC+2.")
    raise Illegal(f"{unknown} {advice}".strip())


def zone_label(zone: ZoneInfo, now: float) -> str:
    """Return the zone's name with the time there, by which a person can check it."""
    return f"`{_name(zone.key)}` ({datetime.fromtimestamp(now, zone):%H:%M})"


def _name(key: str) -> str:
    return _offsets().get(key, key.replace("_", " "))


def _key(name: str) -> str:
    key = regex.sub(r"[ _.']|-(?!\d)", "", plain(name)).replace("gmt", "utc")
    offset = regex.fullmatch(r"utc([+-]\d\d?)(?::?00)?", key)
    return f"utc{int(offset[1]):+}".removesuffix("+0") if offset else key


def _offsets() -> dict[str, str]:
    """The database writes these with the opposite sign."""
    return {f"Etc/GMT{-hours:+}": f"UTC{hours:+}" for hours in range(-12, 15) if hours}


@cache
def _zones(language_code: str) -> dict[str, str]:
    """Names such as EST are left out. They never change to summer time, though people who type them do."""
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    zones = {name.rpartition("/")[2]: name for name in reversed(names)}
    zones |= {city: name for name, cities in _OTHER_CITIES.items() for city in cities.split("|")}
    for locale in map(Locale.parse, ("en", language_code)):
        for country, its_zones in get_global("territory_zones").items():
            if len(its_zones) == 1 and its_zones[0] in names and country in locale.territories:
                zones[locale.territories[country]] = its_zones[0]
        zones |= {city: name for name in names if (city := locale.time_zones.get(name, {}).get("city"))}
    zones |= {name: name for name in (*names, "UTC")}
    zones |= {spelling: name for name, label in _offsets().items() for spelling in (name, label)}
    return {_key(spelling): name for spelling, name in zones.items()}
