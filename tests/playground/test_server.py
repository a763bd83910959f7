"""The playground's server, asked as its page asks it."""

import asyncio
import json
import socket
from datetime import timedelta
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from bot.playground.server import serve
from bot.playground.world import MAX_PEOPLE, World
from tests.playground.sample_bot import SampleBot


class Client:
    """This makes the same requests as the page, without a browser."""

    def __init__(self, world, session, address):
        self.world, self.session, self.address = world, session, URL(address)

    async def ask(self, do, person="Alice", **fields):
        action = {"do": do, "person": person, "channel": self.world.channels[0].id} | fields
        async with self.session.post("/act", json=action) as response:
            return await response.json()

    async def see(self, person="Alice"):
        async with self.session.ws_connect("/live", params={"as": person}) as tab:
            return (await tab.receive_json())["changed"]

    async def messages(self, person="Alice"):
        return (await self.see(person))["channels"][0]["messages"]

    async def result(self, line, **fields):
        assert await self.ask("say", text=line, **fields) == {}
        return json.loads((await self.messages())[-1]["content"].strip("`"))

    async def heard(self):
        """The messages and edits that the running bot has had events for."""
        async with self.world.discord.lock:
            await self.world.discord.settle()
        return self.world.discord.bot.heard

    async def history(self, channel_id):
        """As the bot reads it, newest first."""
        return [message async for message in self.world.discord.bot.get_partial_messageable(channel_id).history()]

    async def wait_for(self, content):
        async with asyncio.timeout(30), self.session.ws_connect("/live") as tab:
            while content not in await tab.receive_str():
                pass


@pytest.fixture
async def client():
    async with (
        World.open(SampleBot) as world,
        serve(world, 0, []) as address,
        aiohttp.ClientSession(address) as session,
    ):
        yield Client(world, session, address)
        world.discord.raise_errors()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ({"Host": "example.com:{port}"}, 403),
        ({"Host": "example.com:{port}", "Origin": "http://example.com:{port}"}, 403),
        ({"Host": "127.0.0.1:1"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "https://example.com"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
async def test_only_its_own_page_is_answered(client, headers, status):
    headers = {name: value.format(port=client.address.port) for name, value in headers.items()}
    async with client.session.get("/", headers=headers) as page:
        assert page.status == status
    async with client.session.post("/act", headers=headers, json={"do": "add", "person": "Bob", "name": "Di"}) as added:
        assert added.status == status
    assert ("Di" in client.world.people) == (status == 200)


async def test_another_site_cannot_watch(client):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.session.ws_connect("/live", origin="https://example.com")


@pytest.mark.parametrize("path", ["/static/..%2Fserver.py", "/static/absent.js", "/attachments/1/2/absent.png"])
async def test_nothing_but_its_assets_is_served(client, path):
    async with client.session.get(URL(path, encoded=True)) as response:
        assert response.status == 404


async def test_it_keeps_to_loopback_and_gives_up_a_busy_port(client):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with serve(client.world, port, []) as address:
            assert URL(address).host == "127.0.0.1"
            assert URL(address).port != port
    async with serve(client.world, port, []) as address:
        assert URL(address).port == port


async def test_its_database_lasts_over_a_restart_and_is_then_thrown_away():
    async with World.open(SampleBot) as world:
        first = world.discord.bot
        Path(first.database).touch()  # noqa: ASYNC240
        async with world.discord.lock:
            await world.restart_bot()
        assert first.is_closed()
        assert world.discord.bot is not first
        assert world.discord.bot.database == first.database
    assert not Path(first.database).parent.exists()


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("/echo hello there", ["hello there", 1, False, "quick", None]),
        ("/echo times:2 text:a: b loud:true", ["a: b", 2, True, "quick", None]),
        ("/echo hi pace: very slow to:@Bob", ["hi", 1, False, "very slow", "Bob"]),
        ("/echo hi to:carol times:", ["hi", 1, False, "quick", "Carol"]),
        ("/admin reset", "reset"),
    ],
)
async def test_commands_are_read(client, line, read):
    assert await client.result(line) == read


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("/echo", "/echo needs text"),
        ("/echo hi times:many", "times must be a whole number"),
        ("/echo hi times:9", "must be ≤ 3"),
        ("/echo hi pace:slow", "pace must be one of: quick, very slow"),
        ("/echo hi to:Zed", "to must be one of: @Alice, @Bob, @Carol"),
        ("/echo text:a text:b", "text is given twice"),
        ("/secret now", "takes no options"),
        ("/admin reset", "Bob has no such command here"),
        ("x" * 2001, "1 to 2,000 characters"),
        ("  ", "1 to 2,000 characters"),
    ],
    ids=lambda text: text[:24],
)
async def test_a_bad_line_is_refused_with_its_cause(client, line, refusal):
    assert refusal in (await client.ask("say", "Bob", text=line))["refusal"]
    assert await client.messages("Bob") == []


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("/ec", ["/echo text:", "/secret "]),
        ("/reset", ["/admin reset "]),
        ("/echo hi times:2 ", ["/echo hi times:2 loud:", "/echo hi times:2 pace:", "/echo hi times:2 to:"]),
        ("/echo hi lo", ["/echo hi loud:"]),
        ("/echo hi pace:very s", ["/echo hi pace:very slow "]),
        ("/whisper to:b", ["/whisper to:@Bob "]),
        ("/fruit name:ap", ["/fruit name:Apple (red) ", "/fruit name:Apricot "]),
        ("hello @c", ["hello @Carol "]),
        ("hello @Carol", []),
    ],
)
async def test_suggestions(client, line, offered):
    assert [item["line"] for item in (await client.ask("suggest", text=line))["items"]] == offered


