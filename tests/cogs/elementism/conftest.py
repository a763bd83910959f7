from functools import partial

import pytest

from rules.core import match
from rules.core.chance import Chance


def stack(club, monkeypatch, *cards):
    """Seats players in the order that they joined, and fixes the seed and the deck's first cards."""
    club.random.table_seed, club.random.shuffles = "00" * 32, False
    monkeypatch.setattr(match, "Chance", partial(Chance, fixed={"deck": " ".join(cards).split()}))


@pytest.fixture
def deal(club, monkeypatch):
    stack(club, monkeypatch)
    return partial(stack, club, monkeypatch)
