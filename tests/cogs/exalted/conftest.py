import pytest

from rules.core.chance import Chance


@pytest.fixture
def sevens(monkeypatch, seated_as_they_join):
    """Every die is one success, and the first to join has seat 1."""
    monkeypatch.setattr(Chance, "draw", lambda *_: 7)


@pytest.fixture
def start_rich(club, ann, bob):
    """Starts a game in which Ann and Bob have 100 motes each."""

    async def start():
        await ann.slash("exalted start")
        await bob.press(club.board, "Join")
        for member in (ann, bob):
            await member.submit(await member.press(await member.slash("exalted sheet"), "Power"), motes="100")
            await member.pick(club.board, "My saved sheet")
        await ann.press(club.board, "Start")

    return start
