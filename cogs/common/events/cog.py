"""`/event`, and what members do in an event."""

import discord
from discord import app_commands

from bot.app import Huzzah
from bot.discord_api.audiences import can_see
from bot.host.ratings import FIRST_RATING, points
from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import server_of
from bot.interactions.reply import Reply
from bot.ui.screen import Button, Row, Screen, control_id
from cogs.common.events import actions
from cogs.common.events.drafts import open_form
from cogs.common.events.organising import organises
from cogs.common.events.screens import list_screen, own_screen, own_state
from cogs.common.events.spreadsheet import results_file
from cogs.common.events.store import EventStore, NoSuchEvent
from data import events, standings
from data.events import Event, Plan
from rules.core.i18n import tr

FINISHED_LISTED = 5


class Events(Cog):
    """This cog lets members find an event, enter it, follow it and leave it."""

    group = app_commands.Group(name="event", description="Game nights, tournaments and leagues", guild_only=True)

    def __init__(self, bot: Huzzah, store: EventStore) -> None:
        super().__init__(bot)
        self._store = store

    @group.command(name="create", description="Organise a game night, a Swiss tournament, a league or a knockout")
    @answered
    async def create_command(self, reply: Reply) -> None:
        await open_form(self.services, reply, reply.id, Plan())

    @group.command(name="list", description="This server's events")
    @answered
    async def list_command(self, reply: Reply) -> None:
        await self.show_list(reply)

    @control("events")
    async def show_list(self, reply: Reply) -> None:
        guild_id = server_of(reply)
        ids = await events.open_in(self.database, guild_id)
        ids += await events.latest_finished(self.database, guild_id, FINISHED_LISTED)
        found = [await events.load(self.database, event_id) for event_id in ids]
        shown = [event for event in found if event and await self._may_see(reply, event)]
        await reply.show(list_screen(shown, is_organiser=organises(reply, guild_id)))

    @control("event")
    async def open(self, reply: Reply, event_id: int) -> None:
        """It makes a new message, since the button may be on a table's own screen."""
        await reply.private(self._draw(reply, await self._read(reply, event_id)))

    @control("event-pick")
    async def pick(self, reply: Reply) -> None:
        await self.turn_page(reply, int(reply.values[0]), 0)

    @control("event-page")
    async def turn_page(self, reply: Reply, event_id: int, page: int) -> None:
        await reply.show(self._draw(reply, await self._read(reply, event_id), page))

    @control("event-join")
    async def join(self, reply: Reply, event_id: int) -> None:
        event, person = await self._read(reply, event_id), reply.person
        known = await standings.in_game(self.database, event.guild_id, event.plan.games[0].key, [person.id])
        rating = next((points(each.mu) for each in known.values() if each.mu is not None), FIRST_RATING)
        if not reply.guild_id and (entrant := event.entrant_of(person.id)):  # A DM does not know their nickname.
            person = person._replace(name=entrant.name)
        await self._confirm(
            reply, await self._store.change(event_id, lambda event: actions.join(event, person, rating))
        )

    @control("event-withdraw")
    async def withdraw(self, reply: Reply, event_id: int) -> None:
        event = await self._store.change(event_id, lambda event: actions.withdraw(event, reply.person.id))
        await self._confirm(reply, event)

    @control("event-csv")
    async def download(self, reply: Reply, event_id: int) -> None:
        await reply.private(Screen([results_file(await self._read(reply, event_id))]))

    async def _confirm(self, reply: Reply, event: Event) -> None:
        if reply.is_on_private_message:
            await reply.update(self._draw(reply, event))
        else:
            details = Button(tr("Details"), control_id("event-page", event.id, 0))
            await reply.private(Screen([own_state(event, event.entrant_of(reply.person.id)), Row([details])]))

    def _draw(self, reply: Reply, event: Event, page: int = 0) -> Screen:
        is_organiser = organises(reply, event.guild_id)
        return own_screen(event, reply.person.id, page, is_organiser=is_organiser, is_in_dm=not reply.guild_id)

    async def _read(self, reply: Reply, event_id: int) -> Event:
        event = await self._store.read(event_id)
        if event.status == "draft" or not await self._may_see(reply, event):
            raise NoSuchEvent
        return event

    async def _may_see(self, reply: Reply, event: Event) -> bool:
        if event.entrant_of(reply.person.id) or reply.channel_id == event.channel_id:
            return True
        member = reply.interaction.user
        if not (reply.guild_id == event.guild_id and isinstance(member, discord.Member)):
            return False
        return can_see(member, await self.services.sender.find_channel(event.channel_id))
