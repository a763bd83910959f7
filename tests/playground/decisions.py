"""Plays games in memory, and collects a screen for every kind of decision that they ask for."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import get_args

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

NAMES = ("Alice", "Roberto", "Caroline", "Daisuke", "Emma", "François", "Gita", "Hassan", "Ines", "Jo", "Kemal", "Li")
MOST_MOVES = 60
PRESSES_FOLLOWED = 4


class Decisions:
    """This keeps the fullest screen of each layout, with those that are met on the way to a move."""

    def __init__(self, database, screens):
        self.database, self.screens = database, screens
        self.by_layout, self.moves_offered = {}, set()

    async def play(self, table_id, players, options):
        host, rng = Host(self.database, now, Shards(), Random(table_id)), Random(table_id)
        first, *others = (Person(table_id * 100 + number, name) for number, name in enumerate(NAMES[:players]))
        game = self.screens.rules.key
        await open_table(host, NewTable(table_id, game, table_id, table_id, first, options, guests=others))
        for person in others:
            await host.change(table_id, partial(lobby.join, person=person))
        await host.change(table_id, lobby.begin)
        for _ in range(MOST_MOVES):
            async with host.reading(table_id) as table:
                if not table.is_open:
                    break
                self._collect(table, rng)
            await host.change(table_id, _move)

    def kinds_missed(self):
        """The kinds of move that the game's rules declare, and that no screen has asked for."""
        _, move, _ = get_args(self.screens.rules.__orig_bases__[0])
        kinds = get_args(move) or [move]
        return [kind for kind in kinds if not any(issubclass(offered, kind) for offered in self.moves_offered)]

    def _collect(self, table, rng):
        shown = [] if self.screens.private_label else [frames.board(self.screens, table)]
        choices = {seat: moves for seat in table.game.seats if (moves := table.game.view(seat).choices())}
        for seat in {table.game.movers()[0], rng.choice(list(choices))}:
            self.moves_offered |= set(map(type, choices[seat]))
            shown += _while_choosing(self.screens, table, seat, rng)
        for screen in shown:
            layout = table.id, _layout(screen)
            # A picture's repr holds its view, which grows with the picture.
            self.by_layout[layout] = max(self.by_layout.get(layout, screen), screen, key=lambda each: len(repr(each)))


def controls_in(part):
    """Those that belong to the game, and not to the frame."""
    every = part.buttons if isinstance(part, Row) else [part.button if isinstance(part, Beside) else part]
    return [each for each in every if isinstance(each, Button | Menu) and each.id.startswith("game:")]


def _while_choosing(screens, table, seat, rng):
    row = table.seats[seat - 1]
    for _ in range(1 + PRESSES_FOLLOWED):
        yield (screen := frames.private(screens, table, row.user_id, None))
        drafts = _drafts(screens, Scene.of(table, seat), screen, rng)
        if not (drafts := [draft for draft in drafts if len(draft) > len(table.draft(seat))]):  # Never Back.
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
        (type(part), *sorted({control.id.split(":")[3] for control in controls_in(part)}))
        for part in screen.parts
        if part
    )


def _move(change):
    table, seat = change.table, change.table.game.movers()[0]
    choose = computer.random if (computer := find_computer(table.row.game)) else random_choice
    table.match.play(seat, str(choose(table.game.view(seat), change.random)), table.names)
