"""Makes the fixture for the newest format: `python -m tests.data.freeze`. Never remake one that has been released."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from data.schema import migrations
from tests.wire.bot_under_test import bot_under_test
from tests.wire.fake_discord import FakeDiscord
from tests.wire.players import GAMES, settled

OPTIONS = {"kodo": {"days": 365}, "never": {"rounds": 5}}


async def live_table(tested, game):
    """What a later release must find again: where the game stands, and a control that was posted for it."""
    players = await tested.table(game, OPTIONS.get(game, {}))
    await players.play(2 if game == "psywar" else 10)  # Random plans are soon fatal.
    if await players.is_over():
        return await live_table(tested, game)
    person, _ = await players.next_move()
    screen = (await settled(person.slash(players.channel, "table show"))).original
    posted = [control for control in screen.controls if control["type"] == 2 and not control.get("disabled")]
    scores = list(players.table.game.scores().values())
    return {"id": players.id, "scores": scores, "presser": person.id, "control": posted[0]["custom_id"]}


async def main():
    with TemporaryDirectory() as folder:
        async with FakeDiscord() as discord, bot_under_test(database := Path(folder) / "huzzah.db", discord) as tested:
            await (await tested.table("othello")).finish(4)
            tables = {game: await live_table(tested, game) for game in GAMES}
            await tested.bot.stop()
        with closing(sqlite3.connect(database)) as connection:
            return "\n".join(connection.iterdump()) + "\n", json.dumps(tables, indent=1) + "\n"


if __name__ == "__main__":
    stem = Path(__file__).parent / f"format-{max(migrations())}"
    if stem.with_suffix(".sql").exists():
        raise SystemExit(f"{stem.name} has a fixture. If that format is not released, delete the fixture first.")
    for suffix, text in zip((".sql", ".json"), asyncio.run(main()), strict=True):
        stem.with_suffix(suffix).write_text(text, "utf-8")
