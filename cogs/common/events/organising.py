"""Answers an organiser's presses."""

from functools import partial

from bot.app import Huzzah
from bot.interactions.cog import Cog, control
from bot.interactions.reply import Reply
from cogs.common.events import actions, organiser_screens
from cogs.common.events.store import Action, EventStore
from data.events import Event
from rules.core.i18n import tr
from rules.core.refusals import Illegal

ACTIONS = {"start": actions.start, "pause": actions.pause, "resume": actions.resume, "extend": actions.extend}


def organises(reply: Reply, guild_id: int | None) -> bool:
    may_manage = reply.person.moderates or reply.interaction.permissions.manage_events
    return bool(guild_id and reply.guild_id == guild_id and may_manage)


def check_organises(reply: Reply, guild_id: int | None) -> None:
    if not organises(reply, guild_id):
        raise Illegal(tr("Only a moderator, or somebody with the Manage Events permission, can do that."))


class OrganiserCog(Cog):
    """This is the base of the cogs that let an organiser read and change an event."""

    def __init__(self, bot: Huzzah, store: EventStore) -> None:
        super().__init__(bot)
        self.store = store

    async def read(self, reply: Reply, event_id: int) -> Event:
        check_organises(reply, (event := await self.store.read(event_id)).guild_id)
        return event

    async def change(self, reply: Reply, event_id: int, action: Action) -> Event:
        await self.read(reply, event_id)
        return await self.store.change(event_id, action)


class Organising(OrganiserCog):
    """This cog lets an organiser start, pause, extend or cancel an event, remove an entrant and correct a result."""

    @control("event-organise")
    async def show_panel(self, reply: Reply, event_id: int) -> None:
        await reply.show(organiser_screens.panel(await self.read(reply, event_id)))

    @control("event-do")
    async def do(self, reply: Reply, event_id: int, action: str) -> None:
        await self._act(reply, event_id, partial(ACTIONS[action], now=self.host.now()))

    @control("event-remove-ask")
    async def ask_to_remove(self, reply: Reply, event_id: int) -> None:
        event = await self.read(reply, event_id)
        if not (reply.people and (entrant := event.entrant_of(reply.people[0].id))):
            raise Illegal(tr("That person is not in this event."))
        await reply.show(organiser_screens.removal_question(event, entrant))

    @control("event-remove")
    async def remove(self, reply: Reply, event_id: int, number: int) -> None:
        await self._act(reply, event_id, partial(actions.remove, number=number))

    @control("event-cancel-ask")
    async def ask_to_cancel(self, reply: Reply, event_id: int) -> None:
        await reply.show(organiser_screens.cancel_question(await self.read(reply, event_id)))

    @control("event-cancel")
    async def cancel(self, reply: Reply, event_id: int, keeps_repeating: int) -> None:
        await self._act(reply, event_id, partial(actions.cancel, keeps_repeating=bool(keeps_repeating)))

    @control("event-results")
    async def list_results(self, reply: Reply, event_id: int, page: int) -> None:
        await reply.show(organiser_screens.results_screen(await self.read(reply, event_id), page))

    @control("event-result")
    async def show_result(self, reply: Reply, event_id: int) -> None:
        event = await self.read(reply, event_id)
        await reply.show(organiser_screens.result_screen(event, actions.find_correctable(event, int(reply.values[0]))))

    @control("event-correct")
    async def correct(self, reply: Reply, event_id: int, pairing: int) -> None:
        await self._act(reply, event_id, partial(actions.correct, table_id=pairing, winner=reply.values[0]))

    async def _act(self, reply: Reply, event_id: int, action: Action) -> None:
        screen = organiser_screens.panel(await self.change(reply, event_id, action))
        screen.notice = "✅ " + tr("Done.")
        await reply.show(screen)
