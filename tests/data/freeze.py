"""Makes the fixture for the newest format: `python -m tests.data.freeze`. Never remake one that has been released."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from data.schema import migrations
from tests.wire.sitting import GAMES, settled
from tests.wire.standin import StandIn
from tests.wire.venue import venue_at

OPTIONS = {"kodo": {"days": 365}, "never": {"rounds": 5}}


async def live_table(venue, game):
    """What a later release must find again: where the game stands, and a control that was posted for it."""
    sitting = await venue.table(game, OPTIONS.get(game, {}))
    await sitting.play(2 if game == "psywar" else 10)  # Random plans are soon fatal.
    if await sitting.is_over():
        return await live_table(venue, game)
    person, _ = await sitting.next_move()
    screen = (await settled(person.slash(sitting.channel, "table show"))).original
    posted = [control for control in screen.controls if control["type"] == 2 and not control.get("disabled")]
    scores = list(sitting.table.game.scores().values())
    return {"id": sitting.id, "scores": scores, "presser": person.id, "control": posted[0]["custom_id"]}


async def main():
    with TemporaryDirectory() as folder:
        async with StandIn() as discord, venue_at(database := Path(folder) / "huzzah.db", discord) as venue:
            await (await venue.table("othello")).finish(4)
            tables = {game: await live_table(venue, game) for game in GAMES}
            await venue.bot.stop()
        with closing(sqlite3.connect(database)) as connection:
            return "\n".join(connection.iterdump()) + "\n", json.dumps(tables, indent=1) + "\n"


if __name__ == "__main__":
    stem = Path(__file__).parent / f"format-{max(migrations())}"
    for suffix, text in zip((".sql", ".json"), asyncio.run(main()), strict=True):
        stem.with_suffix(suffix).write_text(text, "utf-8")
