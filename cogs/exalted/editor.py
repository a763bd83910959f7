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
from cogs.exalted import terms
from cogs.exalted.wording import COLOUR, EMOJI, SPECIALTIES, field_name, preset_choices, sheet_in_full
from rules.core.i18n import N_, tr
from rules.exalted.charms import Charm
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet

SHEETS = Documents("exalted-sheet", Sheet)
OWN = "own"
"""The key of a user's one sheet."""

OPEN_FORM, SUBMIT_FORM, COPY_PRESET, FORGET = "exalted-form", "exalted-submit", "exalted-preset", "exalted-forget"
SHOW, REPLACE, DELETE = "exalted-sheet", "exalted-replace", "exalted-delete"

PAGES = {
    N_("Skills"): ("intelligence", "go", "manipulation", "socialize"),
    N_("Power"): ("willpower", "essence", "motes"),
    N_("Specialties"): (*SPECIALTIES, "handicap"),
    N_("Charms"): ("charms",),
}


def editor(saved: Sheet | None, notice: str = "") -> Screen:
    sheet = saved or Sheet()
    state = (
        tr("Saved. You play with it, unless you choose another in the lobby.")
        if saved
        else tr("This is the default. Any change saves it.")
    )
    parts: Parts = [
        lines(f"### {EMOJI} {tr('Your Exalted Go sheet')}", sheet_in_full(sheet), small(tr(terms.SHEET))),
        *rows((Button(f"{tr(page)}…", control_id(OPEN_FORM, page), "primary") for page in PAGES), across=2),
        Menu(tr("Start again from a preset"), control_id(COPY_PRESET), preset_choices()),
        small(state),
        Row([Button(tr("Delete my sheet"), control_id(FORGET), "danger")]) if saved else None,
    ]
    return Screen(parts, COLOUR, notice)


def confirm_replacing(saved: Sheet, preset: str) -> Screen:
    question = tr("Replace your sheet with {preset}?", preset=tr(PRESETS[preset].title))
    return _confirmation(saved, question, Button(tr("Replace it"), control_id(REPLACE, preset), "danger"))


def confirm_deleting(saved: Sheet) -> Screen:
    return _confirmation(saved, tr("Delete your sheet?"), Button(tr("Delete it"), control_id(DELETE), "danger"))


def form(sheet: Sheet, page: str) -> Form:
    title = tr("Your sheet: {page}", page=tr(page))
    return Form(title, control_id(SUBMIT_FORM), [_field(sheet, key) for key in PAGES[page]])


def with_answers(sheet: Sheet, answers: Mapping[str, Sequence[str]]) -> tuple[Sheet, str]:
    """The sheet with every answer that fits, and what was wrong with the rest."""
    faults = []
    for key, answer in answers.items():
        try:
            value = answer if key == "charms" else "".join(answer).strip() or None
            sheet = Sheet.model_validate(sheet.model_dump() | {key: value})
        except ValidationError:
            low, high = _bounds(key)
            fault = N_("{field} must be a whole number from {low} to {high}, so it is unchanged.")
            faults.append(f"⚠️ {tr(fault, field=field_name(key), low=low, high=high)}")
    return sheet, lines(*faults)


def _bounds(key: str) -> tuple[int, int]:
    marks = Sheet.model_fields[key].metadata
    return (
        next(int(str(mark.ge)) for mark in marks if isinstance(mark, Ge)),
        next(int(str(mark.le)) for mark in marks if isinstance(mark, Le)),
    )


def _confirmation(saved: Sheet, question: str, button: Button) -> Screen:
    text = lines(f"### {question}", tr("You would lose this one for good:"), sheet_in_full(saved))
    return Screen([text, Row([button, Button(tr("Keep my sheet"), control_id(SHOW))])], COLOUR)


def _field(sheet: Sheet, key: str) -> Field:
    value, description = getattr(sheet, key), tr(Sheet.model_fields[key].description or "")
    if key == "charms":
        charms = [Choice(tr(charm.title), str(charm), tr(charm.text), chosen=charm in value) for charm in Charm]
        return ChoiceField(key, field_name(key), charms, description, fewest=0, most=len(charms))
    low, high = _bounds(key)
    if key == "motes":
        typed = "" if value is None else str(value)
        label = tr("Motes ({low} to {high})", low=low, high=high)
        return TextField(key, label, description, typed, longest=4, required=False)
    choices = [Choice(str(number), str(number), chosen=number == value) for number in range(low, high + 1)]
    return ChoiceField(key, field_name(key), choices, description)
