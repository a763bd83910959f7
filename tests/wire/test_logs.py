from tests.wire.bot_under_test import bot_under_test
from tests.wire.process import eventually, until


async def test_even_the_fullest_log_names_the_table_and_holds_no_token_hand_or_chat(discord, tmp_path):
    async with bot_under_test(tmp_path / "huzzah.db", discord, HUZZAH_LOG_LEVEL="DEBUG") as tested:
        war, kodo = await tested.table("psywar"), await tested.table("kodo")
        kodo.people[0].say(kodo.channel, "A whispered word about tea")

        async def has_counted():
            await kodo.read()
            return kodo.moves

        await eventually(has_counted, "the keyword to count")
        discord.inject("POST", f"/channels/{war.channel.id}/messages", status=403, code=50013)
        for person in war.people:
            person.say(person.dm, "100 defence")
        await until(lambda: f"Table {war.id}" in tested.bot.output, "a warning that names the table")
        assert await tested.bot.stop() == 0
    for secret in (discord.application.token, "token-", "defence", "whispered"):
        assert secret not in tested.bot.output
