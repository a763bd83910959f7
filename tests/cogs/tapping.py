"""Plays the board games as a person would, by the cell picker."""

import re
from dataclasses import replace

from bot.ui.cells import PICK
from bot.ui.scene import PLAY, Press, Scene
from bot.ui.screen import Menu, Row
from bot.ui.text import ShownNames

FRAME = {"Board", "Rules", "More", "Back", "Rematch", "Review", "Undo", "Hint"}


async def tap(member, screen, *labels):
    """Each label is a button, or else an entry of a menu."""
    for label in labels:
        await (member.press(screen, label) if screen.offers(label) else member.pick(screen, label))


async def tap_any_move(member, screen, rng):
    """Anything but a pass, where there is a choice."""
    while not screen.offers("Confirm"):
        offered = screen.options or [label for label in screen.buttons if label not in {*FRAME, "Pass"}]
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
    ids = [button.id for part in parts if isinstance(part, Row) for button in part.buttons if button.label != "Back"]
    menus = [part for part in parts if isinstance(part, Menu)]
    assert len(ids) <= 9
    assert all(len(menu.choices) <= 25 for menu in menus)
    if confirmed := [found[1] for control in ids if (found := re.search(f":{PLAY}:(.*)", control))]:
        yield confirmed[0], choices
        return
    presses = [Press(PICK, control.split(":")[-1]) for control in ids]
    presses += [Press(PICK, menu.id.split(":")[-1], [choice.value]) for menu in menus for choice in menu.choices]
    for press in presses:
        yield from previews(screens, replace(scene, draft=screens.pressed(scene, press).text), choices + 1)
