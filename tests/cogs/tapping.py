"""Plays the board games as a person would, by the cell picker."""

import re
from collections import deque
from dataclasses import replace

from bot.ui.scene import PLAY, Press, Scene
from bot.ui.screen import MOST_COMPONENTS, Beside, Button, Row, components_in
from bot.ui.text import ShownNames
from rules.core.grid import Area, Cell
from tests.message import BUTTON

AREA = re.compile(r"([a-z]\d+)–([a-z]\d+)")
FRAME = ["heading", Row([Button("", "")] * 3)]
"""As many components as a table puts around a game's own."""


async def tap(member, screen, *labels):
    """Each label is a button. A cell is looked for in the area that holds it."""
    for label in labels:
        while area := next((each for each in screen.buttons if holds(each, label.lstrip("+×"))), None):
            await member.press(screen, area)
        await member.press(screen, label)


def holds(area, cell):
    if not (corners := AREA.fullmatch(area)) or not re.fullmatch(r"[a-z]\d+", cell):
        return False
    first, last, wanted = map(Cell.read, (*corners.groups(), cell))
    return Area.around([first, last, wanted]) == (first, last)


async def tap_any_move(member, screen, rng):
    """Anything but a pass, where there is a choice."""
    control = ""
    while f":{PLAY}:" not in control:
        offered = {
            part["label"]: part["custom_id"]
            for part in screen.parts(BUTTON)
            if part.get("custom_id", "").startswith("game:") and part["label"] not in ("Back", "·")
        }
        label = rng.choice([label for label in offered if label != "Pass"] or ["Pass"])
        control = offered[label]
        await member.press(screen, label)


async def play_by_tapping(club, members, rng):
    """To the end, each from the one private screen that follows the game. Returns how many moves they made."""
    screens = {member: await member.press(club.board, "Move") for member in members}
    moves = 0
    while not club.result:
        (mover,) = club.awaited(*members)
        await tap_any_move(mover, screens[mover], rng)
        moves += 1
    return moves


async def forbid_attachments(club):
    channel = club.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.default_role, attach_files=False)
    await club.env.settle()


def scene_of(view, names, draft=""):
    return Scene(1, 1, view, ShownNames(names), view.seat, [view.seat], frozenset(), False, draft, 0, None, [])


def walk(screens, scene):
    """Presses every button, and yields each screen with the taps that led to it, the nearest first."""
    queue, seen = deque([(scene, 0)]), {scene.draft}
    while queue:
        scene, taps = queue.popleft()
        yield (parts := screens.private(scene)), taps
        for press in _presses(parts):
            if press.action != PLAY and (draft := screens.pressed(scene, press).text) not in seen:
                seen.add(draft)
                queue.append((replace(scene, draft=draft), taps + 1))


def taps_to_each_move(screens, scene):
    """Every tap counts, the one that makes the move too. No menu is opened."""
    reached = {}
    for parts, taps in walk(screens, scene):
        assert components_in([*FRAME, *parts]) <= MOST_COMPONENTS
        assert all(len(part.buttons) <= 4 for part in parts if isinstance(part, Row))
        reached = {press.argument: taps + 1 for press in _presses(parts) if press.action == PLAY} | reached
    return reached


def _presses(parts):
    for part in parts:
        buttons = part.buttons if isinstance(part, Row) else [part.button] if isinstance(part, Beside) else []
        yield from (Press(*button.id.split(":", 4)[3:]) for button in buttons if not button.disabled)
