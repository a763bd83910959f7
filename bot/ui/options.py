"""A game's options as words and as forms, all from its pydantic model."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args, get_origin

from annotated_types import Ge, Le
from pydantic import JsonValue

from bot.ui.screen import MOST_IN_A_FORM, Button, Choice, ChoiceField, Field, TextField, Ticks, control_id
from bot.ui.text import clipped, escaped
from rules.core.options import Options, Trait, typed_form
from rules.core.refusals import Refusal
from rules.core.words import excerpt

SWITCHES = "switches"
LONGEST_SHOWN = 200
LONGEST_LIST = 2000


@dataclass(frozen=True, slots=True)
class Option:
    """This describes one of a game's options, for forms, slash commands and the docs."""

    key: str
    description: str
    default: JsonValue
    choices: tuple[int | str, ...]
    bounds: tuple[int, int] | None
    is_fixed: bool

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def label(self) -> str:
        return self.key.replace("_", " ").capitalize()


@cache
def options_of(model: type[Options]) -> tuple[Option, ...]:
    """Those that hold for the whole table."""
    defaults, options = model().values(), []
    for key, field in model.model_fields.items():
        if Trait.BY_SEAT not in field.metadata:
            low = [int(str(mark.ge)) for mark in field.metadata if isinstance(mark, Ge)]
            high = [int(str(mark.le)) for mark in field.metadata if isinstance(mark, Le)]
            choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
            bounds = (low[0], high[0]) if low and high else None
            options.append(
                Option(key, field.description or key, defaults[key], choices, bounds, Trait.FIXED in field.metadata)
            )
    return tuple(options)


def shown(value: JsonValue) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:,}" if isinstance(value, int) else escaped(clipped(typed_form(value), LONGEST_SHOWN)) or "none"


def changed_options(
    model: type[Options], values: Mapping[str, JsonValue], ruleset: Mapping[str, JsonValue] | None = None
) -> str:
    """Lists the values that differ from their defaults, or from those of a rule set."""
    usual = {option.key: option.default for option in options_of(model)} | dict(ruleset or {})
    changed = (option for option in options_of(model) if values.get(option.key, usual[option.key]) != usual[option.key])
    return "; ".join(f"{option.label.lower()} {shown(values[option.key])}" for option in changed)


def listing(options: Sequence[Option], values: Mapping[str, JsonValue]) -> str:
    return "\n".join(f"**{option.label}** · {shown(values[option.key])}\n-# {option.description}" for option in options)


def pages(options: Sequence[Option]) -> list[list[Option]]:
    """As many as fit one form, for each form. The switches share one field."""
    switches, others = [option for option in options if option.is_switch], [o for o in options if not o.is_switch]
    groups = [[option] for option in others]
    if switches:
        groups.insert(min(len(groups), MOST_IN_A_FORM - 1), switches)
    return [
        [option for group in groups[first : first + MOST_IN_A_FORM] for option in group]
        for first in range(0, len(groups), MOST_IN_A_FORM)
    ]


def form_buttons(forms: Sequence[Sequence[Option]], label: str, control: str, subject: object) -> list[Button]:
    """One for each of the `pages`, whose number ends its id."""
    return [
        Button(f"Change {page[0].label.lower()}…" if number else label, control_id(control, subject, number), "primary")
        for number, page in enumerate(forms)
    ]


def form_fields(options: Sequence[Option], values: Mapping[str, JsonValue]) -> list[Field]:
    fields = [_field(option, values[option.key]) for option in options if not option.is_switch]
    switches = [
        Choice(option.label, option.key, option.description, chosen=bool(values[option.key]))
        for option in options
        if option.is_switch
    ]
    return [*fields, Ticks(SWITCHES, "Switches", switches)] if switches else fields


def read_form(
    model: type[Options],
    options: Sequence[Option],
    answers: Mapping[str, Sequence[str]],
    values: Mapping[str, JsonValue],
) -> dict[str, JsonValue]:
    """The answers that differ from `values`, as yet unchecked."""
    read = {
        option.key: option.key in answers.get(SWITCHES, ())
        if option.is_switch
        else model.read_typed(option.key, "".join(answers[option.key]))
        for option in options
        if (SWITCHES if option.is_switch else option.key) in answers
    }
    return {key: value for key, value in read.items() if value != values[key]}


def keep_what_fits(
    answers: Mapping[str, JsonValue], check: Callable[[dict[str, JsonValue]], object]
) -> tuple[dict[str, JsonValue], str]:
    """Returns the answers that `check` accepts together, and a notice of why it refused each of the others."""
    with suppress(Refusal):
        check(dict(answers))
        return dict(answers), ""
    kept: dict[str, JsonValue] = {}
    while True:  # An answer may fit only once a later one has been kept.
        left, faults = {key: value for key, value in answers.items() if key not in kept}, []
        for key, value in left.items():
            try:
                check(kept | {key: value})
                kept[key] = value
            except Refusal as refusal:
                faults.append(escaped(f"⚠️ {excerpt(typed_form(value))} was left out. {refusal}"))
        if len(faults) == len(left):
            return kept, "\n".join(faults)


def _field(option: Option, value: JsonValue) -> Field:
    if option.choices:
        choices = [Choice(str(choice), str(choice), chosen=choice == value) for choice in option.choices]
        return ChoiceField(option.key, option.label, choices, option.description)
    if isinstance(value, list):
        typed = typed_form(value)
        return TextField(
            option.key, option.label, option.description, typed, longest=LONGEST_LIST, required=False, paragraph=True
        )
    limits = f" ({option.bounds[0]:,} to {option.bounds[1]:,})" if option.bounds else ""
    return TextField(option.key, option.label + limits, option.description, typed_form(value))
