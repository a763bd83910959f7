"""`/settings`. Discord's own permission for a command is only a default, so every use checks for itself."""

from collections.abc import Callable
from typing import get_args

from discord import app_commands
from pydantic import JsonValue

from bot.app import Huzzah
from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import check_options, default_ruleset, defaults_in
from bot.interactions.reply import Reply
from bot.ui.labels import CLOCK_WORDS
from bot.ui.options import (
    form_fields,
    keep_what_fits,
    options_of,
    pages,
    read_form,
)
from bot.ui.screen import (
    Form,
    TextField,
    control_id,
)
from bot.ui.time_zones import find_zone
from cogs.common.language import picked_language
from cogs.common.server.settings_screens import game_page, opening_options, overview
from data import servers
from data.servers import ServerSettings, Threads
from rules.core.i18n import N_, tr
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED, ORIGINAL, ruleset_options

UNREADABLE = N_(
    "I cannot read some of this server's saved settings, so I use the standard ones for those. "
    "Any change saves what you see here."
)


class Settings(Cog):
    """This cog lets a server's managers choose which games are played there, where and how."""

    @app_commands.command(description="Choose this server's games, channels, clock and default options")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @answered
    async def settings(self, reply: Reply) -> None:
        await self.show_overview(reply)

    @control("settings")
    async def show_overview(self, reply: Reply) -> None:
        screen = overview(self.services, reply, await servers.settings(self.database, managed_server(reply)))
        if self.database.set_aside.holds("settings", reply.guild_id):
            screen.notice = f"⚠️ {tr(UNREADABLE)}"
        await reply.show(screen)

    @control("settings-set")
    async def set_one(self, reply: Reply, name: str) -> None:
        def alter(settings: ServerSettings) -> None:
            picked = reply.values
            match name:
                case "games":
                    uninstalled = [game for game in settings.games_off if game not in self.services.screens]
                    settings.games_off = [game for game in self.services.screens if game not in picked] + uninstalled
                case "channels":
                    settings.channels = list(map(int, picked))
                case "clock":
                    settings.clock = picked[0] if picked[0] in CLOCK_WORDS else None
                case "ruleset":
                    settings.ruleset = picked[0] if picked[0] in (ORIGINAL, BALANCED) else None
                case "language":
                    settings.language = picked_language(reply)
                case "threads":
                    settings.threads = next(way for way in get_args(Threads) if way in picked)

        await self._change(reply, alter)

    @control("settings-zone")
    async def ask_time_zone(self, reply: Reply) -> None:
        settings = await servers.settings(self.database, managed_server(reply))
        advice = tr("A large city in your time zone. Events start by its clocks.")
        field = TextField("zone", tr("Time zone"), advice, settings.time_zone)
        await reply.form(Form(tr("Time zone"), control_id("settings-save-zone"), [field]))

    @control("settings-save-zone")
    async def save_time_zone(self, reply: Reply) -> None:
        def alter(settings: ServerSettings) -> None:
            settings.time_zone = find_zone("".join(reply.fields.get("zone", []))).key

        await self._change(reply, alter)

    @control("settings-game")
    async def show_game(self, reply: Reply) -> None:
        settings = await servers.settings(self.database, managed_server(reply))
        await reply.show(game_page(reply, settings, self.services.screens[reply.values[0]]))

    @control("settings-switch")
    async def set_switch(self, reply: Reply, game: str, key: str, allowed: int) -> None:
        def alter(settings: ServerSettings) -> None:
            others = [other for other in settings.switches_off.get(game, []) if other != key]
            settings.switches_off[game] = others if allowed else [*others, key]

        await self._change_game(reply, game, alter)

    @control("settings-form")
    async def open_form(self, reply: Reply, game: str, page: int) -> None:
        settings, screens = await servers.settings(self.database, managed_server(reply)), self.services.screens[game]
        model = screens.rules.options_model
        fields = form_fields(
            pages(options_of(model))[page], opening_options(reply, settings, screens, defaults_in(settings, screens))
        )
        await reply.form(
            Form(tr("{game}: defaults", game=tr(screens.rules.title)), control_id("settings-save", game, page), fields)
        )

    @control("settings-save")
    async def save_defaults(self, reply: Reply, game: str, page: int) -> None:
        screens = self.services.screens[game]
        model = screens.rules.options_model
        faults = ""

        def alter(settings: ServerSettings) -> None:
            def check(changes: dict[str, JsonValue]) -> None:
                check_options(settings, screens, changes)
                model.read(current | changes)

            def standard(key: str) -> JsonValue:
                """What the option would be if it were not saved."""
                others = {other: value for other, value in (current | changes).items() if other != key}
                return opening_options(reply, settings, screens, named | others)[key]

            nonlocal faults
            named = ruleset_options(screens.rules, default_ruleset(settings, screens))
            current = defaults_in(settings, screens)
            shown = opening_options(reply, settings, screens, current)
            answers = read_form(model, pages(options_of(model))[page], reply.fields, shown)
            changes, faults = keep_what_fits(answers, check)
            checked = model.read(current | changes).values()
            kept = (settings.defaults.get(game, {}).keys() | changes.keys()) & checked.keys()
            settings.defaults[game] = {key: checked[key] for key in kept if checked[key] != standard(key)}

        saved = await servers.change(self.database, managed_server(reply), alter)
        await reply.show(game_page(reply, saved, screens, faults))

    @control("settings-reset")
    async def reset_defaults(self, reply: Reply, game: str) -> None:
        await self._change_game(reply, game, lambda settings: settings.defaults.update({game: {}}))

    async def _change(self, reply: Reply, alter: Callable[[ServerSettings], None]) -> None:
        settings = await servers.change(self.database, managed_server(reply), alter)
        await reply.show(overview(self.services, reply, settings))

    async def _change_game(self, reply: Reply, game: str, alter: Callable[[ServerSettings], None]) -> None:
        settings = await servers.change(self.database, managed_server(reply), alter)
        await reply.show(game_page(reply, settings, self.services.screens[game]))


def is_manager(reply: Reply) -> bool:
    may = reply.interaction.permissions
    return bool(reply.guild_id) and (may.manage_guild or may.administrator)


def managed_server(reply: Reply) -> int:
    """The server, if this person may manage it now."""
    if not reply.guild_id or not is_manager(reply):
        raise Illegal(tr("Only someone with the Manage Server permission can use /settings."))
    return reply.guild_id


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Settings(bot))
