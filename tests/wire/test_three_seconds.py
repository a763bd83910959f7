"""No upload, and no lag of the gateway, lets an interaction go unanswered."""

import asyncio

import pytest

from bot.interactions.lag import GatewayLag
from tests.wire.fake_discord.interactions import DEFERRED_UPDATE, REPLY, THINKING, UPDATE
from tests.wire.fake_discord.world import DISCORD_EPOCH_MS, LOADING
from tests.wire.players import settled
from tests.wire.process import until


def stall_uploads(discord, **how):
    """An upload in a first answer never ends."""
    return discord.inject("POST", "/interactions/*", until=asyncio.Event(), only_uploads=True, times=99, **how)


async def othello_screen(tested):
    players = await tested.table("othello")
    mover, _ = await players.next_move()
    return mover, await players.board()


def pick_anything(person, screen):
    control = next(control for control in screen.controls if control["custom_id"].startswith("game:"))
    return person.press(screen, control, [control["options"][0]["value"]] if "options" in control else None)


async def test_a_quick_press_with_a_picture_costs_one_request(tested):
    mover, board = await othello_screen(tested)
    screen = (await settled(mover.press(board, "Move"))).original
    press = await settled(pick_anything(mover, screen))
    (request,) = [request for request in tested.discord.requests if press.token in request.path]
    assert (press.answer, bool(request.files)) == (UPDATE, True)


@pytest.mark.parametrize("lands", [False, True])
async def test_a_stalled_upload_gives_way_to_a_deferral_and_arrives_once(tested, lands):
    discord, (mover, board) = tested.discord, await othello_screen(tested)
    discord.lag = 1  # It only shortens the wait.
    stall_uploads(discord, lands=lands)

    async def shown(interaction, deferred, direct):
        await until(lambda: interaction.edited, "the upload to be sent again")
        assert interaction.answer == (direct if lands else deferred)
        assert (len(interaction.original.attachments), interaction.followups) == (1, [])
        assert interaction.original.attachments[0]["size"]
        assert not interaction.original.flags & LOADING
        return interaction.original

    screen = await shown(mover.press(board, "Move"), THINKING, REPLY)
    assert screen.only_for is mover
    assert await shown(pick_anything(mover, screen), DEFERRED_UPDATE, UPDATE) is screen
    privacy = (await settled(mover.slash(board.channel, "privacy"))).original
    assert (await shown(mover.press(privacy, "Export mine"), THINKING, REPLY)).only_for is mover
    elsewhere = discord.add_channel(board.channel.guild)
    new_board = await shown(mover.slash(elsewhere, "life start", computer="easy"), THINKING, REPLY)
    assert elsewhere.history()[0] is new_board


async def test_a_large_file_is_deferred_before_it_is_sent(tested):
    players = await tested.table("psywar")
    await players.command()
    await tested.records.write("UPDATE seats SET name = $1", "long " * 60_000)
    privacy = (await settled((ann := players.people[0]).slash(players.channel, "privacy"))).original
    export = await settled(ann.press(privacy, "Export mine"))
    first, second = [request for request in tested.discord.requests if export.token in request.path]
    assert (bool(first.files), bool(second.files), export.original.only_for) == (False, True, ann)


async def test_the_time_that_an_interaction_spent_on_its_way_is_counted(tested):
    discord, (mover, board) = tested.discord, await othello_screen(tested)
    privacy = (await settled((bob := discord.add_person("Bob")).slash(board.channel, "privacy"))).original
    stalled = stall_uploads(discord)
    prompt = bob.press(privacy, "Export mine")
    await until(lambda: stalled.hits, "the upload to begin")
    discord.lag = 2
    late = mover.press(board, "Move")
    assert (await late).answered_at < (await prompt).answered_at


@pytest.mark.parametrize("clock_error", [0, 2, -2, 86_400, -86_400])
def test_lag_is_measured_however_wrong_the_clock_is(clock_error):
    meter = GatewayLag()

    def measure(sent_at, lag):
        return meter.measure((sent_at * 1000 - DISCORD_EPOCH_MS) << 22, sent_at + lag + clock_error)

    start = 1_800_000_000
    assert [measure(start + after, lag) for after, lag in ((0, 0), (1, 2), (2, 0), (9000, 1))] == [0, 2, 0, 1]
    clock_error += 3600
    assert measure(start + 9001, 0) == 0
    for minute in range(12):
        measure(start + 9060 + 60 * minute, 0)
    assert measure(start + 9900, 2) == 2
