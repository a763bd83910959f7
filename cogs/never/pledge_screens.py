"""A user's list of pledges, a reminder, and the cheer."""

from collections.abc import Mapping

from bot.ui.screen import Button, Part, Parts, Row, Screen, control_id
from bot.ui.text import countdown, escaped, lines, small
from cogs.never.pledges import Pledge
from cogs.never.screens import NeverScreens
from rules.core.words import counted
from rules.never.moves import Statement

PER_PAGE = 4
KEPT = {"done": "has done it at last", "progress": "has made real progress"}


def listing(pledges: Mapping[str, Pledge], now: float, page: int = 0, notice: str = "") -> Screen:
    """The open ones, soonest first."""
    keys = sorted((key for key, pledge in pledges.items() if not pledge.kept), key=lambda key: pledges[key].due)
    last_page = max(0, (len(keys) - 1) // PER_PAGE)
    page, kept = min(page, last_page), len(pledges) - len(keys)
    turns = {"Earlier": page - 1, "Later": page + 1}
    parts: Parts = [
        lines("### 🤞 Your pledges", small(f"You have kept {counted(kept, 'pledge')}.") if kept else ""),
        *(part for key in keys[page * PER_PAGE :][:PER_PAGE] for part in _open_pledge(key, pledges[key], now)),
        _KEY if keys else "You have no open pledge. You take one in I Never, when the others have all done it.",
        Row([Button(label, control_id("never-pledges", to)) for label, to in turns.items() if 0 <= to <= last_page]),
    ]
    return Screen(parts, NeverScreens.colour, notice)


def reminder(key: str, pledge: Pledge, now: float) -> Screen:
    heading = f"🤞 I Never: your pledge is {'due' if pledge.due <= now else 'nearly due'}."
    return Screen([heading, *_open_pledge(key, pledge, now), _KEY], is_alert=True)


def confirm_letting_go(key: str, pledge: Pledge) -> Screen:
    delete = Button("Let it go", control_id("never-pledge", "delete", int(pledge.due), key), "danger")
    text = lines("### Let this pledge go?", _said(pledge), small("It will be deleted for good."))
    return Screen([text, Row([delete, Button("Keep it", control_id("never-pledges", 0))])], NeverScreens.colour)


def congratulation(key: str, pledge: Pledge) -> Screen:
    buttons = [Button("Cheer me", control_id("never-cheer", key), "primary"), _TO_LIST]
    offer = f"Shall I tell <#{pledge.channel_id}>?"
    return Screen([lines("### 🎉 Pledge kept!", _said(pledge), offer), Row(buttons)], NeverScreens.colour)


def cheer(name: str, pledge: Pledge) -> Screen:
    news = f"**{escaped(name)}** once said {_said(pledge)}, and {KEPT[pledge.kept or 'done']}."
    return Screen([lines(_CHEER, news)], NeverScreens.colour)


def struck_cheer() -> Screen:
    return Screen([lines(_CHEER, "*A moderator has removed the statement.*")], NeverScreens.colour)


def _open_pledge(key: str, pledge: Pledge, now: float) -> list[Part]:
    def button(label: str, deed: str) -> Button:
        # The deadline is in the id so that a double press extends once.
        identity = control_id("never-pledge", deed, int(pledge.due), key)
        return Button(label, identity, "success" if deed == "done" else "secondary")

    when = f"{'Due' if pledge.due > now else 'Was due'} {countdown(pledge.due)} · from <#{pledge.channel_id}>"
    deeds = {"Done": "done", "Progress": "progress", "Extend": "extend", "Let go": "drop"}
    return [lines(f"**{_said(pledge)}**", small(when)), Row([button(label, deed) for label, deed in deeds.items()])]


def _said(pledge: Pledge) -> str:
    return f"“{escaped(Statement(pledge.words).sentence)}”"


_CHEER = "### 🎉 Huzzah! A pledge is kept"
_KEY = small("Real progress counts as keeping it. Extend gives you as long again.")
_TO_LIST = Button("My pledges", control_id("never-pledges", 0))
