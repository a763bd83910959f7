"""A command, a reply or a list reaches the table that it means, and no other."""

import discord
import pytest

from tests.cogs.common.deeds import beat, query
from tests.cogs.common.test_mishaps import together


async def test_a_reply_to_a_finished_tables_screen_is_not_played_at_another(club, ann, bob, cy):
    await beat(club, ann, bob)
    finished = ann.hand
    await club.play("psywar", ann, cy)
    question = await ann.dm("truce", reply_to=finished)
    assert "cannot tell which table" in question.text
    assert ann in club.awaited(ann, cy)


async def test_commands_in_one_server_leave_another_servers_tables_alone(club, ann, bob):
    await club.play("psywar", ann, bob)
    lobby, home = await ann.slash("othello start"), club.channel
    other = club.env.create_guild()
    club.channel, ann.actor = other.create_text_channel("elsewhere"), other.add_member(ann.actor.user)
    await club.env.settle()
    assert not await ann.suggestions("table show", "table")
    assert "no such table" in (await ann.slash("table cancel", table="Othello")).text
    assert "not in a game" in (await ann.slash("psywar move", move="truce")).text
    assert lobby.offers("Join")
    assert f"<#{home.id}>" in (await ann.slash_in_dm("table list")).text


async def test_a_full_channel_can_still_open_a_table_in_a_new_thread(club, ann):
    for _ in range(10):
        await ann.slash("psywar start")
    assert "Try a thread" in (await ann.slash("psywar start")).text
    await ann.slash("psywar start", thread=True)
    assert len(club.messages(club.channel.threads[0])) == 1


async def test_no_thread_is_made_where_the_bot_could_not_post(club, ann):
    mute = {club.bot.user: discord.PermissionOverwrite(send_messages_in_threads=False)}
    channel = club.guild.create_text_channel("no-threads", overwrites=mute)
    assert "Send Messages in Threads" in (await ann.slash("psywar start", channel=channel, thread=True)).text
    assert not channel.threads


@pytest.mark.both_databases
async def test_two_who_press_rematch_at_once_get_one_rematch(club, ann, bob, monkeypatch):
    await beat(club, ann, bob)
    answers = await together(club, monkeypatch, (ann, ann.hand, "Rematch"), (bob, bob.hand, "Rematch"))
    assert not [answer for answer in answers if "could not" in answer.text]
    assert await query(club, "SELECT status FROM tables ORDER BY id") == [("over",), ("running",)]


@pytest.mark.parametrize("kind", [discord.ChannelType.private_thread, discord.ChannelType.public_thread])
async def test_history_names_an_archived_threads_players_only_to_those_who_could_see_it(club, ann, bob, cy, kind):
    parent = club.channel
    thread = club.channel = club.env.create_thread(parent, "aside", kind, [ann.actor, bob.actor])
    await club.env.settle()
    await beat(club, ann, bob)
    club.channel = parent
    await club.bot.get_channel(thread.id).edit(archived=True)
    await club.env.settle()
    assert not club.bot.get_channel(thread.id)
    assert ("Ann beat Bob" in (await cy.slash("history")).text) == (kind is discord.ChannelType.public_thread)
    assert "Ann beat Bob" in (await bob.slash("history")).text


async def test_the_list_tells_someone_who_is_out_that_they_are(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await cy.press(await cy.dm("resign"), "Resign")
    assert "you are out" in (await cy.slash("table list")).text
