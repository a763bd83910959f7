"""The real bot and database on simcord, used only as people use them: by commands, controls and chat."""

import re
from random import Random

import discord

from bot.app import Huzzah
from bot.playground.simcord_internals import ExtendedEnv, channel_id_of
from tests.message import Seen

SETTLE_SECONDS = 60


class FixedRandom(Random):
    """A test sets `table_seed` to fix the cards and dice, and turns `shuffles` off to seat people as they joined."""

    table_seed = None
    shuffles = True

    def randbytes(self, n):
        return bytes.fromhex(self.table_seed) if self.table_seed else super().randbytes(n)

    def shuffle(self, players):
        if self.shuffles:
            super().shuffle(players)


class Club:
    """This runs the bot in a server with one channel. `club.member("Ann")` adds a person."""

    def __init__(self, database, **bot_options):
        self.database, self.bot_options = str(database), bot_options
        self.random, self.errors_expected = FixedRandom(1), 0

    async def open(self):
        self.env = ExtendedEnv(self._new_bot(), shard_count=1, settle_timeout=SETTLE_SECONDS)
        await self.env.start()
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        await self.env.settle()

    async def close(self):
        await self.bot.close()
        await self.env.shutdown()
        if len(self.env.errors) != self.errors_expected:
            self.env.raise_errors()

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, *, moderator=False, guild=None, locale=None):
        guild = guild or self.guild
        powers = discord.Permissions(manage_messages=True, manage_guild=True)
        roles = [guild.create_role("Moderator", permissions=powers)] if moderator else []
        member = Member(self, guild.add_member(self.env.create_user(name), roles=roles), name)
        if locale:
            member.set_locale(locale)
        return member

    async def set_locale(self, locale):
        """The server's own language, in Discord's terms: `es-ES`, say."""
        self.env.set_locale(self.guild, locale)
        await self.env.settle()

    async def restart(self, *, down_for=0, meanwhile=None):
        """`meanwhile` is called while the bot is down, and hears nothing of it."""
        await self.bot.close()
        self.env.disconnect_bot()
        if meanwhile:
            await meanwhile()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(self._new_bot())

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def messages(self, channel=None):
        """The bot's public messages, oldest first."""
        return self.seen_in(channel or self.channel)

    def seen_in(self, channel, viewer=None):
        history = channel.history(viewer=viewer) if viewer else channel.history()
        return [Seen(self.env, message) for message in history if message.author.bot]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages())

    @property
    def board(self):
        """The newest open lobby or board."""
        return next(seen for seen in reversed(self.messages()) if seen.offers("More") or seen.offers("Leave"))

    @property
    def result(self):
        """The newest result, if there is one."""
        return next((seen for seen in reversed(self.messages()) if seen.offers("Rematch")), None)

    async def play(self, game, *members, **options):
        """Open a lobby, fill it and start. Seats are shuffled: `awaited` tells whose move it is."""
        await members[0].slash(f"{game} start", **options)
        for member in members[1:]:
            await member.press(self.board, "Join")
        await members[0].press(self.board, "Start")

    def awaited(self, *members):
        """Those of them whom the board says it is waiting for."""
        line = re.search(r"Waiting for .*", self.board.text)
        return [member for member in members if line and f"**{member.name}**" in line[0]]

    def rate_limited_requests(self):
        return [entry for entry in self.env.http_requests if not entry.path.startswith(("/interactions", "/webhooks"))]

    def _new_bot(self):
        bot = Huzzah(self.database, random=self.random, **self.bot_options)
        bot.idle = lambda waiting: self.env.external_wait(waiting, reason="idle")
        return bot


class Member:
    """This is a person in the club. Each action returns the bot's private answer, or else what it made or redrew."""

    def __init__(self, club, actor, name):
        self.club, self.actor, self.name, self.id = club, actor, name, actor.id

    def __repr__(self):
        return self.name

    @property
    def dms(self):
        return self.club.seen_in(self.actor.user.dm_channel)

    @property
    def last_dm(self):
        """The newest DM that they sent themselves."""
        return next(sent for sent in reversed(self.actor.user.dm_channel.history()) if not sent.author.bot)

    @property
    def hand(self):
        """The newest DM that is a table's screen."""
        return next(seen for seen in reversed(self.dms) if {"Board", "Channel", "Refresh", "Hint"} & {*seen.buttons})

    async def rename(self, nickname):
        self.club.env.set_nickname(self.actor, nickname)
        await self.club.env.settle()

    def set_locale(self, locale):
        """The language of their app. The bot learns of it at their next interaction."""
        self.club.env.set_locale(self.actor, locale)

    def close_dms(self):
        path = f"/channels/{self.actor.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=50007, times=None)

    async def slash(self, command, /, *, channel=None, **options):
        options = {key: value.actor if isinstance(value, Member) else value for key, value in options.items()}
        return self.answer_to(await self.actor.slash(channel or self.club.channel, command, **options))

    async def slash_in_dm(self, command, /, **options):
        return self.answer_to(await self.actor.user.slash(command, **options))

    async def suggestions(self, command, option, typed=""):
        return await self.actor.autocomplete(self.club.channel, command, option, typed)

    async def press(self, seen, label):
        """The button with this label, or else the first whose label starts with it."""
        return self.answer_to(await self.actor_for(seen).click(seen.handle, custom_id=seen.button(label)["custom_id"]))

    async def pick(self, seen, *labels, menu=None):
        """From the menu that offers the first label, or from the one whose placeholder starts with `menu`."""
        found = seen.menu(menu, labels[0] if labels else None)
        values = [label.actor if isinstance(label, Member) else seen.option(found, label)["value"] for label in labels]
        return self.answer_to(await self.actor_for(seen).select(seen.handle, values, custom_id=found["custom_id"]))

    async def submit(self, opened, **answers):
        """Send a form. Fields left out keep their defaults."""
        actor = self.actor.user if opened.channel_id == self.actor.user.dm_channel.id else self.actor
        return self.answer_to(await actor.submit_modal(opened.result, opened.defaults | answers))

    async def say(self, text, *, reply_to=None, channel=None):
        return await self.actor.send(channel or self.club.channel, text, reply_to=reply_to and reply_to.message)

    async def edit(self, message, text):
        """Change a message of their own, in a channel or a DM. `say` returns one, and so does `last_dm`."""
        await (self.actor if message.guild else self.actor.user).edit(message, text)

    async def dm(self, text, *, reply_to=None):
        """Returns what the bot says in reply."""
        sent = await self.club.env.send_dm(self.actor, text, reply_to and reply_to.id)
        return next(seen for seen in self.dms if seen.id > sent.id)

    def actor_for(self, seen):
        return self.actor.user if seen.channel_id == self.actor.user.dm_channel.id else self.actor

    def answer_to(self, result):
        """What the bot showed for an interaction that was made with `actor` itself."""
        assert result.acknowledged
        if result.modal:
            return OpenedForm(result)
        return Seen(self.club.env, [result.response, *result.followups][-1])


class OpenedForm:
    """This is a form that the bot has opened. `Member.submit` sends it."""

    def __init__(self, result):
        self.result, self.title, self.channel_id = result, result.modal["title"], channel_id_of(result)
        self.fields = {
            part["component"]["custom_id"]: part for part in result.modal["components"] if "component" in part
        }
        self.text = str(result.modal)

    @property
    def defaults(self):
        components = {key: field["component"] for key, field in self.fields.items()}
        return {
            key: [option["value"] for option in part["options"] if option.get("default")]
            if "options" in part
            else part.get("value", "")
            for key, part in components.items()
        }
