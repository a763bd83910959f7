"""Things that happen between two steps of the bot's own work."""

import pytest

from data import personal
from data.database import Unavailable
from tests.cogs.common.deeds import every_row, query


async def test_a_stored_move_is_not_called_lost_when_the_database_goes_before_the_redraw(club, ann, bob, monkeypatch):
    async def unreachable(*_, **__):
        raise Unavailable("out of reach")

    def cut_off(table):
        club.bot.services.host.forget(table.id)
        patch.setattr(club.bot.services.database, "fetch", unreachable)

    await club.play("psywar", ann, bob)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.host, "on_change", [cut_off])
        answer = await ann.press(ann.hand, "All defence")
    assert await query(club, "SELECT text FROM moves") == [("100 defence",)]
    assert "That counted" in answer.text


async def test_an_event_from_discord_while_the_database_is_away_is_not_logged_as_a_bug(club, monkeypatch, caplog):
    async def unreachable(*_, **__):
        raise Unavailable("out of reach")

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.database, "commit", unreachable)
        club.env.remove_bot_from(club.guild)
        await club.env.settle()
    club.errors_expected = 1
    assert [record.levelname for record in caplog.records if "out of reach" in record.getMessage()] == ["WARNING"]


@pytest.mark.both_databases
async def test_an_invitation_that_comes_in_the_middle_of_a_deletion_leaves_no_empty_seat(club, ann, bob, monkeypatch):
    async def as_before_the_invitation(*_):
        return []

    lobby = await ann.slash("othello start", opponent=bob)
    monkeypatch.setattr(personal, "live_tables", as_before_the_invitation)
    await bob.press(await bob.press(await bob.slash("privacy"), "Delete mine"), "Delete my data")
    assert str(bob.id) not in await every_row(club)
    assert "invited" not in lobby.text
