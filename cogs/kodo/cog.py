from collections.abc import Callable, Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Huzzah
from bot.host import lobby, play
from bot.host.change import Change
from bot.host.opening import Opening
from bot.host.table import Table
from bot.host.tasks import Tasks
from bot.ui.allowed import check_lobby
from bot.ui.cog import answered, control
from bot.ui.frames import is_hidden
from bot.ui.game_cog import GameCog
from bot.ui.options import LONGEST_LIST
from bot.ui.reply import Reply
from bot.ui.screen import Button, Form, Row, Screen, TextField, control_id
from bot.ui.start_command import Argument, Parameter
from cogs.kodo.fouls import Referee
from cogs.kodo.listener import Listener
from cogs.kodo.screens import KodoScreens
from data import people, tables
from rules.core.options import typed_form
from rules.core.refusals import Illegal
from rules.kodo.options import KodoOptions
from rules.kodo.packs import PACKS

NO_INTENT = (
    "⚠️ I cannot read chat, so only Kodo's number buttons and `/kodo move` work. Whoever runs this bot can turn on "
    "**Message Content Intent**, under Bot in the Discord Developer Portal, and restart it."
)


class KodoCog(GameCog):
    screens = KodoScreens()

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._referee = Referee(bot)
        self._listener = Listener(bot, self._referee)
        self._catching_up = Tasks()

    async def cog_unload(self) -> None:
        await self._catching_up.stop()

    def start_parameters(self) -> dict[str, Parameter]:
        usual = super().start_parameters()
        return {
            "keywords": usual["keywords"]._replace(description="Your own words, phrases or emoji, with commas between"),
            "pack": Parameter(str, "Built-in keywords; numbers come with buttons", tuple(PACKS)),
            "players": Parameter(str, "The whole channel at once, or named players from a lobby", ("channel", "named")),
        } | {name: parameter for name, parameter in usual.items() if name != "keywords"}

    def opening(self, reply: Reply, given: Mapping[str, Argument]) -> Opening:
        opening = super().opening(reply, given)
        needs_buttons = opening.computers or not self.bot.intents.message_content
        if "pack" in given:
            typed = opening.options.get("keywords")
            opening.options["keywords"] = [*PACKS[str(given["pack"])], *(typed if isinstance(typed, list) else ())]
        elif needs_buttons and "keywords" not in given:
            opening.options["keywords"] = list(PACKS["numbers"])
        needs_names = opening.guests or opening.computers or opening.options.get("hidden")
        if needs_names and given.get("players") == "channel":
            raise Illegal(
                "A game that is hidden, or has an opponent or a computer, has named players. Leave players out."
            )
        opening.whole_channel = not (needs_names or given.get("players") == "named")
        return opening

    async def start(self, reply: Reply, given: Mapping[str, Argument]) -> None:
        if given.get("hidden") and given.get("thread"):
            raise Illegal("A new thread would give a hidden game away. Choose one or the other.")
        await super().start(reply, given)
        if not self.bot.intents.message_content:
            await reply.private(NO_INTENT)

    @app_commands.command(description="The scores, the sequence and what you may say now. Only you see it")
    @answered
    async def status(self, reply: Reply) -> None:
        await self.show_status(reply, await self._table_here(reply))

    @app_commands.command(description="Join this channel's Kodo lobby, hidden or not. Only you see it")
    @app_commands.describe(keywords="Keywords of your own, with commas between")
    @answered
    async def join(self, reply: Reply, keywords: app_commands.Range[str, 1, LONGEST_LIST] | None = None) -> None:
        async def join(change: Change) -> None:
            if not keywords or reply.person.id not in (seat.user_id for seat in change.table.players):
                await lobby.join(change, reply.person)
            if keywords:
                _set_own_keywords(change, reply, keywords)

        table_id = await self._table_here(reply, lambda table: not table.played)
        await check_lobby(self.bot, reply, table_id, starting=False)
        async with self.bot.visit(reply, table_id) as visit:
            await self.host.change(table_id, join)
            await visit.open_private()

    @app_commands.command(description="End this channel's Kodo with a result: for its starter or a moderator")
    @answered
    async def end(self, reply: Reply) -> None:
        def end(change: Change) -> str:
            (play.end if change.table.played else play.cancel)(change, reply.person)
            return "The game is over." if change.table.played else "The lobby is closed."

        table_id = await self._table_here(reply, lambda table: table.is_moderated_by(reply.person))
        await reply.private(await self.host.change(table_id, end))

    @control("kodo-status")
    async def show_status(self, reply: Reply, table_id: int) -> None:
        miss = self._referee.speaker(table_id, reply.person.id).miss
        notice = f"Your last keyword did not count. {miss}" if miss else ""
        if not (await people.preferences(self.database, reply.person.id)).heard:
            notice = "You have asked not to be counted. You can change that in `/privacy`."
        async with self.bot.visit(reply, table_id) as visit:
            await visit.open_private(notice)

    @control("kodo-heard")
    async def set_heard(self, reply: Reply, heard: int) -> None:
        await people.prefer(self.database, reply.person.id, "heard", heard)
        if heard:
            await reply.show("Your keywords count again.")
        else:
            text = "I will not count what you say, in any game of Kodo. Points that you have already stand."
            await reply.private(Screen([text, Row([Button("Count me again", control_id("kodo-heard", 1))])]))

    @control("kodo-own")
    async def own_keywords(self, reply: Reply, table_id: int) -> None:
        async with self.bot.visit(reply, table_id) as visit:
            if reply.fields:
                typed = "".join(reply.fields["keywords"])
                await self.host.change(table_id, lambda change: _set_own_keywords(change, reply, typed))
                await visit.redraw()
                return
            async with self.host.reading(table_id) as table:
                own = typed_form(lobby.own_option(table, str(reply.person.id), "personal") or [])
            hint = "Only you can score with these. Put commas or line breaks between them"
            field = TextField("keywords", "Your own keywords", hint, own, None, LONGEST_LIST, False, paragraph=True)
            await reply.form(Form("Kodo", control_id("kodo-own", table_id), [field]))

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._listener.lose_track()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._catching_up.start(self._catch_up_everywhere())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._end_in(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._end_in(thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in await tables.open_in(self.database, guild.id):
            await self._end_in(table.channel_id)

    async def _catch_up_everywhere(self) -> None:
        """One channel at a time. One in which somebody speaks does not wait for its turn."""
        for channel_id, channel in list(self.bot.channels.items()):
            if table_id := channel.table_of(self.key):
                await self._listener.catch_up(channel_id, table_id)

    async def _end_in(self, channel_id: int) -> None:
        """With no clock to end it, a game in a lost channel would take up its players' room for days."""

        def end(change: Change) -> None:
            if change.table.is_running:
                change.table.match.agree("end")

        if (channel := self.bot.channels.get(channel_id)) and (table_id := channel.table_of(self.key)):
            await self.host.change(table_id, end)

    async def _table_here(self, reply: Reply, even_hidden: Callable[[Table], bool] = lambda table: False) -> int:
        if (channel := self.bot.channels.get(reply.channel_id)) and (table_id := channel.table_of(self.key)):
            async with self.host.reading(table_id) as table:
                is_in_it = reply.person.id in (seat.user_id for seat in table.players)
                if even_hidden(table) or is_in_it or not is_hidden(self.screens, table):
                    return table_id
        raise Illegal("I see no game of Kodo for you in this channel. Start one with /kodo start.")


def _set_own_keywords(change: Change, reply: Reply, typed: str) -> None:
    lobby.set_own_option(change, str(reply.person.id), "personal", KodoOptions.read_typed("keywords", typed))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(KodoCog(bot))
