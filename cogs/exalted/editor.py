"""`/exalted sheet`: one's own character, saved at every change."""

from collections.abc import Mapping, Sequence

from annotated_types import Ge, Le
from pydantic import ValidationError

from bot.api import Documents
from bot.ui.screen import (
    Button,
    Choice,
    ChoiceField,
    Field,
    Form,
    Menu,
    Parts,
    Row,
    Screen,
    TextField,
    control_id,
    rows,
)
from bot.ui.text import lines, small
from cogs.exalted.wording import COLOUR, EMOJI, SPECIALTIES, preset_choices, sheet_in_full
from rules.exalted.charms import Charm
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet

SHEETS = Documents("exalted-sheet", Sheet)
OWN = "own"
"""The key of a user's one sheet."""

OPEN_FORM, SUBMIT_FORM, COPY_PRESET, FORGET = "exalted-form", "exalted-submit", "exalted-preset", "exalted-forget"
SHOW, REPLACE, DELETE = "exalted-sheet", "exalted-replace", "exalted-delete"

PAGES = {
    "Skills": ("intelligence", "go", "manipulation", "socialize"),
    "Power": ("willpower", "essence", "motes"),
    "Specialties": (*SPECIALTIES, "handicap"),
    "Charms": ("charms",),
}


def editor(saved: Sheet | None, notice: str = "") -> Screen:
    sheet = saved or Sheet()
    state = (
        "Saved. You play with it, unless you choose another in the lobby."
        if saved
        else "This is the default. Any change saves it."
    )
    parts: Parts = [
        lines(f"### {EMOJI} Your Exalted Go sheet", sheet_in_full(sheet)),
        *rows((Button(f"{page}…", control_id(OPEN_FORM, page), "primary") for page in PAGES), across=2),
        Menu("Start again from a preset", control_id(COPY_PRESET), preset_choices()),
        small(state),
        Row([Button("Delete my sheet", control_id(FORGET), "danger")]) if saved else None,
    ]
    return Screen(parts, COLOUR, notice)


def confirm_replacing(saved: Sheet, preset: str) -> Screen:
    question = f"Replace your sheet with {PRESETS[preset].title}?"
    return _confirmation(saved, question, Button("Replace it", control_id(REPLACE, preset), "danger"))


def confirm_deleting(saved: Sheet) -> Screen:
    return _confirmation(saved, "Delete your sheet?", Button("Delete it", control_id(DELETE), "danger"))


def form(sheet: Sheet, page: str) -> Form:
    return Form(f"Your sheet: {page}", control_id(SUBMIT_FORM), [_field(sheet, key) for key in PAGES[page]])


def with_answers(sheet: Sheet, answers: Mapping[str, Sequence[str]]) -> tuple[Sheet, str]:
    """The sheet with every answer that fits, and what was wrong with the rest."""
    faults = []
    for key, answer in answers.items():
        try:
            value = answer if key == "charms" else "".join(answer).strip() or None
            sheet = Sheet.model_validate(sheet.model_dump() | {key: value})
        except ValidationError:
            low, high = bounds(key)
            faults.append(f"⚠️ {key.title()} must be a whole number from {low} to {high}, so it is unchanged.")
    return sheet, lines(*faults)


def bounds(key: str) -> tuple[int, int]:
    marks = Sheet.model_fields[key].metadata
    return (
        next(int(str(mark.ge)) for mark in marks if isinstance(mark, Ge)),
        next(int(str(mark.le)) for mark in marks if isinstance(mark, Le)),
    )


def _confirmation(saved: Sheet, question: str, button: Button) -> Screen:
    text = lines(f"### {question}", "You would lose this one for good:", sheet_in_full(saved))
    return Screen([text, Row([button, Button("Keep my sheet", control_id(SHOW))])], COLOUR)


def _field(sheet: Sheet, key: str) -> Field:
    value, description = getattr(sheet, key), Sheet.model_fields[key].description
    if key == "charms":
        charms = [Choice(charm.title, str(charm), charm.text, chosen=charm in value) for charm in Charm]
        return ChoiceField(key, key.title(), charms, description, fewest=0, most=len(charms))
    low, high = bounds(key)
    if key == "motes":
        typed = "" if value is None else str(value)
        return TextField(key, f"Motes ({low} to {high})", description, typed, longest=4, required=False)
    choices = [Choice(str(number), str(number), chosen=number == value) for number in range(low, high + 1)]
    return ChoiceField(key, key.title(), choices, description)
