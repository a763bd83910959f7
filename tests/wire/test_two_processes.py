"""What is done in a DM, and so on shard 0, to a table whose server is on shard 1."""

from tests.wire import test_shards
from tests.wire.players import settled
from tests.wire.process import eventually, until
from tests.wire.test_shards import board_says, hand

fleet = test_shards.fleet


async def test_kodo_hears_chat_after_a_start_by_dm(fleet):
    channel = fleet.discord.add_channel(fleet.discord.add_guild(shard=1))
    cy, dee = (fleet.discord.add_person(name) for name in ("Cy", "Dee"))
    lobby = (await settled(cy.slash(channel, "kodo start", players="named"))).original
    await settled(dee.press(lobby, "Join"))
    await settled(cy.press((await settled(cy.slash(cy.dm, "table show"))).original, "Start"))
    await until(lambda: "Listening for" in lobby.text, "the board")
    dee.say(channel, "back to work")
    await until(lambda: "**Dee** · 1 point" in lobby.text, "the point")


async def test_a_rematch_by_dm_redraws_its_hands_in_place(fleet):
    players = await fleet.table()
    ann, bob = players.people
    old = [await hand(players, person) for person in (ann, bob)]
    bob.say(bob.dm, "resign")
    await until(lambda: any(message.control("Resign") for message in bob.dm.history()), "the question")
    await settled(bob.press(next(message for message in bob.dm.history() if message.control("Resign")), "Resign"))
    await board_says(players, "Ann wins")
    for person, screen in zip((ann, bob), old, strict=True):
        await until(lambda screen=screen: screen.control("Rematch"), "a finished hand")
        await settled(person.press(screen, "Rematch"))
    await until(lambda: any(message.control("+10") for message in ann.dm.history()), "a new hand")
    new = next(message for message in ann.dm.history() if message.control("+10"))
    is_delivered = "SELECT 1 FROM tables WHERE ended_at IS NULL AND delivered = revision"
    await eventually(lambda: fleet.records.first(int, is_delivered), "the delivery to be stored")
    await settled(ann.press(new, "+10"))
    assert "**10** against Bob" in new.text
