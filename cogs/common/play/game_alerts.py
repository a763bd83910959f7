"""Tells those who have asked for it that somebody wants a game."""

from collections.abc import Callable, Collection, Sequence

import discord

from bot.delivery.reminders import at_most_once
from bot.discord_api.audiences import can_see
from bot.discord_api.pacing import Priority
from bot.host.change import Change
from bot.host.progress import HOUR
from bot.host.tasks import Locks
from bot.interactions.cog import Cog, control, timer
from bot.interactions.policy import server_of
from bot.interactions.reply import Reply
from bot.interactions.services import HasServices
from bot.ui.screen import BRAND_COLOUR, Button, Choice, Link, Menu, Parts, Row, Screen, alert, control_id
from bot.ui.text import escaped, lines, link
from cogs.common.game_choices import games_on
from cogs.common.open_tables import has_open_seat
from cogs.common.play import screens
from cogs.common.play.matching import ANY_GAME
from cogs.common.play.members import Members
from cogs.common.play.messenger import Messenger
from cogs.common.play.panels import Panels
from cogs.common.play.terms import queue_games
from data import game_alerts, people, searches, servers, timers
from data.database import Batch
from data.searches import Search
from data.timers import Timer
from rules.core.i18n import tr

SEARCH_BEGUN, LOBBY_OPENED = "search-begun", "lobby-opened"
SECONDS_BEFORE_TELLING = 30
"""In which a mistake can be put right, or those who are already there can take the seats."""
SECONDS_BETWEEN_ALERTS = HOUR
MOST_TOLD, MOST_TRIED = 10, 30


def announce_search(batch: Batch, search: Search) -> None:
    key, due = f"{search.guild_id}:{search.user_id}:{search.pace}", search.since + SECONDS_BEFORE_TELLING
    timers.put(batch, SEARCH_BEGUN, key, due, guild_id=search.guild_id, user_id=search.user_id)


