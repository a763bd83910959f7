"""Turns screens and forms into discord.py's components, within Discord's limits."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO
from typing import NamedTuple, TypeAlias

import discord
from discord import ui

from bot.ui.screen import (
    MOST_IN_A_MENU,
    MOST_TEXT,
    Beside,
    Button,
    ChannelMenu,
    Choice,
    ChoiceField,
    Divider,
    Download,
    Field,
    Form,
    Link,
    Menu,
    Part,
    PeopleMenu,
    Picture,
    Row,
    Screen,
    TextField,
    Ticks,
)
from bot.ui.text import clipped, length

REPEAT_MARK = "+"
"""Goes before an id that a message already holds, as Discord refuses two alike."""

_PAINTERS = ThreadPoolExecutor(2, "painter")
"""More would only take the interpreter from the event loop, and each keeps memory of its own."""

Item: TypeAlias = ui.Item[ui.LayoutView]


class Laid(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


async def lay_out(screen: Screen, *, can_attach: bool = True) -> Laid:
    parts = _within_limits([_attachable(part, can_attach) for part in screen.parts if part], length(screen.notice))
    ids: set[str] = set()
    items = [_item(part, ids) for part in parts]
    view = ui.LayoutView(timeout=None)
    if screen.notice:
        view.add_item(ui.TextDisplay(screen.notice))
    for item in items if screen.colour is None else [ui.Container(*items, accent_colour=screen.colour)]:
        view.add_item(item)
    view.stop()  # The router handles every press, so discord.py need not keep the view.
    return Laid(view, [await _file(part) for part in parts if isinstance(part, Picture | Download)])


@cache
def draw_ahead(drawing: Callable[[], None]) -> None:
    """Once in a process, and in the background: for filling the caches that make a picture quick."""
    _PAINTERS.submit(drawing)


def lay_out_form(form: Form) -> ui.Modal:
    modal = ui.Modal(title=clipped(form.title, 45), custom_id=form.id)
    for field in form.fields:
        modal.add_item(_field(field))
    modal.stop()
    return modal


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


def _item(part: Part, ids: set[str]) -> Item:
    match part:
        case str():
            return ui.TextDisplay(part)
        case Row(buttons):
            return ui.ActionRow(*(_button(button, ids) for button in buttons))
        case Menu(placeholder, custom_id, choices, fewest, most):
            return ui.ActionRow(_select(_unique(custom_id, ids), choices, fewest, most, clipped(placeholder, 150)))
        case PeopleMenu(placeholder, custom_id, most):
            return ui.ActionRow(ui.UserSelect(custom_id=custom_id, placeholder=placeholder, max_values=most))
        case ChannelMenu():
            return ui.ActionRow(_channel_select(part))
        case Beside(text, button):
            return ui.Section(text, accessory=_button(button, ids))
        case Picture():
            shown = discord.MediaGalleryItem(f"attachment://{part.filename}", description=clipped(part.alt, 1024))
            return ui.MediaGallery(shown)
        case Download(filename):
            return ui.File(f"attachment://{filename}")
        case Divider():
            return ui.Separator()


def _button(button: Button | Link, ids: set[str]) -> ui.Button[ui.LayoutView]:
    if isinstance(button, Link):
        return ui.Button(label=clipped(button.label, 80), url=button.url)
    return ui.Button(
        label=clipped(button.label, 80) or None,
        custom_id=_unique(button.id, ids),
        style=discord.ButtonStyle[button.style],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _unique(custom_id: str, ids: set[str]) -> str:
    while custom_id in ids:
        custom_id = REPEAT_MARK + custom_id
    ids.add(custom_id)
    return custom_id


def _select(
    custom_id: str, choices: Sequence[Choice], fewest: int, most: int, placeholder: str | None = None
) -> ui.Select[ui.LayoutView]:
    options = [
        discord.SelectOption(
            label=clipped(choice.label, 100),
            value=choice.value,
            description=choice.description and clipped(choice.description, 100),
            emoji=choice.emoji,
            default=choice.chosen,
        )
        for choice in choices
    ]
    return ui.Select(
        custom_id=custom_id,
        placeholder=placeholder,
        options=options,
        min_values=fewest,
        max_values=min(most, len(options)),
        required=fewest > 0,
    )


def _channel_select(menu: ChannelMenu) -> ui.ChannelSelect[ui.LayoutView]:
    kinds = discord.ChannelType
    return ui.ChannelSelect(
        custom_id=menu.id,
        placeholder=menu.placeholder,
        channel_types=[kinds.text, kinds.news, kinds.forum, kinds.voice],
        min_values=0,
        max_values=MOST_IN_A_MENU,
        required=False,
        default_values=[discord.Object(channel_id) for channel_id in menu.chosen],
    )


async def _file(part: Picture | Download) -> discord.File:
    if isinstance(part, Download):
        return discord.File(BytesIO(part.content), part.filename)
    drawn = await asyncio.get_running_loop().run_in_executor(_PAINTERS, part.draw)
    return discord.File(BytesIO(drawn), part.filename, description=clipped(part.alt, 1024))


def _field(field: Field) -> Item:
    component: Item
    match field:
        case str():
            return ui.TextDisplay(field)
        case TextField():
            component = ui.TextInput(
                custom_id=field.key,
                default=field.value or None,
                placeholder=field.placeholder and clipped(field.placeholder, 100),
                max_length=field.longest,
                required=field.required,
                style=discord.TextStyle.paragraph if field.paragraph else discord.TextStyle.short,
            )
        case ChoiceField():
            component = _select(field.key, field.choices, field.fewest, field.most)
        case Ticks():
            boxes = [
                discord.CheckboxGroupOption(
                    label=box.label, value=box.value, description=box.description, default=box.chosen
                )
                for box in field.choices
            ]
            component = ui.CheckboxGroup(
                custom_id=field.key, options=boxes, required=False, min_values=0, max_values=len(boxes)
            )
    description = None if isinstance(field, Ticks) else field.description
    return ui.Label(
        text=clipped(field.label, 45), description=description and clipped(description, 100), component=component
    )
