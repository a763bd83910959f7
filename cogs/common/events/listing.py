"""Shows an event among Discord's own scheduled events, where the bot has Create Events."""

from datetime import UTC, datetime, timedelta

import discord

from bot.delivery.reminders import at_most_once
from bot.discord_api.audiences import can_see
from bot.discord_api.pacing import Priority
from bot.host.progress import MINUTE
from bot.interactions.cog import Cog, timer
from bot.languages import find_language
from bot.ui.text import clipped, lines, link
from cogs.common.events.wording import FORMATS, game_title, plain_title
from data import events
from data.events import LISTING, Event
from data.timers import Timer
from rules.core.i18n import tr, using_language
from rules.core.words import listed

LONGEST_NAME = 100
USUAL_ROUNDS = 3
"""Discord needs an end time before anybody knows how many will play."""


class EventListing(Cog):
    """This cog keeps Discord's scheduled event in step with ours. One that a moderator deletes stays deleted."""

    @timer(LISTING)
    async def update(self, timer: Timer) -> None:
        event = await events.load(self.database, int(timer.key))
        guild = self.services.client.get_guild(event.guild_id) if event else None
        if event and guild and guild.me and guild.me.guild_permissions.create_events:
            with (
                self.services.sender.sending(Priority.BOARD, guild.id),
                using_language(find_language(event.plan.language)),
            ):
                await at_most_once(self._update(event, guild))

    async def _update(self, event: Event, guild: discord.Guild) -> None:
        request, listing_id = self.services.sender.request, await events.listing_of(self.database, event.id)
        is_ahead = event.status in ("sign-up", "check-in") and (event.due or 0) > self.host.now() + MINUTE
        # The whole server sees a scheduled event, whatever channel it names.
        if not (
            listing_id or (is_ahead and can_see(guild.default_role, guild.get_channel_or_thread(event.channel_id)))
        ):
            return
        async with request():
            listings = await guild.fetch_scheduled_events(with_counts=False)
        start = datetime.fromtimestamp(int(event.due or 0), UTC)
        if not listing_id:
            await events.note_listing(self.database, event.id, await self._create(event, guild, start, listings))
        elif listing := discord.utils.get(listings, id=listing_id):
            is_waiting = listing.status is discord.EventStatus.scheduled
            if event.is_closed:
                async with request():
                    await listing.delete()
            elif is_waiting and event.round:
                async with request():
                    await listing.start()
            elif is_waiting and is_ahead and listing.start_time != start:
                async with request():
                    await listing.edit(start_time=start, end_time=start + _length(event))

    async def _create(
        self, event: Event, guild: discord.Guild, start: datetime, listings: list[discord.ScheduledEvent]
    ) -> int:
        name, location = clipped(plain_title(event.plan), LONGEST_NAME), link(guild.id, event.channel_id)
        # Discord takes no nonce here, so one from just before a crash is looked for first.
        if made := discord.utils.get(listings, creator_id=guild.me.id, name=name, location=location, start_time=start):
            return made.id
        sign_up = tr("Sign up in {channel}, or with /event list.", channel=f"<#{event.channel_id}>")
        async with self.services.sender.request():
            made = await guild.create_scheduled_event(
                name=name,
                description=lines(listed(map(game_title, event.plan.games)), tr(FORMATS[event.plan.format]), sign_up),
                start_time=start,
                end_time=start + _length(event),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=location,
            )
        return made.id


def _length(event: Event) -> timedelta:
    return timedelta(seconds=event.plan.round_seconds * (event.plan.rounds or USUAL_ROUNDS))