class GameAlerts(Cog):
    """This cog lets people choose the games that they want to hear of, and tells them of searches and open seats."""

    def __init__(self, bot: HasServices, members: Members, messenger: Messenger, panels: Panels) -> None:
        super().__init__(bot)
        self._members, self._messenger, self._panels = members, messenger, panels
        self._choosing = Locks()

    @control("play-alerts")
    async def show_page(self, reply: Reply) -> None:
        chosen = await game_alerts.games_of(self.database, server_of(reply), reply.person.id)
        choices = [
            Choice(tr(game.rules.title), game.rules.key, None, game.emoji, game.rules.key in chosen)
            for game in await games_on(self.services, reply)
        ]
        has_pings = (await people.preferences(self.database, reply.person.id)).pings
        parts: Parts = [
            lines(
                f"## 🔔 {tr('Alerts')}",
                tr("Pick games, and I tell you when somebody in this server wants to play one. At most once an hour."),
            ),
            Menu(tr("No games"), control_id("play-set-alerts"), choices, fewest=0, most=len(choices)),
            "" if has_pings else "⚠️ " + tr("Your pings are off in `/privacy`, so you may miss your game."),
            Row([Button(tr("Back"), control_id("play"))]),
        ]
        self._panels.stop_updating(reply)
        await reply.show(Screen(parts, BRAND_COLOUR))

    @control("play-set-alerts")
    async def choose(self, reply: Reply) -> None:
        await game_alerts.choose(self.database, server_of(reply), reply.person.id, reply.values)
        await self.show_page(reply)

    @control("play-stop-alerts")
    async def stop(self, reply: Reply, guild_id: int) -> None:
        await game_alerts.choose(self.database, guild_id, reply.person.id, [])
        await reply.private(tr("Your alerts for that server are off. You can turn them on again in `/play`."))

    async def on_lifecycle(self, change: Change) -> None:
        table, row = change.table, change.table.row
        is_new_lobby = not change.before.revision and has_open_seat(table)
        if is_new_lobby and await game_alerts.not_told_since(self.database, row.guild_id, [row.game], change.now):
            due = change.now + SECONDS_BEFORE_TELLING
            timers.put(change.batch, LOBBY_OPENED, str(row.id), due, guild_id=row.guild_id)

    @timer(LOBBY_OPENED)
    async def on_lobby(self, due: Timer) -> None:
        async with self.host.reading(int(due.key)) as table:
            row, guild = table.row, self.services.client.get_guild(table.row.guild_id)
            if not (guild and has_open_seat(table)) or table.is_hidden or row.by_invitation:
                return
            name, seated = table.players[0].name, set(table.seats_by_user)

        def draw() -> Screen:
            way = Link(tr("Go to the table"), link(guild.id, row.channel_id))
            return self._alert(
                guild, name, row.game, "", Button(tr("Join"), control_id("join", row.id), "primary"), way
            )

        await at_most_once(self._tell(guild, row.channel_id, [row.game], seated, draw, due))

    @timer(SEARCH_BEGUN)
    async def on_search(self, due: Timer) -> None:
        guild_id, user_id, pace = due.key.split(":")
        search = await searches.find(self.database, int(guild_id), int(user_id), pace)
        if search and not search.match_id and (guild := self.services.client.get_guild(search.guild_id)):
            await at_most_once(self._tell_of_search(guild, search, due))

    async def _tell_of_search(self, guild: discord.Guild, search: Search, due: Timer) -> None:
        if not (seeker := await self._members.find(guild, search.user_id)):
            return
        on_offer = queue_games(self.services, await servers.settings(self.database, guild.id))
        queue = await searches.in_server(self.database, guild.id)
        waiting = {each.user_id for each in queue if each.pace == search.pace}

        def draw() -> Screen:
            accept = screens.find_button(tr("Join"), guild.id, search.channel_id, search.pace, search.game)
            return self._alert(guild, seeker.display_name, search.game, screens.pace_name(search.pace), accept)

        games = [key for key in on_offer if search.game in (key, ANY_GAME)]
        await self._tell(guild, search.channel_id, games, waiting, draw, due)

    async def _tell(
        self,
        guild: discord.Guild,
        channel_id: int,
        games: Sequence[str],
        left_out: Collection[int],
        draw: Callable[[], Screen],
        due: Timer,
    ) -> None:
        sender = self.services.sender
        with sender.sending(Priority.BOARD, guild.id):
            channel = await sender.find_channel(channel_id)
            async with self._choosing[guild.id]:
                user_ids = await self._choose_people(guild, channel, games, left_out)
            await self._messenger.tell(guild, user_ids, channel_id, draw, due, SECONDS_BETWEEN_ALERTS)

    async def _choose_people(
        self, guild: discord.Guild, channel: object, games: Sequence[str], left_out: Collection[int]
    ) -> list[int]:
        """Returns a few who can see the channel. They count as told at once, so that nobody is told twice."""
        now, chosen, batch = self.host.now(), list[int](), Batch()
        not_told_lately = await game_alerts.not_told_since(self.database, guild.id, games, now - SECONDS_BETWEEN_ALERTS)
        candidates = [user_id for user_id in not_told_lately if user_id not in left_out]
        for user_id in (await people.open_to_pings(self.database, candidates))[:MOST_TRIED]:
            if not (member := await self._members.find(guild, user_id)):
                await game_alerts.choose(self.database, guild.id, user_id, [])
            elif can_see(member, channel):
                chosen.append(user_id)
                game_alerts.note_told(batch, guild.id, user_id, now)
            if len(chosen) == MOST_TOLD:
                break
        if chosen:
            await self.database.commit(batch)
        return chosen

    def _alert(self, guild: discord.Guild, name: str, game: str, pace: str, *buttons: Button | Link) -> Screen:
        text = tr(
            "{game}: {name} is looking for players in {server}.",
            game=" · ".join(filter(None, [screens.game_name(self.services.screens, game), pace])),
            name=escaped(name),
            server=escaped(guild.name),
        )
        return alert(text, *buttons, Button(tr("Stop alerts"), control_id("play-stop-alerts", guild.id)))
