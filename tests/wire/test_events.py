"""Events, where it matters what reaches Discord."""

import asyncio
from datetime import datetime
from functools import partial

from discord import Permissions

from data.events import LISTING
from tests.wire.events import SwissPlayers
from tests.wire.fake_discord.scheduled_events import ACTIVE
from tests.wire.fake_discord.world import ORDINARY_PERMISSIONS, PRIVATE_THREAD
from tests.wire.players import settled
from tests.wire.process import KILLS, eventually, until

WITH_EVENTS = ORDINARY_PERMISSIONS | Permissions(create_events=True).value


def swiss_players(tested, size, permissions=ORDINARY_PERMISSIONS):
    channel = tested.discord.add_channel(tested.discord.add_guild(permissions=permissions))
    tested.groups.append(players := SwissPlayers(tested.discord, tested.records, channel, size))
    return players


async def test_kill_9_loses_no_result_of_an_event_and_makes_no_table_twice(tested):
    kills = 0
    while kills < KILLS:
        players = swiss_players(tested, 7)
        await players.publish(clock="daily", rounds=3)
        await players.sign_up()
        kills += await players.play_through_kills(tested.bot.kill, tested.start)
        await players.audit(rounds=3)
    assert not [request for request in tested.discord.requests if "scheduled-events" in request.route]
    print(f"{kills} kills, {len(tested.groups)} events")


async def test_discords_scheduled_event_is_made_once_and_follows_the_event(tested):
    players = swiss_players(tested, 2, WITH_EVENTS)
    listed = players.channel.guild.scheduled_events
    fault = tested.discord.inject("POST", "/guilds/*/scheduled-events", lands=True, until=asyncio.Event())
    await players.publish(clock="quick")
    await until(lambda: fault.hits, "the scheduled event")
    await tested.bot.kill()
    fault.until.set()
    await tested.start()
    await players.sign_up()

    def start():
        return datetime.fromisoformat(listed[0]["scheduled_start_time"]).timestamp()

    planned = int((await players.read()).plan.starts_at)
    assert (start(), listed[0]["name"]) == (planned, "Swiss · Psychological War")
    assert listed[0]["entity_metadata"]["location"].endswith(f"/{players.channel.id}")
    await settled(players.organise("event-do", "extend"))
    await until(lambda: start() == planned + 600, "the later start")
    await settled(players.organise("event-do", "start"))
    await until(lambda: listed[0]["status"] == ACTIVE, "it to start")
    assert len(listed) == 1
    await settled(players.organise("event-cancel", 0))
    await until(lambda: not listed, "it to go")


async def test_an_event_runs_when_discord_refuses_to_list_it(tested):
    players = swiss_players(tested, 2, WITH_EVENTS)
    fault = tested.discord.inject("POST", "/guilds/*/scheduled-events", status=400, code=30038)
    await players.publish(clock="daily")
    await until(lambda: fault.hits, "the refusal")
    await players.sign_up()
    await players.play()
    await players.audit(rounds=1)


async def test_an_event_in_a_private_channel_is_not_shown_to_the_whole_server(tested):
    players = swiss_players(tested, 2, WITH_EVENTS)
    players.channel = tested.discord.add_channel(players.channel.guild, parent=players.channel, kind=PRIVATE_THREAD)
    players.organiser.say(players.channel, f"<@{tested.discord.application.user.id}>")
    await players.publish()
    await eventually(partial(is_listing_done, tested), "the listing to be considered")
    assert not players.channel.guild.scheduled_events


async def is_listing_done(tested):
    return not await tested.records.first(int, "SELECT COUNT(*) FROM timers WHERE kind = $1", LISTING)
