"""A user's list of pledges, a reminder, and the cheer."""

from collections.abc import Mapping, Sequence

from bot.ui.screen import Button, Part, Parts, Row, Screen, control_id
from bot.ui.text import clipped, countdown, escaped, lines, small
from cogs.never.pledges import Offer, Pledge
from cogs.never.screens import NeverScreens
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.words import listed
from rules.never.hints import shown
from rules.never.moves import Statement

PER_PAGE = 4
ROOM_FOR_HELPERS = 300
_KEY = N_("Real progress counts as keeping it. Extend gives you as long again.")
KEPT = {
    "done": N_("**{name}** once said {statement}, and has done it at last."),
    "progress": N_("**{name}** once said {statement}, and has made real progress."),
}


def listing(
    pledges: Mapping[str, Pledge],
    now: float,
    page: int = 0,
    notice: str = "",
    offers: Mapping[str, Sequence[Offer]] | None = None,
) -> Screen:
    """The open ones, soonest first."""
    keys = sorted((key for key, pledge in pledges.items() if not pledge.kept), key=lambda key: pledges[key].due)
    last_page = max(0, (len(keys) - 1) // PER_PAGE)
    page, kept = min(page, last_page), len(pledges) - len(keys)
    turns = {pgettext("pledges due", "Earlier"): page - 1, pgettext("pledges due", "Later"): page + 1}
    tally = ngettext("You have kept {n} pledge.", "You have kept {n} pledges.", kept)
    on_page = [
        _open_pledge(key, pledges[key], now, (offers or {}).get(key, ())) for key in keys[page * PER_PAGE :][:PER_PAGE]
    ]
    parts: Parts = [
        lines(f"### 🤞 {tr('Your pledges')}", small(tally) if kept else ""),
        *(part for each in on_page for part in each),
        small(tr(_KEY))
        if keys
        else tr("You have no open pledge. You take one in I Never, when the others have all done it."),
        Row([Button(label, control_id("never-pledges", to)) for label, to in turns.items() if 0 <= to <= last_page]),
    ]
    return Screen(parts, NeverScreens.colour, notice)


def reminder(key: str, pledge: Pledge, now: float, offers: Sequence[Offer] = ()) -> Screen:
    heading = tr("I Never: your pledge is due.") if pledge.due <= now else tr("I Never: your pledge is nearly due.")
    return Screen([f"🤞 {heading}", *_open_pledge(key, pledge, now, offers), small(tr(_KEY))], is_alert=True)


def confirm_letting_go(key: str, pledge: Pledge) -> Screen:
    delete = Button(tr("Let it go"), control_id("never-pledge", "delete", int(pledge.due), key), "danger")
    text = lines(f"### {tr('Let this pledge go?')}", words_of(pledge), small(tr("It will be deleted for good.")))
    return Screen([text, Row([delete, Button(tr("Keep it"), control_id("never-pledges", 0))])], NeverScreens.colour)


def congratulation(key: str, pledge: Pledge) -> Screen:
    buttons = [
        Button(tr("Cheer me"), control_id("never-cheer", key), "primary"),
        Button(tr("My pledges"), control_id("never-pledges", 0)),
    ]
    offer = tr("Shall I tell {channel}?", channel=f"<#{pledge.channel_id}>")
    return Screen([lines(f"### 🎉 {tr('Pledge kept!')}", words_of(pledge), offer), Row(buttons)], NeverScreens.colour)


def cheer(name: str, pledge: Pledge) -> Screen:
    news = tr(KEPT[pledge.kept or "done"], name=escaped(name), statement=words_of(pledge))
    return _cheer(news)


def struck_cheer() -> Screen:
    return _cheer(f"*{tr('A moderator has removed the statement.')}*")


def _cheer(news: str) -> Screen:
    return Screen([lines(f"### 🎉 {tr('Huzzah! A pledge is kept')}", news)], NeverScreens.colour)


def _open_pledge(key: str, pledge: Pledge, now: float, offers: Sequence[Offer]) -> list[Part]:
    def button(label: str, deed: str) -> Button:
        # The deadline is in the id so that a double press extends once.
        identity = control_id("never-pledge", deed, int(pledge.due), key)
        return Button(label, identity, "success" if deed == "done" else "secondary")

    values = {"when": countdown(pledge.due), "channel": f"<#{pledge.channel_id}>"}
    when = (
        tr("Due {when} · from {channel}", **values)
        if pledge.due > now
        else tr("Was due {when} · from {channel}", **values)
    )
    deeds = {
        pgettext("a pledge", "Done"): "done",
        pgettext("a pledge", "Progress"): "progress",
        pgettext("a pledge", "Extend"): "extend",
        pgettext("a pledge", "Let go"): "drop",
    }
    helpers = clipped(listed(escaped(offer.name) for offer in offers), ROOM_FOR_HELPERS)
    offered = "🤝 " + tr("Help is offered by {names}", names=helpers) if offers else ""
    text = lines(f"**{words_of(pledge)}**", small(lines(when, offered)))
    return [text, Row([button(label, deed) for label, deed in deeds.items()])]


def words_of(pledge: Pledge) -> str:
    return tr("“{text}”", text=escaped(shown(Statement(pledge.words, pledge.is_whole))))
