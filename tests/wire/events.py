"""An organiser and entrants, who take a Swiss from its form to its podium."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from random import Random

from data import deliveries, events
from data.database import Database
from data.events import Event, Pairing
from data.shards import Shards
from tests.wire.fake_discord import FakeDiscord
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.fake_discord.people import Person
from tests.wire.fake_discord.world import Channel, Message
from tests.wire.players import settled
from tests.wire.process import KILLS, eventually, until


class SwissPlayers:
    def __init__(self, discord: FakeDiscord, records: Database, channel: Channel, size: int) -> None:
        self.discord, self.records, self.channel = discord, records, channel
        self.organiser = discord.add_person("Olga", moderator=True)
        self.people = [discord.add_person(f"Player {number}") for number in range(size)]
        self.id = 0
        self.resigned: dict[int, Person] = {}
        """By table, those who were told that they had."""

    async def publish(self, game: str = "psywar", start: str = "in 3 days", **settings: object) -> None:
        await until(lambda: self.discord.application.commands, "the commands")
        opener = await settled(self.organiser.slash(self.channel, "event create"))
        draft = await settled(self.organiser.submit(opener, {"games": [game], "start": start}))
        self.id, self._panel = opener.id, draft.original
        for setting, value in settings.items():
            await settled(self.organiser.press(self._panel, f"event-set:{self.id}:{setting}", [str(value)]))
        await settled(self.organiser.press(self._panel, "Publish"))

    async def sign_up(self) -> None:
        standings = await until(lambda: self.showing("event-join"), "the sign-up message")
        await asyncio.gather(*(settled(each.press(standings[0], f"event-join:{self.id}")) for each in self.people))

    def organise(self, control: str, *arguments: object) -> Interaction:
        custom_id = ":".join(map(str, (control, self.id, *arguments)))
        return self.organiser.press(self._panel, {"type": 2, "custom_id": custom_id})

    def showing(self, control: str) -> list[Message]:
        return [message for message in self.channel.history() if message.control(f"{control}:{self.id}")]

    async def read(self) -> Event:
        return await events.load(self.records, self.id)

    async def play(self) -> None:
        """Go on from wherever the event is. The organiser cuts each break short, and each game ends by resignation."""
        while not (event := await self.read()).is_closed:
            if event.status != "playing":
                await settled(self.organise("event-do", "start"))
            await asyncio.gather(*(self._resign(event, each) for each in event.this_round if each.is_open))
            await asyncio.sleep(0.02)

    async def _resign(self, event: Event, pairing: Pairing) -> None:
        """Every other one is by DM, which shard 0 takes."""
        person = self._loser(event, pairing)
        place = person.dm if pairing.number % 2 else self.discord.channels[pairing.channel_id]
        question = await settled(person.slash(place, "table resign"))
        if question.original.control("Resign"):  # A resignation from just before a kill may have arrived after all.
            await settled(person.press(question.original, "Resign"))
            self.resigned[pairing.table_id] = person

    def _loser(self, event: Event, pairing: Pairing) -> Person:
        return self.discord.users[event.entrants[max(pairing.entrants)].user_id]

    async def play_through_kills(
        self, kill: Callable[[], Awaitable[None]], start: Callable[[], Awaitable[None]]
    ) -> int:
        """Return how many kills there was time for. The first comes between a thread and its table."""
        discord, rng = self.discord, Random()
        for count in range(KILLS):
            route = rng.choice(["threads", "messages", None, None]) if count else "threads"
            fault = route and discord.inject("POST", f"/channels/*/{route}", lands=True, until=asyncio.Event())
            enough, playing = len(discord.requests) + rng.randrange(1, 40), asyncio.create_task(self.play())
            await until(
                lambda fault=fault, enough=enough, playing=playing: (
                    playing.done() or (fault.hits if fault else len(discord.requests) >= enough)
                )
            )
            await asyncio.sleep(rng.random() / 50)
            await kill()
            is_over = not playing.cancel()
            if fault:
                fault.until.set()
                discord.faults.clear()
            await start()
            stored = {each.table_id for each in (await self.read()).pairings if each.results}
            assert stored >= self.resigned.keys(), "A result was lost."
            if is_over:
                playing.result()
                return count + 1
        await self.play()
        return KILLS

    async def audit(self, rounds: int) -> None:
        """Of a finished event: each pairing has its true result, and one table, thread and board."""

        async def is_delivered() -> bool:
            return (await self.read()).podium_id and not await deliveries.behind(self.records, Shards())

        await eventually(is_delivered, "the podium and the last boards")
        event = await self.read()
        games = [each for each in event.pairings if not each.is_bye]
        assert Counter(each.round for each in games) == dict.fromkeys(range(1, rounds + 1), len(self.people) // 2)
        tables = await self.records.fetch(int, "SELECT id FROM tables WHERE guild_id = $1", event.guild_id)
        assert sorted(tables) == sorted(each.table_id for each in games)
        threads = [each.id for each in self.channel.guild.channels if each.parent is self.channel]
        assert sorted(threads) == sorted(each.channel_id for each in games)
        for each in games:
            assert (each.those_who("won"), each.those_who("lost")) == ([min(each.entrants)], [max(each.entrants)])
        for each in (each for each in games if each.board_id):  # A game may end before its board is posted.
            thread = self.discord.channels[each.channel_id]
            heading = thread.messages[each.board_id].text.splitlines()[0]
            assert sum(message.text.startswith(heading) for message in thread.history()) == 1
        cards = [message.id for message in self.showing("event") if not message.content]
        assert cards == [event.standings_id, event.podium_id]
