"""Short ways to a finished table or an open vote, and a look at what was stored."""

import re
from random import Random

import discord

from data.schema import migrations
from rules.core.record import Playback, Record


async def resign(member):
    await member.press(await member.slash("table resign"), "Resign")


async def beat(club, winner, loser):
    """At Psychological War."""
    await club.play("psywar", winner, loser)
    await resign(loser)


async def propose(member, label):
    return await member.press(await member.slash("table propose"), label)


async def propose_options(member, **answers):
    return await member.submit(await propose(member, "Change options"), **answers)


async def play_at_random(club, moves):
    """At the channel's one table, straight on the host. Then the game is ended as it stands."""

    def play(change):
        table, rng = change.table, Random(1)
        for _ in range(moves):
            if not table.game.outcome:
                seat = table.game.movers()[0]
                table.match.play(seat, str(rng.choice(table.game.view(seat).choices())), table.names)
        if not table.game.outcome:
            table.match.agree("end")

    (table_id,) = club.bot.services.channels[club.channel.id].tables
    await club.bot.services.host.change(table_id, play)
    await club.restart()  # simcord waits only for deliveries that it saw begin.


async def newest_record(member):
    opened = await member.press(await member.slash("history"), "Open")
    return Record.read((await (await member.press(opened, "Record")).file()).decode())


def played_back(record):
    playback = Playback(record)
    list(playback)
    return playback.match.game


def staff_channel(club, *members):
    """Only these people and the bot can see it."""
    let_in = discord.PermissionOverwrite(view_channel=True)
    overwrites = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False), club.bot.user: let_in}
    return club.guild.create_text_channel("staff", overwrites=overwrites | {each.actor: let_in for each in members})


async def query(club, sql):
    return await club.bot.services.database.fetch(lambda *row: row, sql)


async def every_row(club):
    names = re.findall(r"CREATE TABLE (\w+)", "".join(migrations().values()))
    return repr([await query(club, f"SELECT * FROM {name}") for name in names])
