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
from rules.core.i18n import current_language, pgettext, tr
from rules.core.options import Options, Trait, option_label, option_name, typed_form, value_name
from rules.core.refusals import Refusal
from rules.core.words import excerpt, separated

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
        """It is in English, as `description` is."""
        return option_label(self.key)

    @property
    def shown_label(self) -> str:
        return pgettext("option", self.label)

    @property
    def name(self) -> str:
        """How a sentence names it, in the reader's language."""
        return option_name(self.key).replace("_", " ")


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
        return pgettext("option value", "on") if value else pgettext("option value", "off")
    if isinstance(value, int):
        return current_language().number(value)
    values = value if isinstance(value, list) else [value]
    text = value_name(value) if isinstance(value, str) and value else separated(map(typed_form, values))
    return escaped(clipped(text, LONGEST_SHOWN)) or pgettext("empty list", "none")


def setting(name: str, value: JsonValue) -> str:
    # Translators: an option and its value, as in “points 7”.
    return tr("{option} {value}", option=name, value=shown(value))


def changed_options(
    model: type[Options], values: Mapping[str, JsonValue], ruleset: Mapping[str, JsonValue] | None = None
) -> str:
    """Lists the values that differ from their defaults, or from those of a rule set."""
    usual = {option.key: option.default for option in options_of(model)} | dict(ruleset or {})
    changed = (option for option in options_of(model) if values.get(option.key, usual[option.key]) != usual[option.key])
    return separated((setting(option.name, values[option.key]) for option in changed), ";")


def listing(options: Sequence[Option], values: Mapping[str, JsonValue]) -> str:
    return "\n".join(
        f"**{option.shown_label}** · {shown(values[option.key])}\n-# {tr(option.description)}" for option in options
    )


def pages(options: Sequence[Option]) -> list[list[Option]]:
    """As many as fit one form, for each form. The switches share one field."""
    groups = [[option] for option in options if not option.is_switch]
    if switches := [option for option in options if option.is_switch]:
        groups.insert(min(len(groups), MOST_IN_A_FORM - 1), switches)
    return [
        [option for group in groups[first : first + MOST_IN_A_FORM] for option in group]
        for first in range(0, len(groups), MOST_IN_A_FORM)
    ]


def form_buttons(forms: Sequence[Sequence[Option]], label: str, control: str, subject: object) -> list[Button]:
    """One for each of the `pages`, whose number ends its id."""
    return [
        Button(
            tr("Change {option}…", option=page[0].name) if number else label,
            control_id(control, subject, number),
            "primary",
        )
        for number, page in enumerate(forms)
    ]


def form_fields(options: Sequence[Option], values: Mapping[str, JsonValue]) -> list[Field]:
    fields = [_field(option, values[option.key]) for option in options if not option.is_switch]
    switches = [
        Choice(option.shown_label, option.key, tr(option.description), chosen=bool(values[option.key]))
        for option in options
        if option.is_switch
    ]
    return [*fields, Ticks(SWITCHES, tr("Switches"), switches)] if switches else fields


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
                left_out = tr("{text} was left out.", text=excerpt(typed_form(value)))
                faults.append(escaped(f"⚠️ {left_out} {refusal}"))
        if len(faults) == len(left):
            return kept, "\n".join(faults)


def _field(option: Option, value: JsonValue) -> Field:
    key, label, description = option.key, option.shown_label, tr(option.description)
    if option.choices:
        choices = [
            Choice(value_name(each) if isinstance(each, str) else str(each), str(each), chosen=each == value)
            for each in option.choices
        ]
        return ChoiceField(key, label, choices, description)
    typed = typed_form(value)
    if isinstance(value, list):
        return TextField(key, label, description, typed, longest=LONGEST_LIST, required=False, paragraph=True)
    if option.bounds:
        label = tr("{option} ({low} to {high})", option=label, low=option.bounds[0], high=option.bounds[1])
    return TextField(key, label, description, typed)
