"""Compares a press or a form with what the bot offered, since a client can send any id and any values."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

import discord

from bot.interactions.reply import Reply
from bot.ui.screen import Form, TextField


class OfferedForm(NamedTuple):
    """This is the outline of a form that was opened, without any of the person's words."""

    id: str
    choices: Mapping[str, frozenset[str] | None]
    """For each field's key. A text field has None."""

    @classmethod
    def of(cls, form: Form) -> Self:
        choices = {
            field.key: None if isinstance(field, TextField) else frozenset(choice.value for choice in field.choices)
            for field in form.fields
            if not isinstance(field, str)
        }
        return cls(form.id, choices)

    def is_answered_by(self, reply: Reply) -> bool:
        return (reply.custom_id, reply.fields.keys()) == (self.id, self.choices.keys()) and all(
            offered is None or offered.issuperset(reply.fields[key]) for key, offered in self.choices.items()
        )


def pressed_control(reply: Reply) -> discord.Button | discord.SelectMenu | None:
    """Returns None if the message has no control with that id, or has it no longer."""
    controls = _controls(reply.message.components if reply.message else ())
    return next((control for control in controls if control.custom_id == reply.custom_id), None)


def can_send(control: discord.Button | discord.SelectMenu, values: Sequence[str]) -> bool:
    """Whether using this control can give these values."""
    if isinstance(control, discord.Button):
        return not values
    if not control.min_values <= len(values) <= control.max_values:
        return False
    if control.type is discord.ComponentType.select:
        return set(values) <= {option.value for option in control.options}
    return all(map(is_number, values))


def is_number(word: str) -> bool:
    """Whether it is a count or an id that a database can hold."""
    return word.isascii() and word.isdigit() and len(word) < 20 and int(word) < 2**63


def _controls(components: Iterable[object]) -> Iterator[discord.Button | discord.SelectMenu]:
    for component in components:
        if isinstance(component, discord.Button | discord.SelectMenu):
            yield component
        elif isinstance(component, discord.SectionComponent):
            yield from _controls([component.accessory])
        elif isinstance(component, discord.ActionRow | discord.Container):
            yield from _controls(component.children)
