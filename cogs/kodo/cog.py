from collections.abc import Callable, Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot.api import (
    LONGEST_LIST,
    MOST_IN_A_MENU,
    Argument,
    Button,
    Change,
    Channel,
    Choice,
    Form,
    GameCog,
    Huzzah,
    Menu,
    NewTable,
    Parameter,
    Reply,
    Row,
    Screen,
    Table,
    Tasks,
    TextField,
    answered,
    cancel_table,
    check_lobby,
    clipped,
    control,
    control_id,
    end_game,
    join_lobby,
    own_option,
    people,
    refuse_if_damaged,
    set_own_option,
)
from bot.ui.text import countdown, lines
from cogs.kodo.fouls import Referee
from cogs.kodo.listener import Listener
from cogs.kodo.screens import KodoScreens
from rules.api import separated
from rules.core.i18n import N_, tr
from rules.core.options import typed_form
from rules.core.refusals import Illegal
from rules.kodo.game import Kodo
from rules.kodo.options import KodoOptions
from rules.kodo.packs import PACKS, packs_in

NO_INTENT = N_(
    "⚠️ I cannot read chat, so only Kodo's number buttons and `/kodo move` work. Whoever runs this bot can turn on "
    "**Message Content Intent**, under Bot in the Discord Developer Portal, and restart it."
)


