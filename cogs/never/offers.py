"""A player who has done the thing offers to help with its pledge."""

from bot.api import Button, Change, Person, Row, Screen, Table, alert, control_id, escaped, lines, small, timers
from cogs.never import log
from cogs.never.pledge_screens import words_of
from cogs.never.pledges import OFFERS, PLEDGES, Offer, Pledge, pledge_key
from cogs.never.screens import NeverScreens
from rules.core.i18n import tr
from rules.core.refusals import Illegal

OFFERED = "help offered"
"""The kind of timer that tells a pledge's owner. Its key is the table, the statement's number and the helper's seat."""


def owner_of(table: Table, number: int) -> int | None:
    """Returns the user who took a pledge with this statement, unless it was struck or they deleted their data."""
    logged = log.statements(table).get(number)
    is_pledged = logged and logged.reveal and logged.reveal.pledge_days
    return table.seats[logged.stated.speaker - 1].user_id if logged and is_pledged else None


async def offer(change: Change, person: Person, number: int, *, is_sure: bool) -> Screen:
    """Returns the answer for the helper. At an anonymous table it is a question, until they are sure."""
    table, key = change.table, pledge_key(change.table.id, number)
    seat, owner = table.seat_of(person.id), owner_of(table, number)
    pledge = (await PLEDGES.of(change.database, owner)).get(key) if owner else None
    if not pledge or pledge.kept:
        raise Illegal(tr("That pledge is no longer open."))
    logged = log.statements(table)[number]
    if seat not in logged.have:
        raise Illegal(tr("Only those who answered “I have” can offer to help."))
    name = escaped(table.names.plain(logged.stated.speaker))
    earlier = (await OFFERS.of(change.database, person.id)).get(key)
    if not (earlier and earlier.name):
        if table.option_values()["anonymous"] and not is_sure:
            warning = tr(
                "This table is anonymous. If you offer, **{name}** will know that you have done it.", name=name
            )
            confirm = Button(tr("Offer help"), control_id("never-help", table.id, number, 1), "primary")
            return Screen([lines(words_of(pledge), warning), Row([confirm])], NeverScreens.colour)
        change.quiet = True
        OFFERS.put(change.batch, person.id, key, Offer(name=table.names.plain(seat)))
    if not earlier:
        timer_key = f"{table.id}:{number}:{seat}"
        timers.put(change.batch, OFFERED, timer_key, change.now, guild_id=table.row.guild_id, user_id=person.id)
    thanks = tr("You have offered to help **{name}**, who can see it with the pledge.", name=name)
    withdraw = Button(tr("Withdraw my offer"), control_id("never-withdraw-help", key))
    return Screen([lines(f"🤝 {thanks}", small(words_of(pledge))), Row([withdraw])])


def told_by_dm(offered: Offer, pledge: Pledge) -> Screen:
    news = tr("I Never: **{name}** has done it, and offers to help with your pledge.", name=escaped(offered.name))
    return alert(lines(f"🤝 {news}", words_of(pledge)), _pledges_button())


def told_in_channel() -> Screen:
    """It holds no name, as the table may be anonymous, and no statement, as that may be struck."""
    return alert(f"🤝 {tr('I Never: somebody offers to help with your pledge.')}", _pledges_button())


def _pledges_button() -> Button:
    return Button(tr("My pledges"), control_id("never-own-pledges"))
