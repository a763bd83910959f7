"""Turns screens and forms into what discord.py sends, within Discord's limits."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache
from io import BytesIO

import discord
from discord import ui

from bot.discord_api import components
from bot.discord_api.internals import JsonModal, JsonView, Rendered
from bot.ui.screen import MOST_TEXT, Beside, Download, Form, Menu, Part, Picture, Row, Screen
from bot.ui.text import clipped, length, lines

MOST_PLAIN_TEXT = 2000
# One thread each, so that an answer never queues behind deliveries. More would only slow the event loop.
_FOR_ANSWERS, _FOR_DELIVERIES = ThreadPoolExecutor(1, "answers"), ThreadPoolExecutor(1, "deliveries")


async def render(screen: Screen, *, can_attach: bool = True, can_wait: bool = False, recovery_id: int = 0) -> Rendered:
    """A `recovery_id` is a number that nobody sees, by which the message can be found again until it is edited."""
    parts = _within_limits([_attachable(part, can_attach) for part in screen.parts if part], length(screen.notice))
    ready = components.of_message(screen.notice, parts, screen.colour)
    if recovery_id:
        ready[0]["id"] = recovery_id
    executor = _FOR_DELIVERIES if can_wait else _FOR_ANSWERS
    return Rendered(
        JsonView(ready), [await _file(part, executor) for part in parts if isinstance(part, Picture | Download)]
    )


def render_alert(screen: Screen) -> tuple[str, Rendered]:
    """Returns its text, and its rows of buttons. Its mentions come last, as a notification shows only the start."""
    text = lines(*(part for part in screen.parts if isinstance(part, str)), screen.notice)
    buttons = components.of_message("", [part for part in screen.parts if isinstance(part, Row) and part.buttons], None)
    return clipped(text, MOST_PLAIN_TEXT), Rendered(JsonView(buttons, is_v2=False), [])


@cache
def draw_ahead(drawing: Callable[[], None]) -> None:
    """Once in a process, and in the background: for filling the caches that make a picture quick."""
    _FOR_DELIVERIES.submit(drawing)


def render_form(form: Form) -> ui.Modal:
    return JsonModal(clipped(form.title, 45), form.id, [components.of_field(field) for field in form.fields])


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


async def _file(part: Picture | Download, executor: Executor) -> discord.File:
    if isinstance(part, Download):
        return discord.File(BytesIO(part.content), part.filename)
    drawn = await asyncio.get_running_loop().run_in_executor(executor, part.draw)
    return discord.File(BytesIO(drawn), part.filename, description=clipped(part.alt, 1024))
