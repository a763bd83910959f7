"""Picking a move on a grid by tapping: a few questions with only legal answers, then a preview to confirm.

A game lists the route to each legal move. The draft is the answers given so far, so Back just drops the last one.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, NamedTuple, TypeAlias

from bot.ui.scene import Draft, Press, Scene
from bot.ui.screen import MOST_IN_A_MENU, Beside, Button, Choice, Menu, Part, Parts, Row, Style, rows
from bot.ui.text import lines
from rules.core.game import MoveT, ViewT
from rules.core.grid import Area, Cell, Direction, letter
from rules.core.i18n import tr
from rules.core.words import listed

PICK = "pick"
MOST_BUTTONS = 9
"""More would push the picture off a phone's screen, so they go in a menu."""
MOST_ACROSS = 4
"""A fifth button would wrap on a phone, and a fifth row would push the picture off it."""
AREAS_ACROSS = 3
"""Their labels are wider than those of cells."""
ARROWS = dict(zip(Direction, ("⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"), strict=True))


class Answer(NamedTuple):
    """This is one answer to a question of the picker. A move is picked by a few answers in a row."""

    question: str
    label: str
    value: str
    """One word, unlike that of any other answer on the same screen."""
    emoji: str | None = None
    description: str | None = None
    """Answers that have one go in a menu."""
    style: Style = "primary"
    place: tuple[int, int] | None = None
    """Its column and row, counted from the bottom, where the buttons are laid out as the board is."""
    area: Area | None = None
    """The part of the board that it stands for."""


Route: TypeAlias = tuple[Answer, ...]


