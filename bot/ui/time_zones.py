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


def find_zone(text: str) -> ZoneInfo:
    """Return the zone of a city, of a country that has only one, or of a name such as “Europe/Madrid” or “UTC+2”."""
    zones, typed = _zones(current_language().code), _key(text)
    if typed in zones:
        return ZoneInfo(zones[typed])
    close = dict.fromkeys(_name(zones[key]) for key in get_close_matches(typed, zones, cutoff=0.8))
    advice = tr("Did you mean {text}?", text=listed(map(escaped, close), "or")) if close else ""
    raise Illegal(
        f"{tr('I do not know that time zone. Try a large city, such as London or New York.')} {advice}".strip()
    )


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
    for locale in map(Locale.parse, ("en", language_code)):
        for country, its_zones in get_global("territory_zones").items():
            if len(its_zones) == 1 and its_zones[0] in names and country in locale.territories:
                zones[locale.territories[country]] = its_zones[0]
        zones |= {city: name for name in names if (city := locale.time_zones.get(name, {}).get("city"))}
    zones |= {name: name for name in (*names, "UTC")}
    zones |= {spelling: name for name, label in _offsets().items() for spelling in (name, label)}
    return {_key(spelling): name for spelling, name in zones.items()}
