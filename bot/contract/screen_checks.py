"""The contract of a game's screens, its lesson and its command."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.contract.limits import controls_of, form_faults, screen_faults
from bot.contract.sample import Breach, Sample, require
from bot.host.table import Table
from bot.ui import frames
from bot.ui.guide import PAGES, guide_screen
from bot.ui.scene import PLAY, Draft, Press, Scene
from bot.ui.screen import Button, Form, Menu, Picture, Screen
from bot.ui.screens import AnyScreens
from bot.ui.text import length
from data.tables import SeatRow, TableRow
from rules.core.game import View
from rules.core.names import Names, Seat
from rules.core.refusals import Refusal
from rules.core.rulesets import ruleset_names

MOVES_PLAYED = 300
OPENING, STRIDE = 12, 7
"""Each move of the opening is drawn, and then one in every stride."""
MOST_PRESSES = 6
LONGEST_DESCRIPTION = 100
LONGEST_NAME = 32
LARGEST_ID = 2**63 - 1


def screens_fit(screens: AnyScreens, sample: Sample) -> None:
    """The players have the longest names that Discord allows."""
    seats = [SeatRow(seat, f"Player {seat} ".ljust(LONGEST_NAME, "x")) for seat in range(1, sample.seats + 1)]
    row = TableRow(LARGEST_ID, sample.rules.key, LARGEST_ID, LARGEST_ID, sample.seed, creator_id=1)
    row.options, row.rules_version = sample.options.model_dump_json(), sample.rules.version
    table = Table(row, seats)
    _require_fit("The lobby", screen_faults(frames.board(screens, table)))
    row.status, row.named, table.played = "running", sample.seats, sample.match
    for game in sample.positions(MOVES_PLAYED):
        if len(sample.entries) > OPENING and len(sample.entries) % STRIDE:
            continue
        _check_table(screens, table, [*game.movers()[:1], sample.rng.choice(game.seats)])
        for mover in game.movers()[:1]:
            _press_at_random(screens, table, mover, sample.rng)
    if not sample.game.outcome:
        sample.entries.append(sample.match.agree("end").entry)
    row.status, row.ended_at = "over", 1
    _check_table(screens, table, sample.game.seats)
    for part in frames.board(screens, table).parts:
        if isinstance(part, Picture):
            require(part.draw(), "The board's picture is empty.")


def _check_table(screens: AnyScreens, table: Table, seats: Iterable[Seat]) -> None:
    _require_fit("The board", screen_faults(frames.board(screens, table)))
    for screen in frames.announcements(screens, table, len(table.match.steps) - 1):
        _require_fit("An announcement", screen_faults(screen))
    for seat in seats:
        _require_fit(f"Seat {seat}'s screen", screen_faults(frames.private(screens, table, seat, None)))
        _require_fit(f"Seat {seat}'s details", screen_faults(Screen(frames.details(screens, table, seat))))


def _press_at_random(screens: AnyScreens, table: Table, seat: Seat, rng: Random) -> None:
    """Follows one way through the screens of a move that takes several presses."""
    stored, path = table.seats[seat - 1], list[str]()
    scene: Scene[View] = Scene.of(table, seat)
    while len(path) < MOST_PRESSES and (presses := _presses(Screen(screens.private(scene)), rng)):
        press = rng.choice(presses)
        path.append(f"{press.action}:{press.value}")
        with suppress(Refusal):
            match screens.pressed(scene, press):
                case Form() as form:
                    _require_fit(f"The form that seat {seat} opens by {path}", form_faults(form))
                case Draft(text):
                    scene, stored.draft, stored.draft_decision = replace(scene, draft=text), text, scene.decision
                    screen = frames.private(screens, table, seat, None)
                    _require_fit(f"After pressing {path}, seat {seat}'s screen", screen_faults(screen))
    stored.draft = ""


def _presses(screen: Screen, rng: Random) -> list[Press]:
    presses = []
    for control in controls_of(screen):
        if isinstance(control, Menu) or (isinstance(control, Button) and not control.disabled):
            match control.id.split(":", 4):
                case ["game", _, _, action, argument] if action != PLAY:
                    picked = rng.sample(control.choices, control.fewest or 1) if isinstance(control, Menu) else []
                    presses.append(Press(action, argument, [choice.value for choice in picked]))
    return presses


def guide_fits(screens: AnyScreens) -> None:
    rules = screens.rules
    described = {f"The option {key}": field.description for key, field in rules.options_model.model_fields.items()}
    for name, text in {"The title": rules.title, "The blurb": screens.blurb, **described}.items():
        require(text and length(text) <= LONGEST_DESCRIPTION, f"{name} needs a text of 1 to 100 characters.")
    for name, values in rules.rulesets.items():
        try:
            rules.options_model.read(values)
        except Refusal as refusal:
            raise Breach(f"The rule set {name} cannot be played. {refusal}") from None
    for page in (*PAGES, *ruleset_names(rules)[1:]):
        screen = guide_screen(screens, page, can_start=True, offers=ruleset_names(rules))
        _require_fit(f"The guide's page {page!r}", screen_faults(screen))


def lesson_is_true(screens: AnyScreens) -> None:
    if not (lesson := screens.lesson):
        return
    names = Names.numbered(lesson.seats)
    for index, step in enumerate(lesson.steps):
        for move in (*step.answers, *step.mistakes):
            try:
                is_solved = bool(lesson.attempt(screens.rules, index, move, names).solved)
            except Refusal as refusal:
                raise Breach(f"Step {index + 1} cannot be played with {move!r}. {refusal}") from None
            require(is_solved == (move in step.answers), f"Step {index + 1} misjudges {move!r}. Check its replies.")


def _require_fit(subject: str, faults: Iterable[str]) -> None:
    for fault in faults:
        raise Breach(f"{subject} {fault}.")
