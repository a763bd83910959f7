"""Fills a database and the stand-in with live tables, just as the bot would have left them."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from benchmarks.load.scripts import Move, Script
from bot.delivery.messages import MESSAGES, StoredMessages, TrackedMessage
from bot.delivery.public import MOVE_DOWN_SECONDS
from bot.discord_api.rendering import render
from bot.host.progress import CLOCK_SECONDS, DEADLINE
from bot.host.table import Table
from bot.languages import find_language
from bot.ui import frames
from bot.ui.scene import PLAY
from bot.ui.screen import Screen, control_id
from data import tables, timers
from data.database import Batch, Database
from data.tables import MoveRow, SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.i18n import using_language
from tests.wire.fake_discord import FakeDiscord
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.fake_discord.people import Person
from tests.wire.fake_discord.world import COMPONENTS_V2, Channel, Message
from tests.wire.players import screens_of

TABLES_IN_A_SERVER = 10
NAMES = ("Ann", "Bob", "Carol", "Dan")
CLOCK = "relaxed"
NO_SUCH_DECISION = 10**6
SET_LOCALE = "INSERT INTO people (user_id, locale) VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET locale = $2"


@dataclass
class LiveTable:
    id: int
    channel: Channel
    people: list[Person]
    future: Iterator[Move]
    panels: dict[Person, Message]
    """Private screens in the channel, for a game that sends none by DM."""

    def move(self) -> Interaction:
        """The press that plays the next move: on the player's own screen, or on the board if the game has none."""
        move = next(self.future)
        return self.press(control_id("game", self.id, move.decision, PLAY, move.text), move.seat)

    def load(self) -> Interaction:
        """A press that makes the bot load the table, and changes nothing."""
        stale = control_id("game", self.id, NO_SUCH_DECISION, PLAY, "")
        return self.press(stale if self.people[0].dm.messages else control_id("more", self.id))

    def press(self, custom_id: str, seat: int = 1) -> Interaction:
        person = self.people[seat - 1]
        messages = reversed((person.dm.messages or self.channel.messages).values())
        message = self.panels.get(person) or next(filter(_is_a_screen, messages))
        return person.press(message, {"type": 2, "custom_id": custom_id})


class Seeder:
    def __init__(self, discord: FakeDiscord, database: Database) -> None:
        self._discord, self._database = discord, database

    async def seed(self, scripts: Sequence[Script], count: int, locale: str | None = None) -> list[LiveTable]:
        """Each table has a channel and players of its own. The scripts take turns. `locale` is everybody's."""
        patterns = [_pattern(script, locale) for script in scripts]
        layouts = [await _layouts(pattern) for pattern in patterns]
        live = []
        for first in range(0, count, TABLES_IN_A_SERVER):
            guild, batch = self._discord.add_guild(shard=len(self._discord.guilds) % self._discord.shards), Batch()
            for number in range(first, min(count, first + TABLES_IN_A_SERVER)):
                script, table, layout = (each[number % len(scripts)] for each in (scripts, patterns, layouts))
                channel = self._discord.add_channel(guild)
                people = [self._discord.add_person(name) for name in NAMES[: script.seats]]
                self._store(batch, table, channel, people)
                panels = self._show(batch, table, channel, people, layout)
                for person in people if locale else ():
                    person.locale = locale
                    batch.add(SET_LOCALE, person.id, locale)
                live.append(LiveTable(table.id, channel, people, iter(script.future), panels))
            await self._database.commit(batch)
        return live

    def _store(self, batch: Batch, table: Table, channel: Channel, people: list[Person]) -> None:
        """Makes the pattern into one more table."""
        table.id = self._discord.ids.next()
        place = {"guild_id": channel.guild.id, "channel_id": channel.id, "creator_id": people[0].id}
        table.row = replace(table.row, id=table.id, revision=0, **place)
        table.seat([SeatRow(person.id, person.name) for person in people])
        tables.save(batch, table.row)
        tables.replace_seats(batch, table.id, table.seats)
        for number, entry in enumerate(table.match.entries, 1):
            tables.add_move(batch, table.id, number, MoveRow(*entry, self._discord.ids.next()))
        timers.put(batch, DEADLINE, str(table.id), table.row.deadline, guild_id=channel.guild.id)

    def _show(
        self, batch: Batch, table: Table, channel: Channel, people: list[Person], layouts: list[dict]
    ) -> dict[Person, Message]:
        shown, panels, bot = [], {}, self._discord.application.user
        for person, screen, layout in zip([None, *people], _screens(table), layouts, strict=False):
            if person and not screens_of(table.row.game).deals_hands:
                panels[person] = self._discord.post(channel, bot, layout, only_for=person)
                continue
            place = person.dm if person else channel
            message = self._discord.post(place, bot, layout)
            age = Random(place.id).uniform(0, MOVE_DOWN_SECONDS)  # Or every board would move down at once.
            shown.append(TrackedMessage(place.id, message.id, screen.digest, table.game.decision, 1, time.time() - age))
            if place.recipient:
                batch.add("INSERT INTO people (user_id, dm_channel_id) VALUES ($1, $2)", place.recipient.id, place.id)
        messages = StoredMessages(len(table.match.steps), shown[0], dict(enumerate(shown[1:], 1)))
        stored = MESSAGES.dump_json(messages, exclude_defaults=True).decode()
        sql = "UPDATE tables SET delivered = revision, board_id = $2, screens = $3 WHERE id = $1"
        batch.add(sql, table.id, shown[0].message_id, stored)
        return panels


def _is_a_screen(message: Message) -> bool:
    return any(control["custom_id"].startswith("more:") for control in message.controls)


def _pattern(script: Script, locale: str | None) -> Table:
    now, options = time.time(), script.options.model_dump_json(exclude_defaults=True)  # A release lacks some.
    row = TableRow(2**60, script.game, 2**60, 2**60, script.seed, status="running", options=options, clock=CLOCK)
    row.rules_version, row.language = find_game(script.game).version, find_language(locale).code
    row.named, row.asked_at, row.deadline = script.seats, now, now + CLOCK_SECONDS[CLOCK]
    seats = [SeatRow(user_id, name) for user_id, name in enumerate(NAMES[: script.seats], 1)]
    return Table(row, seats, [MoveRow(move.seat, move.text, None) for move in script.past])


def _screens(table: Table) -> list[Screen]:
    """The board, and then any private screens."""
    screens = screens_of(table.row.game)
    with using_language(table.language):
        hands = [frames.private(screens, table, seat.user_id, None) for seat in table.seats if screens.private_label]
    return [frames.board(screens, table), *hands]


async def _layouts(table: Table) -> list[dict]:
    views = [(await render(screen)).view for screen in _screens(table)]
    return [{"flags": COMPONENTS_V2, "components": view.to_components()} for view in views]
