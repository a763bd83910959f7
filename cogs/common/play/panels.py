"""Each person's private screen of the queue, which follows it for as long as Discord allows."""

from collections.abc import Callable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.discord_api.audiences import can_see
from bot.discord_api.errors import Undelivered
from bot.discord_api.internals import Token
from bot.host.progress import MINUTE
from bot.interactions.reply import Reply
from bot.interactions.services import Services
from bot.ui.screen import BRAND_COLOUR, Button, Parts, Row, Screen, control_id
from cogs.common.game_choices import all_games_button
from cogs.common.open_tables import first_few, has_open_seat, open_seat, tables_in_view
from cogs.common.play import screens
from cogs.common.play.members import Members
from cogs.common.play.terms import queue_games
from data import people, searches, servers
from rules.core.i18n import tr, using_language

PANELS_KEPT = 5000
SECONDS_EDITABLE = 14 * MINUTE
MOST_SEATS_SHOWN = 4


class Panels:
    """This draws the screen of `/play`. In a DM it shows only the person's own places in the queue."""

    def __init__(self, services: Services, members: Members) -> None:
        self._services, self._database, self._members = services, services.database, members
        self._tokens = TTLCache[tuple[int, int], Token](PANELS_KEPT, SECONDS_EDITABLE, timer=services.host.now)

    async def show(self, reply: Reply, guild_id: int, notice: str = "") -> None:
        user = reply.interaction.user
        if member := user if isinstance(user, discord.Member) else None:
            self._members.note(member)
        screen = await self._screen(guild_id, user.id, member, notice)
        if reply.is_on_private_message or not reply.guild_id:
            await reply.update(screen)
        elif not await reply.private(screen):
            return
        self._tokens[guild_id, user.id] = Token.of(reply.interaction)

    async def redraw(self, guild: discord.Guild, user_id: int, ending: Callable[[], str] | None = None) -> None:
        """An `ending` says why a search is over, and takes the place of all that is on offer."""
        if not (token := self._tokens.get((guild.id, user_id))):
            return
        with suppress(Undelivered), using_language(await self._services.host.readers.language_of(user_id)):
            member = await self._members.find(guild, user_id) if token.guild_id and not ending else None
            screen = await self._screen(guild.id, user_id, member, ending() if ending else "")
            await self._services.sender.edit_answer(token, screen)

    def stop_updating(self, reply: Reply) -> None:
        """The panel's message is about to show something else."""
        self._tokens.pop((reply.guild_id or 0, reply.person.id), None)

    def forget_user(self, user_id: int) -> None:
        for key in [key for key in self._tokens if key[1] == user_id]:
            self._tokens.pop(key, None)

    async def _screen(self, guild_id: int, user_id: int, member: discord.Member | None, notice: str) -> Screen:
        queue = await searches.in_server(self._database, guild_id)
        own = [search for search in queue if search.user_id == user_id]
        parts = [
            f"## 🔎 {tr('Find a game')}",
            notice,
            *(part for search in own for part in screens.own_search(self._services.screens, search)),
        ]
        if own and not (await people.preferences(self._database, user_id)).pings:
            parts.append("⚠️ " + tr("Your pings are off in `/privacy`, so you may miss your game."))
        if not member:
            return Screen(parts, BRAND_COLOUR)
        settings = await servers.settings(self._database, guild_id)
        games = queue_games(self._services, settings)
        buttons = [
            Button(tr("Alerts"), control_id("play-alerts"), emoji="🔔"),
            Button(tr("Refresh"), control_id("play")),
            *([] if own else [all_games_button()]),  # The end of a search would draw over the next screen.
        ]
        parts += [
            screens.computer_meanwhile(games, settings, own[-1]) if own else None,
            *(screens.pace_menus(games, settings, own, queue) if games else ()),
            *await self._open_seats(member),
            Row(buttons),
        ]
        return Screen(parts, BRAND_COLOUR)

    async def _open_seats(self, member: discord.Member) -> Parts:
        listed = await tables_in_view(self._services, member.guild.id, lambda channel: can_see(member, channel))
        lobbies = await first_few(
            self._services,
            (table for table in listed if table.status == "lobby"),
            MOST_SEATS_SHOWN,
            lambda table: has_open_seat(table) and member.id not in table.seats_by_user,
        )
        seats = [open_seat(self._services, table, "play-join") for table in lobbies]
        return [f"### {tr('Open seats')}", *seats] if seats else []
