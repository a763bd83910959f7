"""The main screen of `/settings`, and its page for one game."""

from collections.abc import Iterable

from pydantic import JsonValue

from bot.interactions.policy import default_ruleset, defaults_in, server_language
from bot.interactions.reply import Reply
from bot.interactions.services import Services
from bot.ui.labels import CLOCK_WORDS, clock_label, ruleset_name
from bot.ui.options import (
    changed_options,
    form_buttons,
    listing,
    options_of,
    pages,
)
from bot.ui.rulesets import rules_label
from bot.ui.screen import (
    BRAND_COLOUR,
    Beside,
    Button,
    ChannelMenu,
    Choice,
    Divider,
    Menu,
    Parts,
    Row,
    Screen,
    control_id,
)
from bot.ui.screens import AnyScreens
from bot.ui.text import lines, small
from bot.ui.time_zones import zone_label
from cogs.common.game_choices import by_title
from cogs.common.language import following_discord, language_choices
from data.servers import ServerSettings, Threads
from rules.core.i18n import tr
from rules.core.rulesets import BALANCED, ORIGINAL, ruleset_options, variant_of
from rules.core.words import listed

BY_PLAYERS = "by players"
UNCHOSEN = "as usual"


def overview(services: Services, reply: Reply, settings: ServerSettings) -> Screen:
    games = by_title(services)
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
            f"🕗 **{tr('Time zone')}** · {zone_label(settings.zone, services.host.now())}",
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


def cannot_post_warning(services: Services, guild_id: int, channel_ids: Iterable[int | None]) -> str:
    picked = filter(None, dict.fromkeys(channel_ids))
    closed = listed(f"<#{each}>" for each in picked if not services.sender.can_post_in(each, guild_id))
    return "⚠️ " + tr("I have no permission to post in {channels}.", channels=closed) if closed else ""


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


def opening_options(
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


def game_page(reply: Reply, settings: ServerSettings, screens: AnyScreens, notice: str = "") -> Screen:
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
        listing(options_of(model), opening_options(reply, settings, screens, defaults_in(settings, screens))),
        Row([*forms, reset]),
        Divider() if switches else None,
        *switches,
        Row([Button(tr("Back"), control_id("settings")), Button(tr("Variants"), control_id("variants", game))]),
    ]
    return Screen(parts, screens.colour, notice)
