import pytest


@pytest.fixture
def seated_as_they_join(monkeypatch):
    monkeypatch.setattr("bot.host.lobby.SystemRandom.shuffle", lambda self, players: None)