async def test_an_autocomplete_label_stands_for_its_value(client):
    first, _ = (await client.ask("suggest", text="/fruit ap"))["items"]
    assert await client.result(first["line"]) == "apple"
    assert await client.result("/fruit never offered") == "never offered"


async def test_private_messages_and_dms_reach_only_their_person(client):
    await client.ask("say", text="/secret")
    await client.ask("say", text="/whisper @Carol")
    as_alice, as_bob, as_carol = [json.dumps(await client.see(name)) for name in ("Alice", "Bob", "Carol")]
    assert ["spades" in seen for seen in (as_alice, as_bob, as_carol)] == [True, False, False]
    assert ["Psst" in seen for seen in (as_alice, as_bob, as_carol)] == [False, False, True]
    carols = client.world.person("Carol").dms.id
    assert "not yours to see" in (await client.ask("say", "Bob", channel=carols, text="boo"))["refusal"]


async def test_closed_dms_refuse_the_bot_for_that_person_until_opened(client):
    await client.ask("close_dms", "Bob", closed=True)
    assert [await client.result(f"/whisper {name}") for name in ("Bob", "Bob", "Carol")] == [50007, 50007, "sent"]
    await client.ask("close_dms", "Bob", closed=False)
    assert await client.result("/whisper Bob") == "sent"


async def test_time_runs_by_itself_and_can_be_skipped(client):
    await client.result("/alarm 3600")
    await client.ask("skip", seconds=3500)
    assert len(await client.messages()) == 1
    await client.ask("skip", seconds=100)
    assert (await client.messages())[-1]["content"] == "Ring!"
    await client.ask("delete", message=(await client.messages())[-1]["id"])
    await client.ask("say", text="/alarm 0.2")
    await client.wait_for("Ring!")


async def test_people_can_act_while_the_bot_is_busy(client):
    await client.ask("say", text="/think")
    assert (await client.messages())[-1]["thinking"]
    assert await client.result("/fruit kiwi") == "kiwi"
    client.world.discord.bot.may_finish.set()
    await client.wait_for("Eureka.")


async def test_a_silent_bot_is_reported(client):
    client.world.discord.response_timeout = timedelta(seconds=0.1)
    assert "did not answer" in (await client.ask("say", text="/ignore"))["refusal"]


