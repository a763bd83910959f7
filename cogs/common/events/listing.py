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
        if not (listing := await self._find_or_create(event, guild)):
            return
        request, is_waiting = self.services.sender.request, listing.status is discord.EventStatus.scheduled
        if event.is_closed:
            async with request():
                await listing.delete()
        elif is_waiting and event.round:
            async with request():
                await listing.start()
        elif is_waiting and self._is_ahead(event) and listing.start_time != _start(event):
            async with request():
                await listing.edit(start_time=_start(event), end_time=_end(event))

    async def _find_or_create(self, event: Event, guild: discord.Guild) -> discord.ScheduledEvent | None:
        async with self.services.sender.request():
            listings = await guild.fetch_scheduled_events(with_counts=False)
        if event.id in (known := await events.listings_in(self.database, guild.id)):
            return discord.utils.get(listings, id=known[event.id])
        name, location = clipped(plain_title(event.plan), LONGEST_NAME), link(guild.id, event.channel_id)
        # Discord takes no nonce here, so one from just before a crash is looked for first.
        unclaimed = [each for each in listings if each.id > event.id and each.id not in known.values()]
        listing = discord.utils.get(unclaimed, creator_id=guild.me.id, name=name, location=location)
        # The whole server sees a scheduled event, whatever channel it names.
        is_public = can_see(guild.default_role, guild.get_channel_or_thread(event.channel_id))
        if not listing and is_public and self._is_ahead(event):
            async with self.services.sender.request():
                listing = await guild.create_scheduled_event(
                    name=name,
                    description=_description(event),
                    start_time=_start(event),
                    end_time=_end(event),
                    entity_type=discord.EntityType.external,
                    privacy_level=discord.PrivacyLevel.guild_only,
                    location=location,
                )
        if listing:
            await events.note_listing(self.database, event.id, listing.id)
        return listing

    def _is_ahead(self, event: Event) -> bool:
        return event.status in ("sign-up", "check-in") and (event.due or 0) > self.host.now() + MINUTE


def _description(event: Event) -> str:
    sign_up = tr("Sign up in {channel}, or with /event list.", channel=f"<#{event.channel_id}>")
    return lines(listed(map(game_title, event.plan.games)), tr(FORMATS[event.plan.format]), sign_up)


def _start(event: Event) -> datetime:
    return datetime.fromtimestamp(int(event.due or 0), UTC)


def _end(event: Event) -> datetime:
    return _start(event) + timedelta(seconds=event.plan.round_seconds * (event.plan.rounds or USUAL_ROUNDS))
