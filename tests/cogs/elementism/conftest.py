from functools import partial

import pytest

from rules.core.chance import Chance


@pytest.fixture
def deal(monkeypatch):
    """Seats players in the order that they joined, and fixes the seed and the deck's first cards."""
    monkeypatch.setattr("bot.host.lobby.SystemRandom.shuffle", lambda self, players: None)
    monkeypatch.setattr("bot.host.opening.secrets.token_hex", lambda size: "00" * size)

    def fix(*cards):
        monkeypatch.setattr("rules.core.match.Chance", partial(Chance, fixed={"deck": " ".join(cards).split()}))

    return fix
