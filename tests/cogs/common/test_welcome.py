"""What a server is told when it adds the bot."""

import discord


async def join(club, guild):
    club.env.report_join(guild)
    await club.env.settle()


async def test_a_new_server_is_told_once_where_to_begin(club, ann):
    await join(club, club.guild)
    (welcome,) = club.messages()
    assert "`/games`" in welcome.text
    assert len(welcome.text.split()) <= 30
    assert (await ann.press(welcome, "All games")).offers("Start here")

    await club.restart(down_for=300)
    await join(club, club.guild)
    assert [seen.text for seen in club.messages()] == [welcome.text]


async def test_it_is_said_in_the_servers_language_and_where_people_talk(club):
    guild = club.env.create_guild(preferred_locale="es-ES")
    silence = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = guild.create_text_channel("rules", overwrites=silence)
    await join(club, guild)
    assert not club.messages(rules)

    chat, other = guild.create_text_channel("chat"), guild.create_text_channel("other")
    await join(club, guild)
    assert "¡Hola!" in club.messages(chat)[0].text
    assert not club.messages(rules) + club.messages(other)
