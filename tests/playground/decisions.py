"""Plays games in memory, and collects a screen for every kind of decision that they ask for."""

from contextlib import suppress
from functools import partial
from random import Random

from bot.app import now
from bot.host import lobby
from bot.host.host import Host
from bot.host.opening import NewTable, open_table
from bot.host.table import Person
from bot.ui import frames
from bot.ui.scene import PLAY, Draft, Press, Scene
from bot.ui.screen import Beside, Button, Menu, Row
from data.shards import Shards
from rules.core.catalog import find_computer
from rules.core.computer import random_choice
from rules.core.refusals import Refusal

NAMES = ("Alice", "Roberto", "Caroline", "Daisuke")
MOST_MOVES = 60
PRESSES_FOLLOWED = 2


async def decision_screens(database, screens, table_id, players, **settings):
    """Returns the wordiest screen of each layout, with those that are met on the way to a move."""
    host, found = Host(database, now, Shards(), Random(table_id)), {}
    first, *others = (Person(table_id * 10 + number, name) for number, name in enumerate(NAMES[:players]))
    await open_table(host, NewTable(table_id, screens.rules.key, table_id, table_id, first, guests=others, **settings))
    for person in others:
        await host.change(table_id, partial(lobby.join, person=person))
    await host.change(table_id, lobby.begin)
    rng = Random(table_id)
    for _ in range(MOST_MOVES):
        async with host.reading(table_id) as table:
            if not table.is_open:
                break
            shown = list(_while_choosing(screens, table, table.game.movers()[0], rng))
            if not screens.private_label:
                shown.append(frames.board(screens, table))
        for screen in shown:
            layout = _layout(screen)
            found[layout] = max(found.get(layout, screen), screen, key=lambda each: len(repr(each)))
        await host.change(table_id, _move)
    return list(found.values())


def controls_in(part):
    """Those that belong to the game, and not to the frame."""
    every = part.buttons if isinstance(part, Row) else [part.button if isinstance(part, Beside) else part]
    return [each for each in every if isinstance(each, Button | Menu) and each.id.startswith("game:")]


def _while_choosing(screens, table, seat, rng):
    row = table.seats[seat - 1]
    for _ in range(1 + PRESSES_FOLLOWED):
        yield (screen := frames.private(screens, table, row.user_id, None))
        if not (drafts := list(_drafts(screens, Scene.of(table, seat), screen, rng))):
            break
        row.draft, row.draft_decision = rng.choice(drafts), table.decision
    row.draft = ""


def _drafts(screens, scene, screen, rng):
    for control in (control for part in screen.parts for control in controls_in(part)):
        action, argument = control.id.split(":", 4)[3:]
        is_menu = isinstance(control, Menu)
        if action != PLAY and (control.choices if is_menu else not control.disabled):
            with suppress(Refusal):
                press = Press(action, argument, [rng.choice(control.choices).value] if is_menu else ())
                if isinstance(response := screens.pressed(scene, press), Draft):
                    yield response.text


def _layout(screen):
    return tuple(
        (type(part), *(control.id.split(":")[3] for control in controls_in(part))) for part in screen.parts if part
    )


def _move(change):
    table, seat = change.table, change.table.game.movers()[0]
    choose = computer.random if (computer := find_computer(table.row.game)) else random_choice
    table.match.play(seat, str(choose(table.game.view(seat), change.random)), table.names)
