"""`/settings`. Discord's own permission for a command is only a default, so every use checks for itself."""

from collections.abc import Callable
from typing import get_args

from discord import app_commands
from pydantic import JsonValue

from bot.app import Huzzah
from bot.interactions.cog import Cog, answered, control
from bot.interactions.policy import check_options, default_ruleset, defaults_in, server_language
from bot.interactions.reply import Reply
from bot.ui.labels import CLOCK_WORDS, clock_label, ruleset_name
from bot.ui.options import (
    changed_options,
    form_buttons,
    form_fields,
    keep_what_fits,
    listing,
    options_of,
    pages,
    read_form,
)
from bot.ui.rulesets import rules_label
from bot.ui.screen import (
    BRAND_COLOUR,
    Beside,
    Button,
    ChannelMenu,
    Choice,
    Divider,
    Form,
    Menu,
    Parts,
    Row,
    Screen,
    TextField,
    control_id,
)
from bot.ui.screens import AnyScreens
from bot.ui.text import lines, small
from bot.ui.time_zones import find_zone, zone_label
from cogs.common.game_choices import by_title
from cogs.common.language import following_discord, language_choices, picked_language
from data import servers
from data.servers import ServerSettings, Threads
from rules.core.i18n import N_, tr
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED, ORIGINAL, ruleset_options, variant_of
from rules.core.words import listed

UNREADABLE = N_(
    "I cannot read some of this server's saved settings, so I use the standard ones for those. "
    "Any change saves what you see here."
)
BY_PLAYERS = "by players"
UNCHOSEN = "as usual"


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
        screen = self._overview(reply, await servers.settings(self.database, managed_server(reply)))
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

        await reply.show(self._overview(reply, await servers.change(self.database, managed_server(reply), alter)))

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

        await reply.show(self._overview(reply, await servers.change(self.database, managed_server(reply), alter)))

    @control("settings-game")
    async def show_game(self, reply: Reply) -> None:
        settings = await servers.settings(self.database, managed_server(reply))
        await reply.show(_game_page(reply, settings, self.services.screens[reply.values[0]]))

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
            pages(options_of(model))[page], _opening_options(reply, settings, screens, defaults_in(settings, screens))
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
                return _opening_options(reply, settings, screens, named | others)[key]

            nonlocal faults
            named = ruleset_options(screens.rules, default_ruleset(settings, screens))
            current = defaults_in(settings, screens)
            shown = _opening_options(reply, settings, screens, current)
            answers = read_form(model, pages(options_of(model))[page], reply.fields, shown)
            changes, faults = keep_what_fits(answers, check)
            checked = model.read(current | changes).values()
            kept = (settings.defaults.get(game, {}).keys() | changes.keys()) & checked.keys()
            settings.defaults[game] = {key: checked[key] for key in kept if checked[key] != standard(key)}

        saved = await servers.change(self.database, managed_server(reply), alter)
        await reply.show(_game_page(reply, saved, screens, faults))

    @control("settings-reset")
    async def reset_defaults(self, reply: Reply, game: str) -> None:
        await self._change_game(reply, game, lambda settings: settings.defaults.update({game: {}}))

    async def _change_game(self, reply: Reply, game: str, alter: Callable[[ServerSettings], None]) -> None:
        await reply.show(
            _game_page(
                reply, await servers.change(self.database, managed_server(reply), alter), self.services.screens[game]
            )
        )

    def _overview(self, reply: Reply, settings: ServerSettings) -> Screen:
        games = by_title(self.services)
        off = listed(tr(game.rules.title) for game in games if game.rules.key in settings.games_off)
        on = [
            Choice(tr(game.rules.title), game.rules.key, None, game.emoji, game.rules.key not in settings.games_off)
            for game in games
        ]
        languages = [
            following_discord(str(reply.interaction.guild_locale), settings.language),
            *language_choices(settings.language),
        ]
        each = [Choice(tr(game.rules.title), game.rules.key, _summary(settings, game), game.emoji) for game in games]
        places = listed(f"<#{channel_id}>" for channel_id in settings.channels)
        parts: Parts = [
            lines(
                "## " + tr("Server settings"),
                small(tr("Each choice is saved at once. Games that have begun are left to finish.")),
            ),
            tr("**Games** · all but {games}", games=off) if off else tr("**Games** · all"),
            Menu(tr("No games"), control_id("settings-set", "games"), on, fewest=0, most=len(on)),
            tr("**Channels** · {channels}, with threads", channels=places) if places else tr("**Channels** · any"),
            ChannelMenu(tr("Any channel"), control_id("settings-set", "channels"), settings.channels),
            lines(
                f"🌐 **{tr('Language')}**",
                small(tr("For new tables and the leaderboard. Each person's own is in `/language`.")),
            ),
            Menu(tr("Language"), control_id("settings-set", "language"), languages),
            Beside(
                f"🕗 **{tr('Time zone')}** · {zone_label(settings.zone, self.services.host.now())}",
                Button(tr("Change"), control_id("settings-zone")),
            ),
            f"**{tr('New tables')}**",
            Menu(tr("Rules"), control_id("settings-set", "ruleset"), _rulesets(settings)),
            Menu(tr("Clock"), control_id("settings-set", "clock"), _clocks(settings)),
            Menu(tr("Threads"), control_id("settings-set", "threads"), _threads(settings)),
            tr("**Each game's defaults and limits**"),
            Menu(tr("Pick a game"), control_id("settings-game"), each),
            Row(
                [
                    Button(tr("Daily puzzle"), control_id("settings-puzzle"), emoji="🧩"),
                    Button(tr("Calm channel"), control_id("settings-calm"), emoji="🤫"),
                ]
            ),
        ]
        return Screen(parts, BRAND_COLOUR)


