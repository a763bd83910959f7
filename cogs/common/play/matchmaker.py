"""Moves a server's queue on: ends searches, finds matches, and seats those who are there."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import discord

from bot.delivery.reminders import at_most_once
from bot.discord_api.audiences import can_see
from bot.discord_api.sender import may_post
from bot.host.lobby import check_has_room
from bot.host.ratings import FIRST_RATING, points
from bot.host.table import Person
from bot.host.tasks import Locks
from bot.interactions.cog import Cog, timer
from bot.interactions.services import HasServices
from cogs.common.play.matching import PACES, Seeker, groups, meeting_place
from cogs.common.play.members import Members
from cogs.common.play.notices import Reason, notify
from cogs.common.play.panels import Panels
from cogs.common.play.seating import game_is_on, seat
from cogs.common.play.terms import answer_by, ends_at, is_there, queue_games, sizes_of
from data import searches, servers, standings, timers
from data.database import Batch, Conflict
from data.searches import Search
from data.servers import ServerSettings
from data.timers import Timer
from rules.core.refusals import Refusal

CHANGED, NEXT_LOOK = "queue-changed", "queue"
"""Two kinds of timer, so that setting the next look never puts off the answer to a press."""


def wake(batch: Batch, guild_id: int, due: float) -> None:
    timers.put(batch, CHANGED, str(guild_id), due, guild_id=guild_id)


class Matchmaker(Cog):
    """This cog makes and ends matches. Each step is a transaction, which fails if a person has pressed meanwhile."""

    def __init__(self, bot: HasServices, members: Members, panels: Panels) -> None:
        super().__init__(bot)
        self._members, self._panels, self._locks = members, panels, Locks()

    def on_user_erased(self, user_id: int) -> None:
        self._members.forget_user(user_id)
        self._panels.forget_user(user_id)

    @timer(CHANGED, NEXT_LOOK)
    async def on_due(self, due: Timer) -> None:
        if not (guild := self.services.client.get_guild(guild_id := int(due.key))):
            return
        async with self._locks[guild_id]:
            try:
                await at_most_once(self._move_on(guild))
            except Conflict:
                wake(batch := Batch(), guild_id, self.host.now() + 1)
                await self.database.commit(batch)
            if queue := await searches.in_server(self.database, guild_id):
                due_at = min(self._next_look(search, has_company=len(queue) > 1) for search in queue)
                timers.put(batch := Batch(), NEXT_LOOK, due.key, due_at, guild_id=guild_id)
                await self.database.commit(batch)

    def _next_look(self, search: Search, *, has_company: bool) -> float:
        """What is overdue could not be done just now, and waits for the next step."""
        now, step = self.host.now(), PACES[search.pace].step
        next_step = search.since + (_steps_waited(search, now) + 1) * step
        deadline = answer_by(search) if search.match_id else ends_at(search)
        if deadline <= now:
            return now + step
        return min(deadline, next_step) if has_company and not search.match_id else deadline

    async def _move_on(self, guild: discord.Guild) -> None:
        settings = await servers.settings(self.database, guild.id)
        await self._settle_matches(guild, settings)
        await self._find_matches(guild, settings)
        await self._settle_matches(guild, settings)

    async def _find_matches(self, guild: discord.Guild, settings: ServerSettings) -> None:
        now, games = self.host.now(), list(queue_games(self.services, settings).items())
        free = [search for search in await searches.in_server(self.database, guild.id) if not search.match_id]
        await self._end([search for search in free if ends_at(search) <= now], "expired")
        for pace in PACES:
            waiting = {search.user_id: search for search in free if search.pace == pace and ends_at(search) > now}
            if len(waiting) < 2:
                continue
            Random(max(search.id for search in waiting.values())).shuffle(games)
            sizes = {key: sizes_of(game) for key, game in games}
            for game, seekers in groups(await self._seekers(guild, settings, list(waiting.values())), sizes):
                await self._ask(guild, game, [waiting[seeker.user_id] for seeker in seekers])

    async def _ask(self, guild: discord.Guild, game: str, match: Sequence[Search]) -> None:
        batch, now = Batch(), self.host.now()
        away = [search for search in match if not is_there(search._replace(matched_at=now))]
        for search in match:
            searches.set_match(batch, search, max(each.id for each in match), game, now)
        for search in away:
            notify(batch, search, "found", now)
        await self.database.commit(batch)
        for search in match if away else ():
            await self._panels.redraw(guild, search.user_id)

    async def _settle_matches(self, guild: discord.Guild, settings: ServerSettings) -> None:
        matches, games = defaultdict[int, list[Search]](list), queue_games(self.services, settings)
        for search in await searches.in_server(self.database, guild.id):
            if search.match_id:
                matches[search.match_id].append(search)
        for table_id, match in matches.items():
            game, there = games.get(match[0].match_game), [search for search in match if is_there(search)]
            is_due = answer_by(match[0]) <= self.host.now()
            # After a break in service, those who answered may have gone, and the others had no chance to.
            was_cut_short = is_due and self.host.uptime.up_since > match[0].matched_at
            if not game or len(match) < game.rules.fewest_seats or was_cut_short:
                await self._release(guild, match)
            elif is_due or there == match:
                await self._end([search for search in match if search not in there], "missed")
                await self._seat(guild, settings, table_id, there, game.rules.fewest_seats)

    async def _seat(
        self, guild: discord.Guild, settings: ServerSettings, table_id: int, match: Sequence[Search], fewest: int
    ) -> None:
        await self._end(too_busy := [search for search in match if not await self._has_room(search)], "busy")
        seekers = await self._seekers(guild, settings, [search for search in match if search not in too_busy])
        people = {
            search: Person(member.id, member.display_name)
            for search in match
            if search not in too_busy and (member := await self._members.find(guild, search.user_id))
        }
        if len(people) < fewest or not (channel_id := meeting_place(seekers)):
            await self._release(guild, list(people))
            return
        try:
            row = await seat(self.services, guild, settings, table_id, channel_id, people)
        except Refusal:
            await self._end(list(people), "full")
            return
        for search in people:
            await self._panels.redraw(guild, search.user_id, lambda: game_is_on(self.services, row))

    async def _seekers(self, guild: discord.Guild, settings: ServerSettings, queue: Sequence[Search]) -> list[Seeker]:
        """Ends the search of anybody who has left the server."""
        channel_ids = {search.channel_id for search in queue}
        channels = {key: await self.services.sender.find_channel(key) for key in channel_ids}
        usable = {key: channel for key, channel in channels.items() if self._can_play_in(settings, channel)}
        seekers = []
        for search in queue:
            if member := await self._members.find(guild, search.user_id):
                seen = frozenset(key for key, channel in usable.items() if can_see(member, channel))
                seekers.append(await self._seeker(search, seen))
            else:
                await self._end([search], None)
        return seekers

    def _can_play_in(self, settings: ServerSettings, channel: object) -> bool:
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return False
        places = {channel.id, channel.parent_id} if isinstance(channel, discord.Thread) else {channel.id}
        is_allowed = not settings.channels or not places.isdisjoint(settings.channels)
        return is_allowed and may_post(self.services.sender.permissions(channel.id, channel.guild.id), channel)

    async def _seeker(self, search: Search, channels_seen: frozenset[int]) -> Seeker:
        games, played = self.services.screens, await standings.of(self.database, search.guild_id, search.user_id)
        rated = {standing.game: points(standing.mu) for standing in played if standing.mu is not None}
        easy = {key for key, game in games.items() if game.difficulty == 1}
        return Seeker(
            search.user_id,
            search.game,
            _steps_waited(search, self.host.now()),
            dict.fromkeys(games, FIRST_RATING) | rated,
            search.channel_id,
            channels_seen,
            frozenset(easy.union(standing.game for standing in played)),
        )

    async def _has_room(self, search: Search) -> bool:
        try:
            await check_has_room(self.database, search.user_id, 0)
        except Refusal:
            return False
        return True

    async def _release(self, guild: discord.Guild, match: Sequence[Search]) -> None:
        """They go back to waiting, and keep their places."""
        for search in match:
            searches.set_match(batch := Batch(), search, None)
            await self.database.commit(batch)
            await self._panels.redraw(guild, search.user_id)

    async def _end(self, ended: Sequence[Search], reason: Reason | None) -> None:
        for search in ended:
            searches.end(batch := Batch(), search)
            if reason:
                notify(batch, search, reason, self.host.now())
            await self.database.commit(batch)


def _steps_waited(search: Search, now: float) -> int:
    return round(now - search.since) // PACES[search.pace].step
