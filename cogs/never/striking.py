"""A moderator takes a statement out of view. Its words leave the record, and its points stand."""

from bot.api import Change, Person, Table
from bot.ui.screen import MOST_IN_A_MENU, Choice, Menu, Screen, control_id
from bot.ui.text import lines, small
from cogs.never import pledges
from rules.core.i18n import tr
from rules.core.refusals import Illegal
from rules.never.events import Stated
from rules.never.hints import shown
from rules.never.moves import REMOVED


def choices(table: Table, person: Person) -> list[Choice]:
    """Newest first."""
    _check_moderator(table, person)
    return [
        Choice(
            shown(stated.statement), f"{table.id}:{move}", tr("Said by {name}", name=table.names.plain(stated.speaker))
        )
        for move, stated in reversed(_statements(table).items())
    ]


def question(*tables: list[Choice]) -> Screen:
    """Where they do not all fit, each table's newest are offered."""
    if not (statements := [choice for table in tables for choice in table[: MOST_IN_A_MENU // len(tables)]]):
        raise Illegal(tr("There is no statement to strike here. A finished game’s board has its own Strike button."))
    warning = small(tr("Its words and any pledge go for good. Its points stand."))
    menu = Menu(tr("Pick the statement"), control_id("never-strike"), statements)
    return Screen([lines(tr("Which statement should be struck?"), warning), menu])


async def strike(change: Change, person: Person, move: int) -> None:
    table = change.table
    _check_moderator(table, person)
    if not (stated := _statements(table).get(move)):
        raise Illegal(tr("That statement has already been removed."))
    change.redact(move)
    if user_id := table.seats[stated.speaker - 1].user_id:
        key = pledges.pledge_key(table.id, stated.number)
        if pledge := (await pledges.PLEDGES.of(change.database, user_id)).get(key):
            pledges.strike_cheer(change.batch, pledge, change.now)
        pledges.drop(change.batch, user_id, key)


def _statements(table: Table) -> dict[int, Stated]:
    """Those that are still in view, by the number of the move."""
    return {
        move: event
        for move, step in enumerate(table.played.steps if table.played else [])
        for event in step.events
        if isinstance(event, Stated) and event.statement != REMOVED
    }


def _check_moderator(table: Table, person: Person) -> None:
    if not table.is_moderated_by(person):
        raise Illegal(tr("Only a moderator can strike a statement."))
