import re
from io import BytesIO

import discord
import pytest
from PIL import Image, ImageChops

from bot.host.archive import Archived
from rules.core.catalog import game_keys
from rules.core.refusals import Illegal
from tests.cogs.common.deeds import beat, newest_record, play_at_random, played_back, propose, query, resign

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


async def test_a_table_is_stepped_through_privately_and_downloaded(club, ann, bob, cy):
    await club.play("psywar", ann, bob)
    await ann.dm("40 defence, 60 Bob")
    await bob.dm("truce")
    page = await cy.slash("history")
    assert "Ann beat Bob" in page.text
    await cy.press(page, "Open")
    assert page.is_private
    assert "The start, with 2 to come" in page.text
    await cy.press(page, "Next")
    assert "**Ann**: 40 defence, 60 Bob" in page.text
    assert "wins" not in page.text
    await cy.press(page, "Last")
    assert "Ann wins!" in page.text
    assert page.buttons == ["Previous", "First", "Go to…", "Record", "Back"]
    assert "not a whole number" in (await cy.submit(await cy.press(page, "Go to"), move="x")).text
    await cy.submit(await cy.press(page, "Go to"), move="1")
    assert "Move 1 of 2" in page.text
    await cy.press(page, "Back")
    assert "Ann beat Bob" in page.text

    record = await newest_record(cy)
    assert record.seed_hash
    assert played_back(record).outcome.winners == (1,)


async def test_a_replay_leaves_out_the_caption_of_a_button_that_it_leaves_out(club, ann, bob):
    await club.play("never", ann, bob)
    await play_at_random(club, 4)
    page = await ann.press(await ann.slash("history"), "Open")
    await ann.press(page, "Last")
    assert "For moderators" in club.text
    assert "For moderators" not in page.text


@pytest.mark.parametrize("game", game_keys())
async def test_every_game_is_replayed_without_its_controls_and_a_picture_makes_a_gif(club, ann, bob, game):
    await club.play(game, ann, bob, **({"players": "named"} if game == "kodo" else {}))
    await play_at_random(club, 20)
    replay = await ann.press(club.result, "Replay")
    for label in ("Next", "Last"):
        await ann.press(replay, label)
        assert set(replay.buttons) <= {"First", "Previous", "Next", "Last", "Go to…", "Record", "GIF", "Review"}
        assert not replay.options
    assert replay.offers("GIF") == bool(replay.alt_texts)
    if replay.offers("GIF"):
        last = Image.open(BytesIO(await replay.file())).convert("RGB")
        animation = Image.open(BytesIO(await (await ann.press(replay, "GIF")).file()))
        assert animation.format == "GIF"
        assert animation.n_frames > 1
        animation.seek(animation.n_frames - 1)
        assert not ImageChops.difference(animation.convert("RGB").crop((0, 0, *last.size)), last).getbbox()


@pytest.mark.both_databases
async def test_pages_hold_every_table_once_and_can_be_narrowed(club, ann, cy):
    rivals = [club.member(f"Rival{number}") for number in range(8)]
    for rival in rivals:
        await beat(club, ann, rival)

    def listed(page):
        return re.findall(r"beat Rival(\d)", page.text)

    for page in (await cy.slash("history"), await cy.slash("history", player=ann, game="psywar")):
        assert listed(page) == list("765432")
        assert listed(await cy.press(page, "Older")) == list("10")
        assert not page.offers("Older")
        assert listed(await cy.press(page, "Newer")) == list("765432")
        assert not page.offers("Newer")
    assert not listed(await cy.pick(page, "Kodo"))
    assert listed(await rivals[3].press(await rivals[3].slash("history"), "Mine")) == ["3"]


async def test_a_running_cancelled_or_foreign_table_gives_nothing_away(club, ann, bob, mod):
    async def assert_closed(guild_id):
        ((table_id,),) = await query(club, "SELECT MAX(id) FROM tables")
        with pytest.raises(Illegal):
            await Archived.load(club.bot.services.database, guild_id, table_id)

    await club.play("psywar", ann, bob)
    await ann.dm("40 defence, 60 Bob")
    assert not (await bob.slash("history")).offers("Open")
    await assert_closed(club.guild.id)
    await mod.press(await mod.slash("table cancel"), "Cancel table")
    assert not (await bob.slash("history")).offers("Open")
    assert not (await bob.slash("history", player=bob)).offers("Open")
    await assert_closed(club.guild.id)
    await beat(club, ann, bob)
    await assert_closed(club.guild.id + 1)


async def test_anonymous_answers_stay_anonymous(club, ann, bob, cy):
    await club.play("never", ann, bob, cy, anonymous=True)
    for member, move in ((ann, "never flown"), (bob, "have"), (cy, "havent")):
        await member.slash("never move", move=move)
    await play_at_random(club, 0)
    assert {name for name, _ in (await newest_record(ann)).moves} == {"Ann", None}
    replay = await ann.press(club.result, "Replay")
    while replay.offers("Next"):
        await ann.press(replay, "Next")
        assert "**Bob**:" not in replay.text
    assert "Move 3 of 3" in replay.text


async def test_a_table_in_a_private_channel_is_only_for_those_who_can_see_it(club, ann, bob, cy):
    shut, let_in = discord.PermissionOverwrite(view_channel=False), discord.PermissionOverwrite(view_channel=True)
    overwrites = {club.guild.default_role: shut, ann.actor: let_in, bob.actor: let_in, club.bot.user: let_in}
    public, club.channel = club.channel, club.guild.create_text_channel("staff", overwrites=overwrites)
    await club.play("psywar", ann, bob)
    await resign(bob)
    club.channel = public
    page = await cy.slash("history")
    assert "Ann" not in page.text
    assert "only its players" in (await cy.press(page, "Open")).text
    assert "The start" in (await ann.press(await ann.slash("history"), "Open")).text


async def test_the_largest_table_with_the_longest_names_fits(club):
    members = [club.member(f"{number:02}{'*' * 30}") for number in range(25)]
    await club.play("never", *members)
    await propose(members[0], "Pause")
    screens = [club.board.text, club.messages()[-1].text]
    await play_at_random(club, 25)
    replay = await members[0].press(club.result, "Replay")
    assert len((await members[0].press(replay, "Last")).text) <= 4000
    screens += [club.result.text]
    screens += [(await members[0].slash(command)).text for command in ("history", "stats")]
    assert "21 others" in screens[-2] or "among 25 players" in screens[-2]
    assert not [text for text in screens if text.endswith("…") or "…\n" in text]


async def test_a_hidden_game_is_open_to_all_once_it_is_over(club, ann, bob, cy):
    lobby = await ann.slash("kodo start", hidden=True, keywords="tea, rain")
    await bob.slash("kodo join")
    await ann.press(lobby, "Start")
    await ann.say("tea")
    await ann.slash("kodo end")
    replay = await cy.press(club.result, "Replay")
    assert "**Ann**: tea" in (await cy.press(replay, "Next")).text
    assert "Nobody has scored" not in replay.text
    assert "The keywords were" in (await cy.press(replay, "Last")).text
