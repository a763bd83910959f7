"""A typed move that counts is answered, even when the hand that would carry its receipt cannot."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from data import people
from data.database import Unavailable
from rules.core.chance import Chance
from tests.cogs.common.deeds import query

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


@asynccontextmanager
async def slow_hands(club, member):
    """New hands reach the member's DM, but Discord's answer to each request comes only at the end."""
    gate, sender = asyncio.Event(), club.bot.services.sender
    send = sender.send

    async def slow(channel_id, *arguments, **options):
        message_id = await send(channel_id, *arguments, **options)
        if channel_id == member.actor.user.dm_channel.id and not options.get("reply_to"):
            await club.env.external_wait(gate.wait(), reason="a slow request")
        return message_id

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sender, "send", slow)
        yield
    gate.set()
    await club.env.settle()


def receipts(member):
    """For the last DM that they sent."""
    return [seen for seen in member.dms if seen.id > member.last_dm.id and "✅ You" in seen.text]


async def test_a_move_within_a_decision_whose_hand_is_on_its_way(club, ann, bob, monkeypatch):
    monkeypatch.setattr(Chance, "draw", lambda *_: 7)
    await club.play("exalted", ann, bob)
    for member in (ann, bob):
        await member.dm("bid 3")
    [attacker] = club.awaited(ann, bob)
    async with slow_hands(club, attacker):
        await attacker.dm("attack")
        await club.env.send_dm(attacker.actor, "weight")
    assert len(receipts(attacker)) == 1


async def test_a_move_that_ends_a_round_whose_hand_is_on_its_way(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("100 defence")
    async with slow_hands(club, ann):
        await bob.dm("100 defence")
        await bob.dm("100 defence")
        await club.env.send_dm(ann.actor, "100 defence")
    assert len(receipts(ann)) == 1


async def test_a_move_whose_next_hand_waits_until_the_game_is_over(club, ann, bob, monkeypatch):
    await club.play("psywar", ann, bob)
    await bob.dm("100 defence")
    resign = await bob.dm("resign")
    deliveries = club.bot.services.deliveries
    with monkeypatch.context() as patch:
        patch.setattr(deliveries, "enqueue", lambda *_: None)
        await club.env.send_dm(ann.actor, "100 defence")
    await bob.press(resign, "Resign")
    assert len(receipts(ann)) == 1


async def test_a_move_from_a_player_who_has_turned_hands_by_dm_off(club, ann, bob):
    await club.play("psywar", ann, bob)
    await people.prefer(club.bot.services.database, ann.id, "dms", False)
    await bob.dm("100 defence")
    await club.env.send_dm(ann.actor, "100 defence")
    assert len(receipts(ann)) == 1


async def test_a_move_that_is_stored_just_before_the_database_goes(club, ann, bob, monkeypatch):
    async def unreachable(*_, **__):
        raise Unavailable("out of reach")

    def cut_off(table):
        club.bot.services.host.forget(table.id)
        patch.setattr(club.bot.services.database, "fetch", unreachable)

    await club.play("psywar", ann, bob)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.host, "on_change", [cut_off])
        await ann.dm("100 defence")
    assert await query(club, "SELECT text FROM moves") == [("100 defence",)]
    assert len(receipts(ann)) == 1
