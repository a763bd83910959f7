"""Whatever id and values a client sends, it gets an answer, the log gets no bug, and no table is spoilt."""

import os
from random import Random

import pytest

from bot.interactions.router import NO_LONGER_WORKS
from rules.core.computer import LEVELS
from tests.released.interface import interface
from tests.wire.bot_under_test import bot_under_test
from tests.wire.fake_discord.interactions import FORM, PRESS, Interaction
from tests.wire.fake_discord.world import parts_of
from tests.wire.players import GAMES

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1))
JUNK = [
    "",
    "0",
    "1",
    "7",
    "-1",
    "999",
    "2147483648",
    str(2**63 - 1),
    "9" * 30,
    "²",
    "junk",
    "a:b",
    "1:1",
    "\0",
    "\ud800",
]
JUNK += ["😀", " ", "a b", "{}", "[1]", "clock junk", "set junk 1", "set", "lesson", "hard", *GAMES[:2]]
CLOSING = ("erase", "resign", "cancel", "end", "leave", "start", "propose-end", "settings-set")
"""These work when they are well formed, and would leave nothing to press, so they come last."""


class Fuzzer:
    """This sends spoilt copies of real controls, and of every control's signature."""

    def __init__(self, discord, seed):
        self.discord, self.rng = discord, Random(seed)

    async def send(self, person, message, custom_id, values=None, fields=None):
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
        if values is not None:
            data["values"] = values
        if fields is not None:
            answers = [{"type": 4, "custom_id": key, "value": self.rng.choice(JUNK[:13])} for key in fields]
            data = {"custom_id": custom_id, "components": [{"type": 18, "component": each} for each in answers]}
        kind, ids = PRESS if fields is None else FORM, self.discord.ids
        sent = await self.discord.interact(Interaction(ids.next(), kind, person, message.channel, data, message))
        assert "went wrong" not in sent.text, data
        assert "could not save" not in sent.text, data
        return sent

    def values(self):
        return self.rng.choice([None, None, [], [self.rng.choice(JUNK)], [self.rng.choice(JUNK)], JUNK[:3]])

    def spoilt(self, custom_id):
        words = custom_id.split(":")
        words[self.rng.choice([-1, self.rng.randrange(len(words))])] = self.rng.choice(JUNK)
        return ":".join(words)

    async def spoil_screen(self, person, message):
        """The presses go to a copy, since some would redraw the screen."""
        layout = {"components": message.components, "flags": message.flags}
        for control in message.controls * ROUNDS:
            custom_id, copy = (
                control["custom_id"],
                self.discord.post(message.channel, message.author, layout, only_for=person),
            )
            if custom_id.partition(":")[0] not in CLOSING:
                await self.send(person, copy, self.spoilt(custom_id), self.values())
                opened = await self.send(person, copy, custom_id, self.values())
                keys = (
                    [part["custom_id"] for part in parts_of(opened.form["components"]) if "custom_id" in part]
                    if opened.form
                    else []
                )
                for fields in (keys, keys[1:], ["junk"]) if keys else ():
                    await self.send(person, copy, opened.form["custom_id"], fields=fields)

    async def spoil_signature(self, person, message, table_id, signature):
        name, *kinds = signature.split(":")
        for values in [None, [self.rng.choice(JUNK)], ["junk"]] * ROUNDS:
            words = [self.rng.choice(JUNK[:9] if kind == "int" else JUNK) for kind in kinds]
            if kinds[:1] == ["int"] and (values == ["junk"] or self.rng.random() < 0.7):
                words[0] = str(table_id)
            await self.send(person, message, ":".join([name, *words]), values)


@pytest.mark.both_databases
async def test_no_id_or_value_is_taken_for_a_bug(discord, location):
    fuzzer, lines = Fuzzer(discord, ROUNDS), await interface()
    signatures = sorted(line.removeprefix("control ") for line in lines if line.startswith("control "))
    signatures.sort(key=lambda signature: signature.partition(":")[0] in CLOSING)
    async with bot_under_test(location, discord) as tested:
        running, lobby, finished = (
            await tested.every_game(),
            await tested.lobby("psywar"),
            await tested.table("othello"),
        )
        await finished.finish(2)
        for players in running:
            person, _ = await players.next_move()
            await fuzzer.spoil_screen(person, (await person.slash(players.channel, "table show")).original)
        for players in (lobby, await tested.table("psywar"), finished):
            person, board = players.people[0], await players.board()
            person.moderator = True
            for signature in signatures:
                message = discord.post(players.channel, board.author, {"content": "A screen"}, only_for=person)
                await fuzzer.spoil_signature(person, message, players.id, signature)
        for players in tested.groups:
            table = await players.read()
            assert all(seat.level in (None, *LEVELS) for seat in table.seats)
            assert table.clock in ("quick", "relaxed", "daily", "three-day")
    assert "Traceback" not in tested.bot.output


async def test_a_value_that_a_menu_does_not_offer_changes_nothing(tested):
    players = await tested.lobby("psywar")
    for values in (["unbeatable"], [], ["easy", "hard"]):
        answer = await players.people[0].press(await players.board(), "Add computer", values)
        assert answer.text == NO_LONGER_WORKS
    assert len((await players.read()).seats) == 1


async def test_a_draft_that_cannot_be_drawn_is_not_stored(tested):
    players = await tested.table("poker", {"life": 1000})
    while True:
        person, _ = await players.next_move()
        screen = (await person.slash(players.channel, "table show")).original
        if menu := screen.control("Pick attackers"):
            break
        await players.command()
    assert (await person.press(await players.board(), menu, ["999"])).text == NO_LONGER_WORKS
    assert (await person.slash(players.channel, "table show")).original.control("Pick attackers")


async def test_a_posted_control_that_names_a_game_which_is_gone_is_refused(tested):
    discord = tested.discord
    channel, ann = discord.add_channel(discord.add_guild()), discord.add_person("Ann")
    buttons = [{"type": 2, "style": 2, "custom_id": custom_id} for custom_id in ("rules:gone:lesson", "new:gone")]
    message = discord.post(channel, discord.application.user, {"components": [{"type": 1, "components": buttons}]})
    for button in buttons:
        assert (await ann.press(message, button)).text == NO_LONGER_WORKS
