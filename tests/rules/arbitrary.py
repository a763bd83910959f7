"""Arbitrary text for property tests."""

from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

QUICK = settings(max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck))

AWKWARD = [
    "",
    " ",
    "\n",
    "\0",
    "\ud800",
    "-1",
    "0",
    "²",
    "٣",
    "1e9",
    "9" * 5000,
    "#0",
    "#99",
    "{#99}",
    "{}",
    "%s",
    "İ",
    "ß",
]


def texts(words):
    """Noise alone never gets far into a parser, so mix it with the parser's own words."""
    return _texts(tuple(words))


@cache  # A strategy is slow to make.
def _texts(words):
    pieces = st.sampled_from(words) | st.sampled_from(AWKWARD) | st.text(max_size=8)
    return st.builds(str.join, st.sampled_from([" ", "", ", "]), st.lists(pieces, max_size=8))
