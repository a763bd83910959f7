"""Plays the board games as a person would, by the cell picker."""

import re
from dataclasses import replace
from itertools import chain

from bot.ui.cells import PICK
from bot.ui.scene import PLAY, Press, Scene
from bot.ui.screen import Beside, Menu, Row
from bot.ui.text import ShownNames
from rules.core.grid import Area, Cell

FRAME = {"Board", "Rules", "More", "Back", "Rematch", "Review", "Undo", "Hint"}
AREA = re.compile(r"([a-z]\d+)–([a-z]\d+)")


async def tap(member, screen, *labels):
    """Each label is a button, or else an entry of a menu. A cell is looked for in the area that holds it."""
    for label in labels:
        while area := next((each for each in screen.buttons if holds(each, label)), None):
            await member.press(screen, area)
        await (member.press(screen, label) if screen.offers(label) else member.pick(screen, label))


def holds(area, cell):
    if not (corners := AREA.fullmatch(area)) or not re.fullmatch(r"[a-z]\d+", cell):
        return False
    first, last, wanted = map(Cell.read, (*corners.groups(), cell))
    return Area.around([first, last, wanted]) == (first, last)


async def tap_any_move(member, screen, rng):
    """Anything but a pass, where there is a choice."""
    while not screen.offers("Confirm"):
        offered = [label for label in screen.buttons if label not in {*FRAME, "Pass"}]
        await tap(member, screen, rng.choice(offered))
    await member.press(screen, "Confirm")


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


def previews(screens, scene, choices=0):
    """Follows every answer, and yields each move that can be confirmed with the number of choices that led to it."""
    parts = screens.private(scene)
    rows = [part.buttons for part in parts if isinstance(part, Row) and part.buttons]
    buttons = [*chain(*rows), *(part.button for part in parts if isinstance(part, Beside))]
    ids = [button.id for button in buttons if button.label != "Back" and not button.disabled]
    assert max(len(rows), *map(len, rows)) <= 4
    if confirmed := [found[1] for control in ids if (found := re.search(f":{PLAY}:(.*)", control))]:
        yield confirmed[0], choices
        return
    assert not any(isinstance(part, Menu) for part in parts)
    for press in (Press(PICK, control.split(":")[-1]) for control in ids):
        yield from previews(screens, replace(scene, draft=screens.pressed(scene, press).text), choices + 1)
