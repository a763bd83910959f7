"""Answers the form that makes an event, and the presses on its draft."""

from pydantic import TypeAdapter

from bot.discord_api.sender import may_post
from bot.host.progress import DAY
from bot.interactions.cog import control
from bot.interactions.places import CANNOT_POST
from bot.interactions.policy import WHO_DECIDES, check_place, server_language, server_of
from bot.interactions.reply import Reply
from bot.interactions.services import Services
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from bot.ui.text import one_line
from bot.ui.time_zones import zone_label
from cogs.common.events import actions, plans
from cogs.common.events.draft_screens import draft_screen, event_form, problem_screen
from cogs.common.events.organiser_screens import panel
from cogs.common.events.organising import OrganiserCog, check_organises
from cogs.common.game_choices import games_on
from data import events, servers
from data.events import Event, Format, Plan
from data.servers import ServerSettings
from rules.core.i18n import tr
from rules.core.refusals import Illegal, Refusal
from rules.core.variants import find_variant

MOST_IN_A_SERVER = 20
DRAFT_SECONDS = DAY
_FORMAT = TypeAdapter[Format](Format)


async def open_form(services: Services, reply: Reply, event_id: int, plan: Plan) -> None:
    """`event_id` is that of a draft, or is the one that the new draft will have."""
    check_organises(reply, server_of(reply))
    reply.check_bot_is_here()
    if not may_post(reply.interaction.app_permissions, reply.interaction.channel):
        raise Illegal(tr(CANNOT_POST))
    settings, games = await servers.settings(services.database, server_of(reply)), await _games_on(services, reply)
    await check_place(services, reply, settings, games[0], reply.channel_id)
    await reply.form(event_form(event_id, plan, games, zone_label(settings.zone, services.host.now())))


class Drafts(OrganiserCog):
    """This cog keeps an event as a draft, which only its organiser sees, until they publish it."""

    @control("event-new")
    async def new(self, reply: Reply) -> None:
        await open_form(self.services, reply, reply.id, Plan())

    @control("event-edit")
    async def edit(self, reply: Reply, event_id: int) -> None:
        actions.check_status(event := await self.read(reply, event_id), "draft")
        await open_form(self.services, reply, event.id, event.plan)

    @control("event-form")
    async def submit(self, reply: Reply, event_id: int) -> None:
        check_organises(reply, guild_id := server_of(reply))
        settings, games = await servers.settings(self.database, guild_id), await _games_on(self.services, reply)
        now, fields = self.host.now(), reply.fields

        def fill_in(event: Event) -> None:
            actions.check_status(event, "draft")
            plan, extras = event.plan, fields.get("extras", [])
            plan.name, plan.typed_start = (one_line("".join(fields.get(key, []))) for key in ("name", "start"))
            plan.is_weekly, plan.has_computers = "weekly" in extras, "computers" in extras
            plan.zone, plan.language = settings.time_zone, server_language(settings, reply)
            plans.set_format(plan, _FORMAT.validate_python(fields["format"][0]))
            picked = [game for key in fields.get("games", []) for game in games if game.rules.key == key]
            plans.set_games(plan, picked or plans.default_games(plan, games), settings)
            try:
                plan.starts_at = plans.start_of(plan, settings, now)
                plans.check(plan, self._games_of(plan))
            except Refusal as refusal:
                plan.starts_at = 0
                problems.append(str(refusal))

        problems: list[str] = []
        if await events.load(self.database, event_id):
            event = await self.change(reply, event_id, fill_in)
        else:
            fill_in(event := Event(event_id, guild_id, reply.channel_id, Plan(), due=now + DRAFT_SECONDS))
            await self.store.create(event)
        await reply.show(problem_screen(event, problems[0]) if problems else self._draw(event, settings))

    @control("event-set")
    async def choose(self, reply: Reply, event_id: int, setting: str) -> None:
        settings, value = await servers.settings(self.database, server_of(reply)), reply.values[0]

        def apply(event: Event) -> None:
            actions.check_status(event, "draft")
            plan, games = event.plan, self._games_of(event.plan)
            if setting == "clock":
                plans.set_clock(plan, value, games)
            elif setting == "rounds":
                plan.rounds = int(value)
            elif setting == "length":
                plan.round_seconds = int(value)
            else:
                _choose_rules(plan, setting, value, settings)
                plans.set_games(plan, games, settings)
                plans.check(plan, games)

        await reply.show(self._draw(await self.change(reply, event_id, apply), settings))

    @control("event-publish")
    async def publish(self, reply: Reply, event_id: int) -> None:
        if len(await events.open_in(self.database, server_of(reply))) >= MOST_IN_A_SERVER:
            raise Illegal(tr("This server has {most} open events, the limit. See /event list.", most=MOST_IN_A_SERVER))
        screen = panel(await self.change(reply, event_id, lambda event: actions.publish(event, self.host.now())))
        screen.notice = "✅ " + tr("Sign-up is open. To play in it yourself, sign up like everybody else.")
        await reply.show(screen)

    def _games_of(self, plan: Plan) -> list[AnyScreens]:
        return [self.services.screens[game.key] for game in plan.games]

    def _draw(self, event: Event, settings: ServerSettings) -> Screen:
        rulesets = plans.rulesets_for(self._games_of(event.plan), settings)
        return draft_screen(event, rulesets, settings.variants, self.host.now())


def _choose_rules(plan: Plan, setting: str, name: str, settings: ServerSettings) -> None:
    """A rule set is for every game. A variant is for the one that its menu names, as in `variant:othello`."""
    if game := setting.partition(":")[2]:
        find_variant(settings.variants.get(game, {}), name)
        plan.variants[game] = name
    else:
        plan.ruleset, plan.variants = name, {}


async def _games_on(services: Services, reply: Reply) -> list[AnyScreens]:
    if not (games := list(filter(plans.suits_events, await games_on(services, reply)))):
        raise Illegal(f"{tr('No game that suits an event is turned on.')} {tr(WHO_DECIDES)}")
    return games
