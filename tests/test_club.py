"""The helpers that other tests rely on, where the bot itself does not exercise them."""

from discord import ui


async def test_a_plain_message_is_read_before_and_after_it_becomes_a_layout(club):
    row = ui.View().add_item(ui.Button(label="Open", custom_id="open"))
    layout = ui.LayoutView().add_item(ui.Section("Round 2", accessory=ui.Button(label="Roll", custom_id="roll")))
    row.stop()
    layout.stop()
    message = await club.bot.get_channel(club.channel.id).send("Your move.", view=row)
    (seen,) = club.messages()
    assert (seen.content, seen.text, seen.buttons) == ("Your move.", "Your move.", ["Open"])
    await message.edit(content=None, view=layout)
    assert (seen.content, seen.text, seen.buttons) == ("", "Round 2", ["Roll"])


async def test_a_member_edits_their_messages_while_the_bot_is_down(club, ann):
    said = await ann.say("hello")
    await ann.dm("hello")

    async def edit_both():
        for message in (said, ann.last_dm):
            await ann.edit(message, "goodbye")

    await club.restart(meanwhile=edit_both)
    for message in (said, ann.last_dm):
        read = await club.bot.get_partial_messageable(message.channel.id).fetch_message(message.id)
        assert read.content == "goodbye"
        assert read.edited_at


async def test_people_and_the_server_each_report_a_locale(club):
    await club.set_locale("es-419")
    yui, host = club.member("Yui", locale="ja"), club.bot.services.host
    await yui.slash("psywar start")
    assert (await host.readers.language_of(yui.id)).code == "ja"
    (table_id,) = club.bot.services.channels[club.channel.id].tables
    async with host.reading(table_id) as table:
        assert table.language.code == "es"