class KodoCog(GameCog):
    """This gives Kodo its commands and controls, and passes its channels' chat to the listener."""

    screens = KodoScreens()

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._referee = Referee(self.services)
        self._listener = Listener(self.services, self._referee)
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

    def opening(self, reply: Reply, given: Mapping[str, Argument]) -> NewTable:
        new_table = super().opening(reply, given)
        needs_buttons = new_table.computers or not self.services.client.intents.message_content
        if needs_buttons and "keywords" not in given:
            new_table.options["keywords"] = list(PACKS["numbers"])
        needs_names = new_table.guests or new_table.computers or new_table.options.get("hidden")
        if needs_names and given.get("players") == "channel":
            raise Illegal(
                tr("A game that is hidden, or has an opponent or a computer, has named players. Leave players out.")
            )
        new_table.whole_channel = not (needs_names or given.get("players") == "named")
        return new_table

    async def start(self, reply: Reply, given: Mapping[str, Argument]) -> None:
        if given.get("hidden") and given.get("thread"):
            raise Illegal(tr("A new thread would give a hidden game away. Choose one or the other."))
        if "pack" in given:
            language = given.get("language") or (await self.default_options(reply))["language"]
            pack = packs_in(str(language))[str(given["pack"])]
            given = {**given, "keywords": "\n".join([*pack, str(given.get("keywords", ""))])}
        await super().start(reply, given)
        if not self.services.client.intents.message_content:
            await reply.private(tr(NO_INTENT))

    @app_commands.command(description="The scores, the sequence and what you may say now. Only you see it")
    @answered
    async def status(self, reply: Reply) -> None:
        for table in await self._tables_here(reply):
            await self.show_status(reply, table.id)

    @app_commands.command(description="Join this channel's Kodo lobby, hidden or not. Only you see it")
    @app_commands.describe(keywords="Keywords of your own, with commas between")
    @answered
    async def join(self, reply: Reply, keywords: app_commands.Range[str, 1, LONGEST_LIST] | None = None) -> None:
        async def join(change: Change) -> None:
            if not keywords or reply.person.id not in (seat.user_id for seat in change.table.players):
                await join_lobby(change, reply.person)
            if keywords:
                _set_own_keywords(change, reply, keywords)

        def rank(table: Table) -> tuple[bool, ...]:
            """An invitation comes first, and then a lobby that they are in."""
            has_joined = reply.person.id in (seat.user_id for seat in table.players)
            return bool(table.played), reply.person.id not in table.seats_by_user, has_joined

        found = await self._tables_here(reply, lambda table: not (table.played or table.row.by_invitation))
        table_id = min(found, key=rank).id
        await check_lobby(self.services, reply, table_id, starting=False)
        async with self.services.table_reply(reply, table_id) as table_reply:
            await self.host.change(table_id, join)
            await table_reply.open_private()

    @app_commands.command(description="End this channel's Kodo with a result: for its starter or a moderator")
    @answered
    async def end(self, reply: Reply) -> None:
        found = await self._tables_here(reply, lambda table: table.is_moderated_by(reply.person))
        found = [table for table in found if table.is_run_by(reply.person)] or found[:1]
        # A moderator is shown no game that is hidden from them, but can end one that nobody else stops.
        known = [table for table in found if not table.is_hidden_from(reply.person.id)]
        if len(known) > 1:
            await reply.private(_which_to_end(known))
        else:
            await self._end(reply, (known or found)[0].id)

    @control("kodo-end")
    async def end_picked(self, reply: Reply) -> None:
        await self._end(reply, int(reply.values[0]))

    @control("kodo-status")
    async def show_status(self, reply: Reply, table_id: int) -> None:
        miss = self._referee.speaker(table_id, reply.person.id).miss_text()
        notice = f"{tr('Your last keyword did not count.')} {miss}" if miss else ""
        if not (await people.preferences(self.database, reply.person.id)).heard:
            notice = tr("You have asked not to be counted. You can change that in `/privacy`.")
        async with self.services.table_reply(reply, table_id) as table_reply:
            async with self.host.reading(table_id) as table:
                cooldown = _cooldown_left(table, reply.person.id, self.host.now())
            await table_reply.open_private(lines(notice, cooldown))

    @control("kodo-heard")
    async def set_heard(self, reply: Reply, heard: int) -> None:
        await people.prefer(self.database, reply.person.id, "heard", heard)
        if heard:
            await reply.show(tr("Your keywords count again."))
        else:
            text = tr("I will not count what you say, in any game of Kodo. You keep the points that you have.")
            await reply.private(Screen([text, Row([Button(tr("Count me again"), control_id("kodo-heard", 1))])]))

    @control("kodo-own")
    async def own_keywords(self, reply: Reply, table_id: int) -> None:
        async with self.services.table_reply(reply, table_id) as table_reply:
            if reply.fields:
                typed = "".join(reply.fields["keywords"])
                await self.host.change(table_id, lambda change: _set_own_keywords(change, reply, typed))
                await table_reply.redraw()
                return
            async with self.host.reading(table_id) as table:
                own = typed_form(own_option(table, str(reply.person.id), "personal") or [])
            hint = tr("Only you can score with these. Put commas or line breaks between them")
            field = TextField("keywords", tr("Your own keywords"), hint, own, None, LONGEST_LIST, False, paragraph=True)
            await reply.form(Form(tr(self.rules.title), control_id("kodo-own", table_id), [field]))

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._listener.lose_track()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._catching_up.start(self._catch_up_everywhere())

    async def on_chat(self, message: discord.Message, channel: Channel) -> None:
        await self._listener.hear(channel.listening(self.key), message)

    async def catch_up(self, table_id: int) -> None:
        await self._listener.catch_up(table_id)

    def on_table_changed(self, table: Table) -> None:
        self._listener.follow(table, is_new=table.row.revision == 1)

    def on_table_loaded(self, table: Table) -> None:
        self._listener.follow(table)

    def on_user_erased(self, user_id: int) -> None:
        self._referee.forget(user_id)

    async def _catch_up_everywhere(self) -> None:
        """One channel at a time. One in which somebody speaks does not wait for its turn."""
        for channel in list(self.services.channels.values()):
            for table_id in channel.tables_of(self.key):
                await self._listener.catch_up(table_id)

    async def _end(self, reply: Reply, table_id: int) -> None:
        def end(change: Change) -> str:
            if change.table.played:
                return end_game(change, reply.person)
            cancel_table(change, reply.person)
            return tr("The lobby is closed.")

        await reply.show(await self.host.change(table_id, end))

    async def _tables_here(
        self, reply: Reply, even_hidden: Callable[[Table], bool] = lambda table: False
    ) -> list[Table]:
        """Returns those that this person may know of, with any public one first. Raises `Illegal` if there is none."""
        channel, found = self.services.channels.get(reply.channel_id), []
        for table_id in channel.listening(self.key) if channel else ():
            table = await self.host.look_at(table_id)
            if isinstance(table, Table) and (even_hidden(table) or not table.is_hidden_from(reply.person.id)):
                found.append(table)
        if not found:
            await refuse_if_damaged(self.services, reply.person.id, reply.guild_id, self.key)
            raise Illegal(tr("I see no game of Kodo for you in this channel. Start one with /kodo start."))
        return sorted(found, key=lambda table: (table.is_hidden, table.id))


def _cooldown_left(table: Table, user_id: int, now: float) -> str:
    seat = table.seats_by_user.get(user_id)
    if not (table.is_running and seat and seat in table.moved_at and isinstance(table.game, Kodo)):
        return ""
    view = table.game.view(seat)
    end = table.moved_at[seat] + 60 * view.cooldown
    if not (view.heard and view.cooldown and now < end):
        return ""
    # Translators: {when} is a countdown, such as “in 5 minutes”.
    return f"⏳ {tr('Your wait ends {when}.', when=countdown(end))}"


def _which_to_end(tables: list[Table]) -> Screen:
    choices = [
        Choice(
            tr("Hidden game") if table.is_hidden else tr("Public game"),
            str(table.id),
            clipped(separated(table.names.plain(seat) for seat in range(1, len(table.players) + 1)), 100),
        )
        for table in tables[:MOST_IN_A_MENU]
    ]
    return Screen([tr("Which game do you want to end?"), Menu(tr("Pick the game"), control_id("kodo-end"), choices)])


def _set_own_keywords(change: Change, reply: Reply, typed: str) -> None:
    set_own_option(change, str(reply.person.id), "personal", KodoOptions.read_typed("keywords", typed))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(KodoCog(bot))
