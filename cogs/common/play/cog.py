"""`/play`, and the controls that join, answer and leave the queue."""

import discord
from discord import app_commands

from bot.discord_api.sender import may_post
from bot.host.change import Change
from bot.host.lobby import check_has_room
from bot.host.opening import NewTable
from bot.interactions.cog import Cog, answered, control
from bot.interactions.places import CANNOT_POST
from bot.interactions.policy import WHO_DECIDES, hold_to_settings, server_of
from bot.interactions.reply import Reply
from bot.interactions.services import HasServices
from cogs.common.game_choices import GAME_CHOICES
from cogs.common.play.game_alerts import announce_search
from cogs.common.play.matching import ANY_GAME, QUICK, SLOW
from cogs.common.play.matchmaker import wake
from cogs.common.play.panels import Panels
from cogs.common.play.terms import pace_of, queue_games
from cogs.common.tables.lobby import Lobbies
from data import searches, servers
from data.database import Batch
from data.searches import Search
from rules.core.catalog import find_game
from rules.core.i18n import N_, tr
from rules.core.refusals import Illegal

NOT_IN_QUEUE = N_("You are not in the queue now.")
SECONDS_TO_ANSWER = 5
QUEUE_CHOICES = [
    app_commands.Choice(name="Any game", value=ANY_GAME),
    *(choice for choice in GAME_CHOICES if not find_game(choice.value).conversational),
]
PACE_CHOICES = [
    app_commands.Choice(name="Quick: play now. I look for an hour", value=QUICK),
    app_commands.Choice(name="Slow: play over days. I look for three days", value=SLOW),
]


class Play(Cog):
    """This cog stores what people ask of the queue. `Matchmaker` then acts on it, in the server's own process."""

    def __init__(self, bot: HasServices, panels: Panels) -> None:
        super().__init__(bot)
        self._panels = panels

    @app_commands.command(description="Find people to play with, or an open seat")
    @app_commands.describe(game="The game to wait for (default: any)", pace="How fast to play (default: quick)")
    @app_commands.choices(game=QUEUE_CHOICES, pace=PACE_CHOICES)
    @app_commands.guild_only()
    @answered
    async def play(self, reply: Reply, game: str = "", pace: str = "") -> None:
        await (self._search_here(reply, pace or QUICK, game or ANY_GAME) if game or pace else self.show(reply))

    @control("play")
    async def show(self, reply: Reply) -> None:
        reply.check_bot_is_here()
        await self._panels.show(reply, server_of(reply))

    @control("play-pick")
    async def pick(self, reply: Reply, pace: str) -> None:
        await self._search_here(reply, pace, reply.values[0])

    @control("play-find")
    async def find(self, reply: Reply, guild_id: int, channel_id: int, pace: str, game: str) -> None:
        await self._check_game(guild_id, game)
        await check_has_room(self.database, reply.person.id, 0)
        batch, now = Batch(), self.host.now()
        search = await searches.find(self.database, guild_id, reply.person.id, pace)
        if search and game in (search.game, search.match_game):  # Asking twice must not lose their place.
            searches.note_seen(batch, search, now)
        else:
            searches.put(batch, search := Search(guild_id, reply.person.id, pace, reply.id, game, channel_id, now, now))
            announce_search(batch, search)
        await self._store_and_show(reply, guild_id, batch)

    @control("play-here")
    async def confirm(self, reply: Reply, guild_id: int, pace: str) -> None:
        if not (search := await searches.find(self.database, guild_id, reply.person.id, pace)):
            await self._panels.show(reply, guild_id, tr(NOT_IN_QUEUE))
            return
        searches.note_seen(batch := Batch(), search, self.host.now())
        await self._store_and_show(reply, guild_id, batch)

    @control("play-leave")
    async def leave(self, reply: Reply, guild_id: int, pace: str) -> None:
        searches.leave(batch := Batch(), guild_id, reply.person.id, pace)
        await self._store_and_show(reply, guild_id, batch, tr(NOT_IN_QUEUE))

    @control("play-join")
    async def take_seat(self, reply: Reply, table_id: int) -> None:
        if isinstance(lobbies := self.services.client.get_cog(Lobbies.__name__), Lobbies):
            self._panels.stop_updating(reply)
            await lobbies.join(reply, table_id)

    async def on_lifecycle(self, change: Change) -> None:
        """A game with people on a short clock takes its players out of the quick queue."""
        table = change.table
        has_begun = table.is_running and change.before.status == "lobby"
        if has_begun and not (table.is_solo or table.rules.conversational) and pace_of(table.clock) == QUICK:
            for user_id in table.people_in().values():
                searches.leave(change.batch, table.row.guild_id, user_id, QUICK)

    async def _search_here(self, reply: Reply, pace: str, game: str) -> None:
        reply.check_bot_is_here()
        guild_id, channel_id = server_of(reply), self._place(reply)
        a_game = await self._check_game(guild_id, game)
        new_table = NewTable(reply.id, a_game, guild_id, channel_id, reply.person)
        await hold_to_settings(self.services, reply, new_table, wants_thread=False)
        await self.find(reply, guild_id, channel_id, pace, game)

    async def _check_game(self, guild_id: int, game: str) -> str:
        """Returns a game that the search may lead to."""
        games = queue_games(self.services, await servers.settings(self.database, guild_id))
        if found := next((key for key in games if game in (key, ANY_GAME)), None):
            return found
        if game == ANY_GAME:
            raise Illegal(f"{tr('Every game is turned off in this server.')} {tr(WHO_DECIDES)}")
        title = tr(self.services.screens[game].rules.title)
        raise Illegal(f"{tr('{game} is turned off in this server.', game=title)} {tr(WHO_DECIDES)}")

    def _place(self, reply: Reply) -> int:
        """A thread is most often another table's, so its channel is used where there is a choice."""
        here, sender = reply.interaction.channel, self.services.sender
        if isinstance(here, discord.Thread):
            parent = here.parent
            if isinstance(parent, discord.TextChannel) and may_post(sender.permissions(parent.id), parent):
                return parent.id
        is_private = isinstance(here, discord.Thread) and here.is_private()
        if is_private or not may_post(reply.interaction.app_permissions, here):
            raise Illegal(tr(CANNOT_POST))
        return reply.channel_id

    async def _store_and_show(self, reply: Reply, guild_id: int, batch: Batch, notice: str = "") -> None:
        """The queue moves once the answer is there for it to redraw, or a little later if answering fails."""
        wake(batch, guild_id, self.host.now() + SECONDS_TO_ANSWER)
        await self.database.commit(batch)
        await self._panels.show(reply, guild_id, notice)
        wake(batch := Batch(), guild_id, self.host.now())
        await self.database.commit(batch)
