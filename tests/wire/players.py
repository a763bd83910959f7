"""People at one table, who play any game at random and in every way that a move can be made."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random

from bot.delivery.messages import MESSAGES, StoredMessages
from bot.delivery.public import MOST_OVERDUE
from bot.discord_api.components import REPEAT_MARK
from bot.host import play
from bot.host import table as hosted
from bot.host.change import Change
from bot.interactions.game_cog import GameCog
from bot.ui.scene import PLAY, Play, Press, Scene
from bot.ui.screens import AnyScreens
from data import deliveries, tables
from data.database import Database
from rules.core.catalog import find_computer, game_keys
from rules.core.computer import BASELINE, random_choice
from rules.core.game import Entry
from rules.core.refusals import Refusal
from tests.wire.fake_discord import FakeDiscord
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.fake_discord.people import TEXT_INPUT, Person
from tests.wire.fake_discord.world import Channel, Message, parts_of
from tests.wire.process import LONGEST_WAIT, eventually, until

GAMES = [key for key in game_keys() if find_spec(f"cogs.{key}") and find_spec(f"cogs.{key}.cog")]
SELDOM = ("Pass", "Back")
"""Pressed as often as the rest, these would end a game at once or never get to a move."""


@cache
def screens_of(game: str) -> AnyScreens:
    import_module(f"cogs.{game}.cog")
    return next(cog.screens for cog in GameCog.__subclasses__() if cog.screens.rules.key == game)


@dataclass
class Attempt:
    """Something that was sent to the bot, and the move that the rules say it makes, if any."""

    sent: Interaction | Message
    entry: Entry | None

    @property
    def acknowledged(self) -> bool:
        if isinstance(self.sent, Interaction):
            return self.sent.settled and "did not count" not in self.sent.text
        return any(reply.reply_to == self.sent.id and "✅" in reply.text for reply in self.sent.channel.history())


class RandomPlayers:
    """They act one at a time, so a replay of the stored record foretells what each action must do."""

    def __init__(self, discord: FakeDiscord, records: Database, game: str, channel: Channel, people: Sequence[Person]):
        self.discord, self.records, self.game, self.channel, self.people = discord, records, game, channel, people
        self.screens, self.rng = screens_of(game), Random(f"{game} {len(discord.guilds)}")
        self.id = 0
        self.table: hosted.Table | None = None
        self.moves: list[tables.MoveRow] = []
        self.attempts: list[Attempt] = []
        self._panels: dict[Person, Message] = {}

    async def open(self, options: Mapping[str, object] | None = None) -> None:
        creator = self.people[0]
        opening = await settled(creator.slash(self.channel, f"{self.game} start", **(options or {})))
        self.id = opening.id
        assert await tables.revision(self.records, self.id), opening.text
        await eventually(self.board, "the first board")

    async def begin(self) -> None:
        if (await self.read()).played:
            return
        for person in self.people[1:]:
            await settled(person.press(await self.board(), f"join:{self.id}"))
        answer = await settled(self.people[0].press(await self.board(), {"type": 2, "custom_id": f"start:{self.id}"}))
        assert (await self.read()).played, answer.text

    async def read(self) -> hosted.Table:
        row, seats, self.moves = await tables.load(self.records, self.id)
        known = self.table.played if self.table else None
        if known and known.entries == [Entry(move.seat, move.text) for move in self.moves]:
            self.table.row = row
            self.table.seat(seats)
        else:
            self.table = hosted.Table(row, seats, self.moves)
        return self.table

    async def shown(self) -> StoredMessages:
        return MESSAGES.validate_json((await deliveries.load(self.records, self.id)).screens)

    async def board(self) -> Message | None:
        return self.channel.messages.get((await self.shown()).board.message_id)

    async def caught_up(self) -> None:
        """A keyword that was said while the bot was away counts once it is back."""
        last = self.attempts[-1] if self.attempts else None
        if last and isinstance(last.sent, Message) and last.sent.channel is self.channel and last.entry:
            await eventually(lambda: self.holds(last), "a keyword to count")

    async def is_over(self) -> bool:
        return not (await self.read()).is_open

    async def play(self, actions: float = float("inf")) -> None:
        """To the end of the game, or for so many actions."""
        await self.caught_up()
        while (actions := actions - 1) >= 0 and not await self.is_over():
            await eventually(self._keeps_up, "the announcements")
            await self.rng.choices([self.press, self.command, self.write], [6, 2, 1])[0]()

    async def finish(self, actions: float = float("inf")) -> None:
        """If so many actions do not end the game, all but one resign."""
        await self.play(actions)
        while not await self.is_over():
            if not self.table.row.named:
                await self.play()
                return
            resigner = self.discord.users[next(iter(self.table.people_in().values()))]
            question = await settled(resigner.slash(self.channel, "table resign"))
            await settled(resigner.press(question.original, "Resign"))

    async def command(self) -> Attempt:
        """By `/<game> move`, with one of its suggestions or a move of their own."""
        person, move = await self.next_move()
        if self.rng.random() < 0.5:
            offer = await settled(person.autocomplete(self.channel, f"{self.game} move", "move"))
            move = self.rng.choice(offer.suggestions or [move])
        attempt = self.note(person, person.slash(self.channel, f"{self.game} move", move=move), move)
        await settled(attempt.sent)
        return attempt

    async def write(self) -> Attempt:
        """By DM, or in ordinary chat where that is the game."""
        person, move = await self.next_move()
        if self.table.rules.conversational:
            attempt = self.note(person, person.say(self.channel, f"Well, {move}!"), move)
            await self.caught_up()
        else:
            attempt = self.note(person, person.say(person.dm, move), move)
            await eventually(lambda: self._is_answered(attempt, person), "an answer by DM")
        return attempt

    async def _is_answered(self, attempt: Attempt, person: Person) -> bool:
        """By a reply, or by the new hand that carries the receipt."""
        later = [message for message in person.dm.history() if message.id > attempt.sent.id]
        return any(each.reply_to == attempt.sent.id for each in later) or (bool(later) and await self.holds(attempt))

    async def press(self) -> Attempt:
        """Any of the game's own controls that the mover can see, and then any form that it opens."""
        person, move = await self.next_move()
        if not (offered := await self.controls(person)):
            self._panels[person] = (await settled(await self._open_panel(person))).original
        if not (offered := offered or await self.controls(person)):
            return await self.write()
        weights = [0.1 if control.get("label") in SELDOM else 1 for _, control in offered]
        message, control = self.rng.choices(offered, weights)[0]
        attempt = await self._use(person, person.press(message, control, self._picks(control)))
        if form := attempt.sent.form:
            attempt = await self._use(person, person.submit(attempt.sent, self._filled(form, move)))
        if (answer := attempt.sent.original) and answer.only_for and answer.controls:
            self._panels[person] = answer
        return attempt

    async def next_move(self) -> tuple[Person, str]:
        table = await self.read()
        if table.row.named:
            person = self.discord.users[table.seats[self.rng.choice(table.game.movers()) - 1].user_id]
        else:
            person = self.rng.choice([person for person in self.people if self._view(person).choices()])
        computer, view = find_computer(self.game), self._view(person)
        return person, computer.choose(BASELINE, view, self.rng) if computer else str(random_choice(view, self.rng))

    async def controls(self, person: Person) -> list[tuple[Message, dict]]:
        current = f"game:{self.id}:{self.table.game.decision}:"
        messages = [await self.board(), self._panels.get(person), *person.dm.history()[-3:]]
        return [
            (message, control)
            for message in filter(None, messages)
            for control in message.controls
            if control["custom_id"].lstrip(REPEAT_MARK).startswith(current)
        ]

    async def holds(self, attempt: Attempt) -> bool:
        sql = "SELECT number FROM moves WHERE table_id = $1 AND cause = $2"
        return bool(await self.records.first(int, sql, self.id, attempt.sent.id))

    def note(self, person: Person, sent: Interaction | Message, move: str | None) -> Attempt:
        self.attempts.append(attempt := Attempt(sent, None))
        if move is not None:
            change = Change(self.records, self.table, time.time(), None)
            with suppress(Refusal):
                play.move(change, hosted.Person(person.id, person.name), move)
                attempt.entry = change.steps[0].entry
        return attempt

    async def _open_panel(self, person: Person) -> Interaction:
        if (board := await self.board()) and (button := board.control(f"open:{self.id}")):
            return person.press(board, button)
        return person.slash(self.channel, "table show")

    async def _use(self, person: Person, sent: Interaction) -> Attempt:
        *_, action, argument = sent.data["custom_id"].split(":", 4)
        answers = [part for part in parts_of(sent.data.get("components", [])) if "custom_id" in part]
        fields = {part["custom_id"]: part.get("values") or [*filter(None, [part.get("value")])] for part in answers}
        press, response = Press(action, argument, sent.data.get("values", ()), fields), None
        with suppress(Refusal):
            scene = Scene.of(self.table, play.seat_for(self.table, person.id))
            response = Play(press.value) if action == PLAY else self.screens.pressed(scene, press)
        attempt = self.note(person, sent, str(response.move) if isinstance(response, Play) else None)
        await settled(sent)
        return attempt

    def _picks(self, control: dict) -> list[str] | None:
        if "options" not in control:
            return None
        count = self.rng.randint(control.get("min_values", 1), control.get("max_values", 1))
        return self.rng.sample([option["value"] for option in control["options"]], count)

    def _filled(self, form: dict, move: str) -> dict[str, object]:
        values = {}
        for part in parts_of(form["components"]):
            if part["type"] == TEXT_INPUT:
                typed = self.rng.choice([move, str(self.rng.randrange(10)), f"never {self.rng.random()} {'*_' * 999}"])
                values[part["custom_id"]] = typed[: part.get("max_length")]
            elif "min_values" in part:
                values[part["custom_id"]] = self._picks(part)
        return values

    def _view(self, person: Person):
        return self.table.game.view(play.seat_for(self.table, person.id))

    async def _keeps_up(self) -> bool:
        """People are slower than these, and never leave the deliveries so far behind that it skips."""
        return len(self.table.match.steps) - (await self.shown()).announced < MOST_OVERDUE


async def settled(interaction: Interaction) -> Interaction:
    async with asyncio.timeout(LONGEST_WAIT):
        await interaction
    await until(lambda: interaction.settled, "more than a deferral")
    return interaction
