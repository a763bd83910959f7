"""The words that several of an event's screens share."""

from bot.host.progress import DAY, MINUTE
from bot.ui.rulesets import rules_label
from bot.ui.text import clipped, countdown, escaped, link
from cogs.common.events.progress import has_early_thread
from data.events import Entrant, Event, Format, Pairing, Plan, PlannedGame
from rules.core.catalog import find_game, game_keys
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import shown_name
from rules.core.words import separated

FORMATS: dict[Format, str] = {
    "swiss": N_("Like scores meet, and nobody is knocked out."),
    "night": N_("Several games, with new tables each round."),
    "league": N_("Everybody meets everybody, over days or weeks."),
    "knockout": N_("The winner of each game goes on."),
}


def format_name(key: Format) -> str:
    return {
        "swiss": pgettext("event", "Swiss"),
        "night": pgettext("event", "Game night"),
        "league": pgettext("event", "League"),
        "knockout": pgettext("event", "Knockout"),
    }[key]


def plain_title(plan: Plan) -> str:
    if plan.name or len(plan.games) != 1:
        return plan.name or format_name(plan.format)
    return f"{format_name(plan.format)} · {game_title(plan.games[0])}"


def title(event: Event) -> str:
    return escaped(plain_title(event.plan))


def game_title(game: PlannedGame) -> str:
    return tr(find_game(game.key).title) if game.key in game_keys() else game.key


def game_with_rules(game: PlannedGame) -> str:
    rules = rules_label(find_game(game.key), game.options) if game.key in game_keys() else ""
    return " · ".join(filter(None, [f"**{game_title(game)}**", escaped(game.variant), rules]))


def name_of(entrant: Entrant) -> str:
    return escaped(shown_name(entrant.name))


def plain_players(event: Event, pairing: Pairing) -> str:
    names = [shown_name(event.entrants[number].name) for number in pairing.entrants]
    return " – ".join(names) if len(names) == 2 else separated(names)


def round_name(number: int) -> str:
    return tr("Round {number}", number=number)


def thread_name(event: Event, pairing: Pairing) -> str:
    if has_early_thread(event.plan, pairing):
        return f"{clipped(plain_title(event.plan), 70)} #{pairing.number} · {round_name(pairing.round)}"
    return f"{clipped(plain_players(event, pairing), 75)} · {round_name(pairing.round)}"


def duration(seconds: int) -> str:
    if seconds >= DAY:
        return ngettext("{n} day", "{n} days", seconds // DAY)
    return ngettext("{n} minute", "{n} minutes", seconds // MINUTE)


def moment(time: float) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{int(time)}:F> ({countdown(time)})"


def standings_link(event: Event) -> str:
    return link(event.guild_id, event.channel_id, event.standings_id)


def stage(event: Event) -> str:
    """Says in a line how far the event has come."""
    if event.status == "too-few":
        return tr("Cancelled, because too few people checked in.")
    if event.is_closed:
        return "🏁 " + tr("This event is over.") if event.status == "over" else tr("An organiser has cancelled it.")
    if event.paused_at:
        return "⏸️ " + tr("Paused by an organiser. Games in play go on.")
    if event.status == "playing":
        return "⏳ " + tr("The round ends {when} at the latest.", when=countdown(event.due or 0))
    if event.status == "break":
        return "☕ " + tr("The next round starts {when}.", when=countdown(event.due or 0))
    return "🗓️ " + tr("Starts {when}", when=moment(event.plan.starts_at if event.status == "draft" else event.due or 0))