@pytest.mark.parametrize("in_dms", [False, True])
async def test_an_edit_reaches_the_bot_and_its_history(client, in_dms):
    world = client.world
    channel = (world.person("Alice").dms if in_dms else world.channels[0]).id
    await client.ask("say", channel=channel, text="hello")
    (sent,) = await client.heard()
    assert sent.edited_at is None
    for text in ("hello", "/secret @Bob"):
        assert await client.ask("edit", channel=channel, message=sent.id, text=text) == {}
    _, edited = await client.heard()
    (read,) = await client.history(channel)
    assert edited.content == read.content == f"/secret {world.person('Bob').member.mention}"
    assert edited.edited_at == read.edited_at >= sent.created_at


@pytest.mark.parametrize(
    ("person", "text", "refusal"), [("Alice", "mine", "only edit their own"), ("Bob", " ", "1 to 2,000 characters")]
)
async def test_a_bad_edit_is_refused_and_changes_nothing(client, person, text, refusal):
    await client.ask("say", "Bob", text="hello")
    before = await client.messages()
    assert refusal in (await client.ask("edit", person, message=before[0]["id"], text=text))["refusal"]
    assert await client.messages() == before


async def test_a_bot_that_is_down_does_nothing_and_later_finds_only_the_history(client):
    channel = client.world.channels[0].id
    await client.result("/alarm 60")
    await client.ask("say", text="hello")
    hello = (await client.messages())[-1]["id"]
    assert await client.ask("stop") == await client.ask("stop") == {}
    await client.ask("say", text="ping")
    await client.ask("skip", seconds=3600)
    await client.ask("edit", message=hello, text="goodbye")
    assert (await client.see())["botIsDown"]
    await client.ask("restart")
    assert not (await client.see())["botIsDown"]
    assert await client.heard() == []
    ping, edited = await client.history(channel)
    assert (ping.content, ping.edited_at, edited.content) == ("ping", None, "goodbye")
    assert edited.edited_at - edited.created_at >= timedelta(hours=1)
    await client.ask("say", text="ping")
    await client.wait_for("pong")


async def test_interactions_fail_while_the_bot_is_down_and_a_form_can_be_sent_again(client):
    discord = client.world.discord
    await client.ask("say", text="/screen")
    (screen,) = await client.messages()
    opened = await client.ask("press", message=screen["id"], custom_id="form")
    form = {"key": opened["key"], "values": {"note": "Ripe", "menu": ["apple"], "one": "apple", "some": ["apple"]}}
    await client.ask("stop")
    usual, discord.response_timeout = discord.response_timeout, timedelta(0)
    assert "bot was down" in (await client.ask("say", text="/secret"))["refusal"]
    assert "bot was down" in (await client.ask("press", message=screen["id"], custom_id="roll"))["refusal"]
    assert "bot was down" in (await client.ask("submit", **form))["refusal"]
    assert (await client.ask("suggest", text="/fruit ap"))["items"] == []
    discord.response_timeout = usual
    await client.ask("restart")
    assert await client.messages() == [screen]
    assert await client.ask("submit", **form) == {}
    assert "Ripe" in (await client.messages())[-1]["content"]


async def test_a_control_that_has_gone_is_refused(client):
    await client.ask("say", text="/screen")
    message = (await client.messages())[-1]["id"]
    assert "changed just before" in (await client.ask("press", message=message, custom_id="gone"))["refusal"]
    assert "Missing Permissions" in (await client.ask("delete", "Bob", message=message))["refusal"]
    await client.ask("delete", message=message)
    assert "no longer there" in (await client.ask("press", message=message, custom_id="roll"))["refusal"]


async def test_people_need_a_name_of_their_own_and_room(client):
    assert "already here" in (await client.ask("add", name="Bob"))["refusal"]
    assert "1 to 32" in (await client.ask("add", name=""))["refusal"]
    answers = [await client.ask("add", name=f"Guest {number}") for number in range(MAX_PEOPLE)]
    assert "25 people at most" in answers[-1]["refusal"]
    assert len(client.world.people) == MAX_PEOPLE


@pytest.mark.parametrize("body", ["", "[]", '{"do": "dance"}', '{"do": "skip", "person": "Bob", "seconds": -1}'])
async def test_a_malformed_request_is_refused(client, body):
    async with client.session.post("/act", data=body) as response:
        assert response.status == 400
        assert (await response.json())["refusal"]
