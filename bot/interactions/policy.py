"""Holds a new table to its server's settings. A game that has begun is left to finish."""

from collections.abc import Mapping

import discord
from pydantic import JsonValue

from bot.host.opening import NewTable, check_channel_is_free
from bot.interactions.reply import Reply
from bot.interactions.services import Services
from bot.languages import closest_code
from bot.ui.screens import WHOLE_CHANNEL, AnyScreens
from data import servers
from data.servers import ServerSettings
from rules.core.i18n import N_, current_language, tr
from rules.core.options import option_name
from rules.core.refusals import Illegal
from rules.core.rulesets import (
    BALANCED,
    ORIGINAL,
    has_rulesets,
    kept_across_rulesets,
    ruleset_names,
    ruleset_options,
    variant_of,
)
from rules.core.words import listed

MOST_CHANNELS_NAMED = 5
WHO_DECIDES = N_("A server manager can change that in /settings.")


def server_of(reply: Reply) -> int:
    if not reply.guild_id:
        raise Illegal(tr("That works only in a server."))
    return reply.guild_id


async def hold_to_settings(services: Services, reply: Reply, new_table: NewTable, *, wants_thread: bool) -> bool:
    """Fills in the server's defaults, refuses what it forbids, and says whether the table gets a thread."""
    settings, screens = await servers.settings(services.database, new_table.guild_id), services.screens[new_table.game]
    await check_place(services, reply, settings, screens, new_table.channel_id)
    if wants_thread and settings.threads == "never":
        raise _forbidden(tr("This server does not put tables in new threads."))
    if new_table.rematch_of:
        new_table.options |= defaults_in(settings, screens, saved=False)
    else:
        check_options(settings, screens, new_table.options)
        new_table.options = defaults_in(settings, screens, ruleset=new_table.ruleset) | new_table.options
    if new_table.is_in_dm:
        new_table.clock = new_table.clock or "daily"
    elif not (new_table.is_solo and settings.clock == "quick"):
        new_table.clock = new_table.clock or settings.clock
    new_table.variants = settings.variants.get(new_table.game, {})
    new_table.server_language = server_language(settings, reply)
    new_table.language = new_table.language or new_table.server_language
    # The server's default may be what hides it.
    if screens.is_hidden(screens.rules.options_model().values() | new_table.options):
        new_table.whole_channel = wants_thread = False
    is_for_moderators = new_table.whole_channel and WHOLE_CHANNEL in settings.switches_off.get(new_table.game, [])
    if is_for_moderators and new_table.creator.moderates != new_table.guild_id:
        raise Illegal(
            tr(
                "In this server only a moderator can start {game} for a whole channel. "
                "You can start it for named players.",
                game=tr(screens.rules.title),
            )
        )
    # A game that listens to a channel's chat would hear nothing in a thread of its own.
    return wants_thread or (settings.threads == "always" and not screens.rules.conversational)


def server_language(settings: ServerSettings, reply: Reply) -> str:
    """The code of the language that a server's public messages are in. In a DM it is the person's own."""
    if not reply.guild_id:
        return current_language().code
    return closest_code(settings.language or str(reply.interaction.guild_locale))


async def check_lobby(services: Services, reply: Reply, table_id: int, *, starting: bool) -> None:
    """The settings may have changed since it opened. Joining a rematch can start it."""
    async with services.host.reading(table_id) as table:
        if table.row.status != "lobby":
            return
        row, screens, values = table.row, services.screens[table.row.game], table.option_values()
    settings = await servers.settings(services.database, row.guild_id)
    await check_place(services, reply, settings, screens, row.channel_id)
    if starting or row.rematch_of:
        check_options(settings, screens, values)
        if screens.rules.conversational and not screens.is_hidden(values):
            await check_channel_is_free(services.host, row)


def check_options(settings: ServerSettings, screens: AnyScreens, values: Mapping[str, JsonValue]) -> None:
    for key in settings.switches_off.get(screens.rules.key, []):
        if values.get(key):
            option, game = option_name(key), tr(screens.rules.title)
            raise _forbidden(tr("This server does not allow the {option} option of {game}.", option=option, game=game))


def default_ruleset(settings: ServerSettings, screens: AnyScreens) -> str:
    """Returns the rule set of a table that asks for none."""
    return settings.ruleset if settings.ruleset and settings.ruleset in ruleset_names(screens.rules) else ORIGINAL


def rulesets_to_offer(settings: ServerSettings, screens: AnyScreens) -> list[str | None]:
    """Returns a game's rule sets, with the one to suggest first. None stands for the server's own saved options."""
    if not has_rulesets(screens.rules):
        return [None]
    names = sorted(ruleset_names(screens.rules), key=lambda name: name != (settings.ruleset or BALANCED))
    own = variant_of(screens.rules, defaults_in(settings, screens))
    is_named = any(own == variant_of(screens.rules, defaults_in(settings, screens, ruleset=name)) for name in names)
    return [*names] if is_named else [None, *names]


def defaults_in(
    settings: ServerSettings, screens: AnyScreens, *, saved: bool = True, ruleset: str | None = None
) -> dict[str, JsonValue]:
    """The server's rule set and the options that it has saved, with those that it forbids turned off.

    A rule set that is asked for by name is played as it is, so of the saved options only keywords and the like apply.
    """
    game, known = screens.rules.key, screens.rules.options_model.model_fields
    forbidden: dict[str, JsonValue] = dict.fromkeys(settings.switches_off.get(game, []), False)
    own = settings.defaults.get(game, {})
    named = ruleset_options(screens.rules, ruleset or default_ruleset(settings, screens))
    chosen = named | (kept_across_rulesets(screens.rules.options_model, own) if ruleset else own)
    values = (chosen if saved else {}) | forbidden
    return {key: value for key, value in values.items() if key in known}


async def find_channel(services: Services, reply: Reply, channel_id: int) -> object:
    here = reply.interaction.channel if channel_id == reply.channel_id else None
    return here or await services.sender.find_channel(channel_id)


async def check_place(
    services: Services, reply: Reply, settings: ServerSettings, screens: AnyScreens, channel_id: int
) -> None:
    if screens.rules.key in settings.games_off:
        raise _forbidden(tr("{game} is turned off in this server.", game=tr(screens.rules.title)))
    if not settings.channels or channel_id in settings.channels:
        return
    channel = await find_channel(services, reply, channel_id)
    if not (isinstance(channel, discord.Thread) and channel.parent_id in settings.channels):
        places = _names_for(reply, settings.channels)
        advice = tr("Try {channels}.", channels=places) if places else tr(WHO_DECIDES)
        raise Illegal(f"{tr('This server does not allow games here.')} {advice}")


def _forbidden(reason: str) -> Illegal:
    return Illegal(f"{reason} {tr(WHO_DECIDES)}")


def _names_for(reply: Reply, channel_ids: list[int]) -> str:
    """Only of the channels that this person can see."""
    if not isinstance(member := reply.interaction.user, discord.Member):
        return ""
    channels = filter(None, map(member.guild.get_channel, channel_ids))
    names = [f"#{channel.name}" for channel in channels if channel.permissions_for(member).view_channel]
    return listed(names[:MOST_CHANNELS_NAMED], "or")
