import pytest

from rules.othello.game import Othello
from tests.cogs.common.deeds import propose_options, query, resign


async def game_page(mod, title):
    return await mod.pick(await mod.slash("settings"), title, menu="Pick a game")


async def forbid_all_of_kodo(mod):
    page = await game_page(mod, "Kodo")
    while page.offers("Forbid"):
        await mod.press(page, "Forbid")
    return page


async def test_a_non_admin_is_refused_even_where_discord_lets_them_in(club, ann, mod):
    command = next(command for command in await club.bot.tree.fetch_commands() if command.name == "settings")
    assert command.default_member_permissions.manage_guild
    club.guild.set_command_permissions(command, {ann.actor: True})
    refused = await ann.slash("settings")
    assert "Manage Server" in refused.text
    assert not refused.options

    overview, page = await mod.slash("settings"), await game_page(mod, "Kodo")
    form = await mod.press(page, "Change defaults")
    club.env.remove_roles(mod.actor)
    assert "Manage Server" in (await mod.pick(overview, "Clock: daily")).text
    assert "Manage Server" in (await mod.press(page, "Forbid")).text
    assert "Manage Server" in (await mod.submit(form, complexity="2")).text
    assert "relaxed" in (await ann.slash("psywar start")).text


async def test_a_game_that_is_turned_off_cannot_open_start_or_be_rematched(club, ann, bob, mod):
    await club.play("psywar", ann, bob)
    await resign(bob)
    await ann.slash("psywar start")
    await bob.press(club.board, "Join")
    await mod.pick(await mod.slash("settings"), "Kodo", menu="No games")
    await club.restart()
    for refused in (
        await ann.slash("psywar start"),
        await ann.press(club.board, "Start"),
        await ann.press(club.result, "Rematch"),
    ):
        assert "Psychological War is turned off" in refused.text
    assert (await ann.slash("games")).options == ["Kodo"]


async def test_tables_open_only_in_the_chosen_channels_and_their_threads(club, ann, mod):
    lounge, overview = club.guild.create_text_channel("lounge"), await mod.slash("settings")
    await mod.actor.select(overview.message, [lounge], custom_id="settings-set:channels")
    assert f"<#{lounge.id}>" in overview.text
    assert "does not allow games here. Try #lounge" in (await ann.slash("psywar start")).text
    await ann.slash("psywar start", channel=lounge, thread=True)
    assert not (await ann.slash("psywar start", channel=lounge.threads[0])).is_private
    await mod.actor.select(overview.message, [], custom_id="settings-set:channels")
    assert not (await ann.slash("psywar start")).is_private


async def test_the_default_clock_and_threads(club, ann, mod):
    overview = await mod.slash("settings")
    await mod.pick(overview, "Clock: daily")
    assert "daily" in (await ann.slash("psywar start")).text
    assert "quick" in (await ann.slash("psywar start", clock="quick")).text
    await mod.pick(overview, "Threads: never")
    assert "does not put tables in new threads" in (await ann.slash("psywar start", thread=True)).text
    await mod.pick(overview, "Threads: always")
    await ann.slash("psywar start")
    await ann.slash("kodo start")
    assert len(club.channel.threads) == 1


@pytest.mark.both_databases
async def test_saved_options_are_the_defaults_of_this_server_alone(club, ann, mod):
    page = await game_page(mod, "Psychological War")
    assert "Option points" in (await mod.submit(await mod.press(page, "Change defaults"), points="0")).text
    await mod.submit(await mod.press(page, "Change defaults"), points="10", switches=["truce", "gifts"])
    assert "points 10; gifts on" in (await ann.slash("psywar start")).text
    assert "points 3; gifts on" in (await ann.slash("psywar start", points=3)).text

    guild = club.env.create_guild("Elsewhere")
    channel, stranger = guild.create_text_channel("games"), club.member("Di", guild=guild)
    await club.env.settle()
    assert "standard" in (await stranger.slash("psywar start", channel=channel)).text
    await mod.press(page, "Reset")
    assert "standard" in (await ann.slash("psywar start")).text


async def test_kodo_can_be_kept_from_the_whole_channel_from_hiding_and_from_bystanders(club, ann, bob, cy, mod):
    page = await forbid_all_of_kodo(mod)
    assert "only a moderator" in (await ann.slash("kodo start")).text
    assert "does not allow the hidden option" in (await ann.slash("kodo start", hidden=True)).text
    assert "does not allow" in (await mod.submit(await mod.press(page, "Change defaults"), switches=["hidden"])).text

    await ann.slash("kodo start", players="named")
    panel = await ann.press(club.board, "Options")
    await ann.submit(await ann.press(panel, "Change options"), switches=["bystanders"], complexity="2")
    assert "does not allow the bystanders option" in panel.text
    await bob.press(club.board, "Join")
    await ann.press(club.board, "Start")
    await cy.say("work")
    assert "Cy" not in club.board.text
    assert "does not allow" in (await propose_options(ann, switches=["bystanders"])).text
    await ann.slash("kodo end")
    assert "Listening for" in (await mod.slash("kodo start")).text


async def test_a_lobby_is_checked_again_when_it_starts(club, ann, bob, mod):
    lobby = await ann.slash("kodo start", hidden=True, bystanders=False)
    await bob.slash("kodo join")
    await forbid_all_of_kodo(mod)
    assert "hidden option" in (await ann.press(lobby, "Start")).text
    assert await query(club, "SELECT status FROM tables") == [("lobby",)]


async def test_a_game_that_is_hidden_by_default_has_named_players(club, ann, mod):
    await mod.submit(await mod.press(await game_page(mod, "Kodo"), "Change defaults"), switches=["hidden"])
    assert (await ann.slash("kodo start")).offers("Start")
    assert not club.messages()


async def test_one_bad_default_is_named_and_the_rest_are_saved(club, ann, mod):
    page = await game_page(mod, "Psychological War")
    await mod.submit(await mod.press(page, "Change defaults"), points="*lots*", stalemate="9")
    assert r"“\*lots\*” was left out. Option points" in page.text
    assert "stalemate 9" in (await ann.slash("psywar start")).text


async def test_values_that_depend_on_each_other_are_saved_beside_a_bad_one(club, mod):
    page = await game_page(mod, Othello.title)
    await mod.submit(await mod.press(page, "Change defaults"), theme=["sheep"], switches=["extras"])
    await mod.submit(await mod.press(page, "Change defaults"), size="99", theme=["stars"], switches=[])
    assert page.text.count("was left out") == 1
    assert "**Theme** · stars" in page.text


async def test_the_time_zone_is_typed_as_a_city_and_a_slip_changes_nothing(club, mod):
    async def type_zone(text):
        return await mod.submit(await mod.press(await mod.slash("settings"), "Change"), zone=text)

    assert "Asia/Tokyo" in (await type_zone("tokyo")).text
    assert "Did you mean Europe/London?" in (await type_zone("Londn")).text
    assert "Asia/Tokyo" in (await mod.slash("settings")).text


async def test_the_three_day_clock_gives_three_days(club, ann, bob, mod):
    await mod.pick(await mod.slash("settings"), "Clock: three-day")
    await club.play("othello", ann, bob)
    before = club.board.text
    await club.wait(71 * 3600)
    assert club.board.text == before
    await club.wait(2 * 3600)
    assert club.board.text != before
