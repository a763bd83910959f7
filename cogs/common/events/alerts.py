"""The messages that fetch an event's entrants."""

from bot.ui import frames
from bot.ui.screen import Button, Link, Screen, alert, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import lines, link
from cogs.common.events.wording import round_name, stage, standings_link, title
from data.events import Event
from data.tables import TableRow
from rules.core.i18n import tr


def check_in(event: Event) -> Screen:
    text = lines(tr("{event}: check in now, or you will not be paired.", event=title(event)), stage(event))
    return alert(text, Button(tr("Check in"), control_id("event-join", event.id), "success"), _standings(event))


def bye(event: Event) -> Screen:
    if event.plan.format == "knockout":
        text = tr("{event}: you go on to the next round without a game.", event=title(event))
    else:
        text = tr("{event}: you have no game in this round.", event=title(event))
    return alert(text, Button(tr("What next?"), control_id("event", event.id), "primary"))


def called_off(event: Event) -> Screen:
    return alert(f"{title(event)}: {stage(event)}")


def table_ready(event: Event, screens: AnyScreens, row: TableRow, board_id: int | None) -> Screen:
    ready = tr("Your game of {game} has begun. If you miss your first move, you forfeit.", game=screens.heading)
    table = Link(tr("Go to the table"), link(row.guild_id, row.channel_id, board_id))
    text = f"{title(event)} · {round_name(event.round)}\n{ready}"
    return alert(text, *frames.move_button(screens, row.id), table, _standings(event))


def _standings(event: Event) -> Link:
    return Link(tr("Go to the event"), standings_link(event))