def is_manager(reply: Reply) -> bool:
    may = reply.interaction.permissions
    return bool(reply.guild_id) and (may.manage_guild or may.administrator)


def managed_server(reply: Reply) -> int:
    """The server, if this person may manage it now."""
    if not reply.guild_id or not is_manager(reply):
        raise Illegal(tr("Only someone with the Manage Server permission can use /settings."))
    return reply.guild_id


def _rulesets(settings: ServerSettings) -> list[Choice]:
    usual = tr("Commands start the original, and /games suggests balanced")
    named = {
        ORIGINAL: tr("Each game as its designer wrote it"),
        BALANCED: tr("With our changes, for fairer and more decisive games"),
    }
    return [
        Choice(tr("Rules: as usual"), UNCHOSEN, usual, chosen=not settings.ruleset),
        *(
            Choice(tr("Rules: {ruleset}", ruleset=ruleset_name(name)), name, words, chosen=name == settings.ruleset)
            for name, words in named.items()
        ),
    ]


def _clocks(settings: ServerSettings) -> list[Choice]:
    # Translators: the clock depends on the number of players.
    label, usual = tr("Clock: by players"), tr("Relaxed for two, and quick for more")
    return [
        Choice(label, BY_PLAYERS, usual, chosen=not settings.clock),
        *(
            Choice(clock_label(clock), clock, tr(words), chosen=clock == settings.clock)
            for clock, words in CLOCK_WORDS.items()
        ),
    ]


def _threads(settings: ServerSettings) -> list[Choice]:
    ways: dict[Threads, tuple[str, str]] = {
        "optional": (tr("Threads: optional"), tr("Whoever opens a table chooses")),
        "always": (tr("Threads: always"), tr("Every table with turns gets a new thread")),
        "never": (tr("Threads: never"), tr("No table gets a new thread")),
    }
    return [Choice(label, way, words, chosen=way == settings.threads) for way, (label, words) in ways.items()]


def _opening_options(
    reply: Reply, settings: ServerSettings, screens: AnyScreens, chosen: dict[str, JsonValue]
) -> dict[str, JsonValue]:
    """All that a new table has if these are chosen. Some of the others follow the server's language."""
    by_language = screens.rules.language_defaults(server_language(settings, reply), chosen)
    return screens.rules.options_model().values() | by_language | chosen


def _summary(settings: ServerSettings, screens: AnyScreens) -> str:
    model, named = screens.rules.options_model, ruleset_options(screens.rules, default_ruleset(settings, screens))
    changed = changed_options(model, defaults_in(settings, screens), named)
    return tr("Options of your own") if changed else tr("Standard options")


def _rules_note(settings: ServerSettings, screens: AnyScreens) -> str:
    rules, values = screens.rules, defaults_in(settings, screens)
    is_unrated = rules.rated and variant_of(rules, values).changes
    return lines(
        rules_label(rules, values),
        "⚠️ " + tr("These options change the rules, so games played with them are unrated.") if is_unrated else "",
    )


def _game_page(reply: Reply, settings: ServerSettings, screens: AnyScreens, notice: str = "") -> Screen:
    game, model = screens.rules.key, screens.rules.options_model
    forms = form_buttons(pages(options_of(model)), tr("Change defaults"), "settings-form", game)
    reset = Button(tr("Reset"), control_id("settings-reset", game), disabled=not settings.defaults.get(game))
    switches = []
    for switch in screens.switches:
        is_off = switch.key in settings.switches_off.get(game, [])
        button = Button(
            tr("Allow") if is_off else tr("Forbid"), control_id("settings-switch", game, switch.key, int(is_off))
        )
        switches.append(Beside(f"⛔ {tr(switch.forbidden)}" if is_off else f"✅ {tr(switch.allowed)}", button))
    parts: Parts = [
        lines(f"## {screens.heading}", small(tr("New tables open with these. Players can change them."))),
        _rules_note(settings, screens),
        listing(options_of(model), _opening_options(reply, settings, screens, defaults_in(settings, screens))),
        Row([*forms, reset]),
        Divider() if switches else None,
        *switches,
        Row([Button(tr("Back"), control_id("settings")), Button(tr("Variants"), control_id("variants", game))]),
    ]
    return Screen(parts, screens.colour, notice)


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Settings(bot))
