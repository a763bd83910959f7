"""The parts of screens and forms as Discord's JSON. Going through discord.py's objects cost a tenth of each move."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from discord import ButtonStyle, ChannelType, ComponentType, TextStyle

from bot.ui.screen import (
    Beside,
    Button,
    ChannelMenu,
    Choice,
    ChoiceField,
    Divider,
    Download,
    Field,
    Link,
    Menu,
    Part,
    PeopleMenu,
    Picture,
    Row,
    TextField,
    Ticks,
)
from bot.ui.text import clipped

REPEAT_MARK = "+"
"""Goes before an id that a message already holds, as Discord refuses two alike."""
TABLE_CHANNELS = [kind.value for kind in (ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice)]

Component: TypeAlias = dict[str, object]


def of_message(notice: str, parts: Iterable[Part], colour: int | None) -> list[Component]:
    ids: set[str] = set()
    components = [_part(part, ids) for part in parts]
    if colour is not None:
        components = [_component(ComponentType.container, components=components, accent_color=colour)]
    return [_text(notice), *components] if notice else components


def of_field(field: Field) -> Component:
    match field:
        case str():
            return _text(field)
        case TextField():
            control = _component(
                ComponentType.text_input,
                custom_id=field.key,
                value=field.value or None,
                placeholder=field.placeholder and clipped(field.placeholder, 100),
                max_length=field.longest,
                required=field.required,
                style=(TextStyle.paragraph if field.paragraph else TextStyle.short).value,
            )
        case ChoiceField():
            control = _choice(ComponentType.select, field.key, field.choices, field.fewest, field.most)
        case Ticks():
            control = _choice(ComponentType.checkbox_group, field.key, field.choices, 0, len(field.choices))
    description = None if isinstance(field, Ticks) else field.description and clipped(field.description, 100)
    return _component(ComponentType.label, label=clipped(field.label, 45), description=description, component=control)


def _part(part: Part, ids: set[str]) -> Component:
    match part:
        case str():
            return _text(part)
        case Row(buttons):
            return _row(*(_button(button, ids) for button in buttons))
        case Menu(placeholder, custom_id, choices, fewest, most):
            menu = _choice(ComponentType.select, _unique(custom_id, ids), choices, fewest, most)
            return _row(menu | {"placeholder": clipped(placeholder, 150)})
        case PeopleMenu(placeholder, custom_id, most):
            return _row(_picker(ComponentType.user_select, custom_id, 1, most, placeholder=placeholder))
        case ChannelMenu():
            return _row(_channel_menu(part))
        case Beside(text, button):
            return _component(ComponentType.section, components=[_text(text)], accessory=_button(button, ids))
        case Picture():
            shown = {"media": _attached(part.filename), "description": clipped(part.alt, 1024)}
            return _component(ComponentType.media_gallery, items=[shown])
        case Download(filename):
            return _component(ComponentType.file, file=_attached(filename))
        case Divider():
            return _component(ComponentType.separator, divider=True)


def _button(button: Button | Link, ids: set[str]) -> Component:
    label = clipped(button.label, 80) or None
    if isinstance(button, Link):
        return _component(ComponentType.button, style=ButtonStyle.link.value, label=label, url=button.url)
    return _component(
        ComponentType.button,
        style=ButtonStyle[button.style].value,
        label=label,
        custom_id=_unique(button.id, ids),
        emoji=_emoji(button.emoji),
        disabled=button.disabled,
    )


def _choice(kind: ComponentType, custom_id: str, choices: Sequence[Choice], fewest: int, most: int) -> Component:
    options = [
        _without_blanks(
            label=clipped(choice.label, 100),
            value=choice.value,
            description=clipped(choice.description, 100) if choice.description else None,
            emoji=_emoji(choice.emoji),
            default=choice.chosen,
        )
        for choice in choices
    ]
    return _picker(kind, custom_id, fewest, min(most, len(options)), options=options)


def _channel_menu(menu: ChannelMenu) -> Component:
    chosen = [{"id": str(channel_id), "type": "channel"} for channel_id in menu.chosen]
    offer = {"placeholder": menu.placeholder, "channel_types": TABLE_CHANNELS, "default_values": chosen or None}
    return _picker(ComponentType.channel_select, menu.id, 0, menu.most, **offer)


def _picker(kind: ComponentType, custom_id: str, fewest: int, most: int, **offer: object) -> Component:
    return _component(kind, custom_id=custom_id, min_values=fewest, max_values=most, required=fewest > 0, **offer)


def _unique(custom_id: str, ids: set[str]) -> str:
    while custom_id in ids:
        custom_id = REPEAT_MARK + custom_id
    ids.add(custom_id)
    return custom_id


def _text(text: str) -> Component:
    return _component(ComponentType.text_display, content=text)


def _row(*controls: Component) -> Component:
    return _component(ComponentType.action_row, components=list(controls))


def _emoji(emoji: str | None) -> Component | None:
    return {"name": emoji} if emoji else None


def _attached(filename: str) -> Component:
    return {"url": f"attachment://{filename}"}


def _component(kind: ComponentType, **values: object) -> Component:
    return _without_blanks(type=kind.value, **values)


def _without_blanks(**values: object) -> Component:
    return {key: value for key, value in values.items() if value is not None}