def board_routes(question: str, styles: Mapping[Cell, Style]) -> dict[Cell, Route]:
    """Lays these cells out as buttons, as they lie on the board. If they lie far apart, an area is picked first."""
    if not styles:
        return {}
    whole = Area.around(styles)
    if max(whole.width, whole.height) <= MOST_ACROSS:
        return {cell: (Answer(question, str(cell), str(cell), style=styles[cell], place=cell),) for cell in styles}
    columns, rows = (_areas_along(side) for side in (whole.width, whole.height))
    by_place: dict[tuple[int, int], dict[Cell, Style]] = {}
    for cell, style in styles.items():
        east, north = cell.column - whole.first.column, cell.row - whole.first.row
        by_place.setdefault((east * columns // whole.width, north * rows // whole.height), {})[cell] = style
    routes: dict[Cell, Route] = {}
    for place, inside in by_place.items():
        area, shared = Area.around(inside), set(inside.values())
        style = "success" if "success" in shared else shared.pop() if len(shared) == 1 else "primary"
        answer = Answer(question, str(area), str(area), style=style, place=place, area=area)
        routes |= {cell: (answer, *route) for cell, route in board_routes(question, inside).items()}
    return routes


def _areas_along(side: int) -> int:
    """A very long side gets one more area, so that three answers still reach any cell."""
    return MOST_ACROSS if side > AREAS_ACROSS**2 * MOST_ACROSS else min(AREAS_ACROSS, ceil(side / MOST_ACROSS))


def compass_answer(question: str, start: Cell, direction: Direction) -> Answer:
    return Answer(question, ARROWS[direction], str(direction), place=direction.value, area=Area(start, start))


def told_outlines(areas: Sequence[Area]) -> str:
    """Returns the sentence that starts the alt text of a picture with these outlines."""
    return tr("Outlined: {areas}.", areas=listed(areas)) + " " if areas else ""


def cell_routes(question: str, cells: Iterable[Cell], emoji: Mapping[Cell, str] | None = None) -> dict[Cell, Route]:
    """One question where a menu can hold the cells, and otherwise the column and then the row."""
    every, emoji = sorted(cells), emoji or {}
    if len(every) <= MOST_IN_A_MENU:
        return {cell: (Answer(question, str(cell), str(cell), emoji.get(cell)),) for cell in every}
    # Translators: {question} is a whole sentence, such as “Move which piece?”
    first = tr("{question} First, its column.", question=question)
    second = {cell.column: tr("Which cell in column {column}?", column=letter(cell.column)) for cell in every}
    return {
        cell: (
            Answer(first, letter(cell.column), letter(cell.column), style="secondary"),
            Answer(second[cell.column], str(cell), str(cell), emoji.get(cell)),
        )
        for cell in every
    }


@dataclass(frozen=True, slots=True)
class Picker(Generic[ViewT, MoveT]):
    """This knows which answers a player has given so far, and draws the next question or the confirmation."""

    scene: Scene[ViewT]
    given: Sequence[str]
    offered: Sequence[Answer] = ()
    move: MoveT | None = None
    """Once a route has been followed to its end."""
    extras: Sequence[str] = ()
    """What has been picked since, from the preview's `extras_menu`."""

    @classmethod
    def following(cls, scene: Scene[ViewT], routes: Sequence[tuple[Route, MoveT]]) -> "Picker[ViewT, MoveT]":
        """A question with one answer is not asked. An answer that has ceased to be legal is asked for again."""
        words, given = scene.draft.split(), list[str]()
        while routes[0][0]:
            offered = {route[0].value: route[0] for route, _ in routes}
            if len(offered) > 1:
                if not words or words[0] not in offered:
                    return cls(scene, given, list(offered.values()))
                given.append(words.pop(0))
            answer = given[-1] if len(offered) > 1 else routes[0][0][0].value
            routes = [(route[1:], move) for route, move in routes if route[0].value == answer]
        return cls(scene, given, move=routes[0][1], extras=words)

    @property
    def areas(self) -> list[Area]:
        """The parts of the board that the buttons stand for, to be outlined in the picture."""
        cells = [answer.place for answer in self.offered if isinstance(answer.place, Cell)]
        return [Area.around(cells)] if cells else sorted({answer.area for answer in self.offered if answer.area})

    def questions(self, note: str = "") -> Parts:
        """Where the buttons are laid out as the board is, a `note` goes under the question if a phone has room."""
        if placed := {answer.place: answer for answer in self.offered if answer.place}:
            others = [*self._back(), *(self._button(answer) for answer in self.offered if not answer.place)]
            buttons = [*self._laid_out(placed), *rows(others[1:])]
            is_full = others and len(buttons) >= MOST_ACROSS
            heading = lines(f"**{next(iter(placed.values())).question}**", "" if is_full else note)
            return [Beside(heading, others[0]) if others else heading, *buttons]
        by_question: dict[str, list[Answer]] = {}
        for answer in self.offered:
            by_question.setdefault(answer.question, []).append(answer)
        asked = [part for question, answers in by_question.items() for part in self._ask(question, answers)]
        return [*asked, Row(self._back())]

    def extras_menu(self, placeholder: str, choices: Sequence[Choice]) -> Menu:
        return self.scene.menu(placeholder, PICK, choices, " ".join(self.given), fewest=0, most=len(choices))

    def confirming(self, move: MoveT) -> Row:
        return Row([self.scene.move_button(tr("Confirm"), move, "success"), *self._back()])

    def _ask(self, question: str, answers: Sequence[Answer]) -> list[Part]:
        heading = f"**{question}**"
        if len(answers) > MOST_BUTTONS or answers[0].description:
            choices = [Choice(answer.label, answer.value, answer.description, answer.emoji) for answer in answers]
            return [heading, self.scene.menu(tr("Choose…"), PICK, choices, " ".join(self.given))]
        return [heading, *rows(map(self._button, answers), across=2 if len(answers) == 4 else 3)]

    def _laid_out(self, placed: Mapping[tuple[int, int], Answer]) -> list[Row]:
        """A button that is switched off fills each gap, so that the rest keep their places."""
        columns, rows = (range(min(used), max(used) + 1) for used in zip(*placed, strict=True))
        gap = self.scene.button("·", PICK, " ".join(self.given), disabled=True)
        return [
            Row([self._button(placed[column, row]) if (column, row) in placed else gap for column in columns])
            for row in reversed(rows)
        ]

    def _button(self, answer: Answer) -> Button:
        return self.scene.button(answer.label, PICK, " ".join([*self.given, answer.value]), answer.style, answer.emoji)

    def _back(self) -> list[Button]:
        return [self.scene.button(tr("Back"), PICK, " ".join(self.given[:-1]))] if self.given else []


def picked(scene: Scene[ViewT], press: Press) -> Draft:
    """What any of a picker's controls does."""
    scene.check_my_move()
    return Draft(" ".join([*press.argument.split(), *press.values]))
