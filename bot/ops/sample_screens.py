"""Plays a short game in memory, and collects each kind of screen that it shows."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from bot.art.animation import gif
from bot.host import lobby, votes
from bot.host.archive import Archived
from bot.host.change import Change
from bot.host.host import Host
from bot.host.opening import NewTable, open_table
from bot.host.table import Person, Table
from bot.ui import frames
from bot.ui.ballot import proposal_panel
from bot.ui.guide import guide_screen
from bot.ui.screen import Download, Picture, Screen
from bot.ui.screens import AnyScreens
from rules.core.catalog import find_computer
from rules.core.computer import random_choice

MOST_MOVES = 40
MOST_OF_A_KIND = 2


class Sample(NamedTuple):
    """This is a screen, and what a report calls it."""

    kind: str
    screen: Screen


async def sample_screens(
    host: Host, screens: AnyScreens, table_id: int, guild_id: int, channel_id: int
) -> list[Sample]:
    """`host` must have a database of its own. Screens of one kind are kept only if their layouts differ."""
    people = [Person(number, f"Player {number}") for number in range(1, max(2, screens.rules.fewest_seats) + 1)]
    await open_table(host, NewTable(table_id, screens.rules.key, guild_id, channel_id, people[0], guests=people[1:]))
    samples = [Sample("rules", guide_screen(screens, "lesson", can_start=True))]
    async with host.reading(table_id) as table:
        samples.append(Sample("lobby", frames.board(screens, table)))
    for person in people[1:]:
        await host.change(table_id, partial(lobby.join, person=person))
    await host.change(table_id, lobby.begin)
    samples += await host.change(table_id, lambda change: list(_voting(screens, change, people[0])))
    for moves in count():
        async with host.reading(table_id) as table:
            samples += _showing(screens, table)
            if not table.is_open:
                break
        await host.change(table_id, _move_at_random if moves < MOST_MOVES else _end)
    record = (await Archived.load(host.database, guild_id, table_id)).record().write().encode()
    samples.append(Sample("record", Screen([Download(f"{screens.rules.key}.json", record)])))
    kept = list(_varied(samples))
    if pictures := [part.draw() for sample in kept for part in sample.screen.parts if isinstance(part, Picture)]:
        kept.append(Sample("GIF", Screen([Picture(partial(gif, pictures), "A game, move by move.", "", "game.gif")])))
    return kept


def _voting(screens: AnyScreens, change: Change, proposer: Person) -> Iterator[Sample]:
    yield Sample("proposals", proposal_panel(screens, change.table, proposer))
    votes.propose(change, proposer, [votes.PAUSE], change.table.id)
    yield Sample("vote", frames.board(screens, change.table))
    votes.drop(change)


def _showing(screens: AnyScreens, table: Table) -> Iterator[Sample]:
    yield Sample("board" if table.is_open else "last board", frames.board(screens, table))
    for screen in frames.announcements(screens, table, len(table.match.steps) - 1):
        yield Sample("announcement" if table.is_open else "result", screen)
    if table.is_open:
        yield Sample("private screen", frames.private(screens, table, table.people_in()[table.game.movers()[0]], None))


def _move_at_random(change: Change) -> None:
    table, seat = change.table, change.table.game.movers()[0]
    choose = computer.random if (computer := find_computer(table.row.game)) else random_choice
    table.match.play(seat, str(choose(table.game.view(seat), change.random)), table.names)


def _end(change: Change) -> None:
    change.table.match.agree(votes.END)


def _varied(samples: list[Sample]) -> Iterator[Sample]:
    layouts = {
        (sample.kind, frozenset(type(part) for part in sample.screen.parts if part)): sample for sample in samples
    }
    seen = Counter[str]()
    for sample in layouts.values():
        seen[sample.kind] += 1
        if seen[sample.kind] <= MOST_OF_A_KIND:
            yield sample
