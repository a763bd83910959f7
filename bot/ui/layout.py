"""Turns screens and forms into what discord.py sends, within Discord's limits."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache
from io import BytesIO
from typing import NamedTuple

import discord
from discord import ui

from bot.ui import components
from bot.ui.components import Component
from bot.ui.screen import MOST_TEXT, Beside, Download, Form, Menu, Part, Picture, Row, Screen
from bot.ui.text import clipped, length

# One thread each, so that an answer never queues behind deliveries. More would only slow the event loop.
_FOR_ANSWERS, _FOR_DELIVERIES = ThreadPoolExecutor(1, "answers"), ThreadPoolExecutor(1, "deliveries")


class _ReadyView(ui.LayoutView):
    def __init__(self, ready: list[Component]) -> None:
        super().__init__(timeout=None)
        self._ready = ready
        self.stop()  # The router handles every press, so discord.py need not keep the view.

    def to_components(self) -> list[Component]:
        return self._ready

    def has_components_v2(self) -> bool:
        return True


class _ReadyModal(ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=clipped(form.title, 45), custom_id=form.id)
        self._form = form
        self.stop()

    def to_components(self) -> list[Component]:
        return [components.of_field(field) for field in self._form.fields]


class Laid(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


async def lay_out(screen: Screen, *, can_attach: bool = True, can_wait: bool = False, mark: int = 0) -> Laid:
    """A `mark` is a number that nobody sees, by which the message can be found again until it is edited."""
    parts = _within_limits([_attachable(part, can_attach) for part in screen.parts if part], length(screen.notice))
    ready = components.of_message(screen.notice, parts, screen.colour)
    if mark:
        ready[0]["id"] = mark
    view = _ReadyView(ready)
    painter = _FOR_DELIVERIES if can_wait else _FOR_ANSWERS
    return Laid(view, [await _file(part, painter) for part in parts if isinstance(part, Picture | Download)])


@cache
def draw_ahead(drawing: Callable[[], None]) -> None:
    """Once in a process, and in the background: for filling the caches that make a picture quick."""
    _FOR_DELIVERIES.submit(drawing)


def lay_out_form(form: Form) -> ui.Modal:
    return _ReadyModal(form)


def _attachable(part: Part, can_attach: bool) -> Part:
    return part.stand_in if isinstance(part, Picture) and not can_attach else part


def _within_limits(parts: Sequence[Part], spent: int) -> list[Part]:
    """Drops what is empty, and cuts the longest text until all of it fits."""
    kept = [part for part in parts if part and not _is_empty(part)]
    spent += sum(length(part.text) for part in kept if isinstance(part, Beside))
    texts = {place: part for place, part in enumerate(kept) if isinstance(part, str)}
    while texts and (excess := spent + sum(map(length, texts.values())) - MOST_TEXT) > 0:
        longest = max(texts, key=lambda place: length(texts[place]))
        size = length(texts[longest])
        if size <= 1:
            break
        kept[longest] = texts[longest] = clipped(texts[longest], max(size - excess, size // 2))
    return kept


def _is_empty(part: Part) -> bool:
    return (isinstance(part, Row) and not part.buttons) or (isinstance(part, Menu) and not part.choices)


async def _file(part: Picture | Download, painter: Executor) -> discord.File:
    if isinstance(part, Download):
        return discord.File(BytesIO(part.content), part.filename)
    drawn = await asyncio.get_running_loop().run_in_executor(painter, part.draw)
    return discord.File(BytesIO(drawn), part.filename, description=clipped(part.alt, 1024))
