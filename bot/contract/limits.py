"""Finds what Discord would refuse in a screen or a form, or what Huzzah would have to cut off."""

from collections.abc import Iterator, Sequence

from bot.ui.screen import (
    MOST_COMPONENTS,
    MOST_IN_A_FORM,
    MOST_IN_A_MENU,
    MOST_IN_A_ROW,
    MOST_TEXT,
    Beside,
    Button,
    Choice,
    ChoiceField,
    Form,
    Link,
    Menu,
    Row,
    Screen,
    Ticks,
    components_in,
)
from bot.ui.text import length

LONGEST_ID = 100
"""Of a control, and of a choice's value."""
LONGEST_LABEL = 80
MOST_TICKS = 10


def controls_of(screen: Screen) -> Iterator[Button | Link | Menu]:
    for part in screen.parts:
        match part:
            case Row(buttons):
                yield from buttons
            case Beside(_, button):
                yield button
            case Menu(choices=[_, *_]):
                yield part


def screen_faults(screen: Screen) -> Iterator[str]:
    texts = [part.text if isinstance(part, Beside) else part for part in screen.parts]
    yield from _over(sum(length(text) for text in texts if isinstance(text, str)), MOST_TEXT, "characters of text")
    yield from _over(components_in(screen.parts), MOST_COMPONENTS, "components")
    for part in screen.parts:
        if isinstance(part, Row):
            yield from _over(len(part.buttons), MOST_IN_A_ROW, "buttons in a row")
    for control in controls_of(screen):
        if isinstance(control, Menu):
            yield from _choice_faults(control.choices, MOST_IN_A_MENU)
        else:
            yield from _over(length(control.label), LONGEST_LABEL, "characters on a button")
        if isinstance(control, Button) and not (control.label or control.emoji):
            yield "has a button with no label and no emoji"
        if not isinstance(control, Link):
            yield from _over(length(control.id), LONGEST_ID, f"characters in the id {control.id!r}")


def form_faults(form: Form) -> Iterator[str]:
    yield from _over(len(form.fields), MOST_IN_A_FORM, "fields")
    yield from _over(length(form.id), LONGEST_ID, f"characters in the id {form.id!r}")
    for field in form.fields:
        if isinstance(field, ChoiceField | Ticks):
            yield from _choice_faults(field.choices, MOST_TICKS if isinstance(field, Ticks) else MOST_IN_A_MENU)


def _choice_faults(choices: Sequence[Choice], most: int) -> Iterator[str]:
    yield from _over(len(choices), most, "choices in a list")
    if len({choice.value for choice in choices}) < len(choices):
        yield "has two choices with the same value in one list"
    for choice in choices:
        yield from _over(length(choice.value), LONGEST_ID, "characters in a choice's value")
        if not (choice.label and choice.value):
            yield "has a choice with no label or no value"


def _over(count: int, most: int, things: str) -> list[str]:
    return [f"has {count:,} {things}, and the limit is {most:,}"] if count > most else []
