"""`huzzah doctor --channel`, as an operator uses it."""

from discord import Permissions

from rules.core.catalog import find_game
from tests.wire.conformity import OPENAPI, Specification
from tests.wire.fake_discord.routes import MESSAGE, MESSAGES
from tests.wire.fake_discord.world import COMPONENTS_V2, PRIVATE_THREAD
from tests.wire.players import GAMES
from tests.wire.test_maintenance import huzzah


async def check(discord, tmp_path, channel_id):
    arguments = "doctor", "--channel", str(channel_id)
    return await huzzah(discord, tmp_path / "huzzah.db", *arguments, HUZZAH_REQUESTS_PER_SECOND="0")


def made(discord, method, route):
    return [request for request in discord.requests if (request.method, request.route) == (method, route)]


async def test_every_games_screens_are_posted_edited_and_deleted(discord, tmp_path):
    channel = discord.add_channel(discord.add_guild())
    code, report = await check(discord, tmp_path, channel.id)
    assert code == 0, report
    for game in GAMES:
        line = next(line for line in report.splitlines() if line.startswith(f"ok  {find_game(game).title}:"))
        assert all(kind in line for kind in ("rules", "lobby", "vote", "board", "private screen", "result", "record"))
    posts, edits = made(discord, "POST", MESSAGES), made(discord, "PATCH", MESSAGE)
    assert [post.files.keys() for post in posts] == [edit.files.keys() for edit in edits]
    assert {name.rpartition(".")[2] for post in posts for name in post.files} == {"png", "gif", "json"}
    assert posts[0].body["content"]
    assert (edits[0].body["content"], edits[0].body["flags"]) == (None, COMPONENTS_V2)
    assert not channel.messages
    assert not list(tmp_path.iterdir())
    if OPENAPI:
        specification = Specification(OPENAPI)
        assert not [breach for request in posts + edits for breach in specification.breaches(request)]


async def test_the_report_names_each_refusal_and_no_secret(discord, tmp_path):
    channel = discord.add_channel(discord.add_guild("Secret Society"), "hideout")
    discord.deny(channel, Permissions(attach_files=True).value)
    discord.inject("PATCH", "/channels/*", status=400, code=50035)
    discord.inject("DELETE", "/channels/*", status=403, code=50013)
    code, report = await check(discord, tmp_path, channel.id)
    assert code == 1
    for refusal in (
        "FIX Notifications: Editing the plain message failed: 400 Bad Request (error code: 50035)",
        "FIX Notifications: Deleting the plain message failed",
        f"FIX {find_game('othello').title}: Posting the board failed: 403 Forbidden (error code: 50013)",
    ):
        assert refusal in report
    assert len(channel.messages) == 1
    for secret in (discord.application.token, "Secret Society", "hideout", str(channel.id), str(tmp_path)):
        assert secret not in report


async def test_a_channel_that_cannot_be_tried_is_explained(discord, tmp_path):
    thread = discord.add_channel(guild := discord.add_guild(), parent=discord.add_channel(guild), kind=PRIVATE_THREAD)
    for channel_id, advice in (
        (guild.id, "Copy Channel ID"),
        (thread.id, "mention it"),
        (discord.add_person("Ann").dm.id, "server's text channel"),
    ):
        code, report = await check(discord, tmp_path, channel_id)
        assert (code, advice in report) == (2, True), report
