import discord
import pytest


async def new_thread(club, owner, kind=discord.ChannelType.public_thread):
    club.env.create_thread_without_bot(club.channel, "aside", kind, owner)
    await club.env.settle()
    return club.channel.threads[-1]


async def test_threads_are_not_heard_by_default(club, ann, bob):
    board = await ann.slash("kodo start")
    await bob.say("work", channel=await new_thread(club, bob))
    await club.restart()
    assert "Nobody has scored" in board.text


async def test_old_and_new_public_threads_are_heard_until_the_game_ends(club, ann, bob):
    old, old_private = await new_thread(club, bob), await new_thread(club, bob, discord.ChannelType.private_thread)
    board = await ann.slash("kodo start", threads=True, complexity=1)
    new, new_private = await new_thread(club, bob), await new_thread(club, bob, discord.ChannelType.private_thread)
    assert "in this channel or its threads" in board.text
    await bob.say("time", channel=old_private)
    await bob.say("good", channel=new_private)
    await ann.say("work", channel=old)
    await bob.say("play", channel=new)
    await ann.say("play", channel=new)
    assert "is a foul" in club.messages(new)[-1].text
    assert "> work → play\n" in (await ann.slash("kodo status", channel=new)).text
    await ann.slash("kodo end")
    assert not club.bot.services.channels


@pytest.mark.both_databases
async def test_what_was_missed_in_a_channel_and_its_threads_counts_in_the_order_sent(club, ann, bob):
    async def meanwhile():
        await ann.say("work", channel=thread)
        await bob.say("play")
        await ann.say("time", channel=thread)

    board = await ann.slash("kodo start", threads=True)
    thread = await new_thread(club, bob)
    await club.restart(down_for=60, meanwhile=meanwhile)
    await bob.say("good", channel=thread)
    assert "work → play → time → good" in board.text


async def test_a_threads_own_game_and_its_channels_do_not_disturb_each_other(club, ann, bob):
    thread = await new_thread(club, bob)
    outer, inner = await ann.slash("kodo start", threads=True), await bob.slash("kodo start", channel=thread)
    await ann.say("work", channel=thread)
    assert all("**Ann** · 1 point" in board.text for board in (outer, inner))
    await ann.slash("kodo end")
    await bob.say("play", channel=thread)
    assert "work → play" in inner.text
