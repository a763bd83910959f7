"""Picking a move on a grid by tapping: a few questions with only legal answers, the last of which makes the move.

A game lists the route to each legal move. The draft is the answers given so far, so Back just drops the last one.
A route ends in a preview to confirm, unless it is marked with `playing`.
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
"""Their labels are wider than those of cells, so a fourth shortens them."""
MOST_ON_A_SCREEN = MOST_ACROSS**2
ARROWS = dict(zip(Direction, ("⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"), strict=True))
THIN_ARROWS = dict(zip(Direction, "↑↗→↘↓↙←↖", strict=True))
"""For labels that hold more than one arrow."""
_FIRST_SHOWN: tuple[Style, ...] = ("danger", "success", "primary", "secondary")
"""An area takes the first of these that any of its cells has."""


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
    """The part of the board that is outlined while it is offered."""
    move: object = None
    """What its button plays, with no preview."""


Route: TypeAlias = tuple[Answer, ...]


def board_routes(question: str, styles: Mapping[Cell, Style], *, in_two: bool = False) -> dict[Cell, Route]:
    """Lays these cells out as buttons, as they lie on the board. If they lie far apart, an area is picked first.

    Three answers reach any cell of 48 by 48. With `in_two`, the buttons are packed so that two reach any cell of
    16 by 16, and leave at most 2 by 2 cells of 20 by 20 for the third.
    """
    if not styles:
        return {}
    return _routes(question, styles, (MOST_ACROSS, 1) if in_two else (AREAS_ACROSS, MOST_ACROSS))


def _routes(question: str, styles: Mapping[Cell, Style], packing: tuple[int, int], depth: int = 0) -> dict[Cell, Route]:
    """`packing` is how many areas may lie across the first screen, and how wide those of later screens may be."""
    used = [sorted(set(along)) for along in zip(*styles, strict=True)]
    if max(map(len, used)) <= MOST_ACROSS:
        return {cell: (answer,) for cell, answer in _cell_answers(question, styles, used).items()}
    most, span = (MOST_ACROSS, packing[1]) if depth else (packing[0], MOST_ACROSS)
    columns, rows = (_places(along, most, span) for along in used)
    by_place: dict[tuple[int, int], dict[Cell, Style]] = {}
    for cell, style in styles.items():
        by_place.setdefault((columns[cell.column], rows[cell.row]), {})[cell] = style
    is_narrow = max(columns.values()) >= AREAS_ACROSS
    routes: dict[Cell, Route] = {}
    for place, inside in by_place.items():
        area, shared = Area.around(inside), set(inside.values())
        style = min(shared, key=_FIRST_SHOWN.index)
        answer = Answer(question, str(area), str(area), style=style, place=place, area=area)
        if len(inside) == 1:
            routes[area.first] = (answer,)
            continue
        answer = answer._replace(label=f"{area.first}…") if is_narrow else answer
        routes |= {cell: (answer, *route) for cell, route in _routes(question, inside, packing, depth + 1).items()}
    return routes


def _cell_answers(question: str, styles: Mapping[Cell, Style], used: Sequence[Sequence[int]]) -> dict[Cell, Answer]:
    """For cells that fit on one screen, in the columns and the rows that are `used`."""
    whole, (columns, rows) = Area.around(styles), (_places(along, MOST_ACROSS, 1) for along in used)
    return {
        cell: Answer(question, name, name, style=style, place=(columns[cell.column], rows[cell.row]), area=whole)
        for (cell, style), name in zip(styles.items(), map(str, styles), strict=True)
    }


def _places(used: Sequence[int], most: int, span: int) -> dict[int, int]:
    """Shares a board's columns, or its rows, among at most `most` buttons, which hold `span` each if they can.

    Those that are not `used` are left out where that helps.
    """
    every = range(used[0], used[-1] + 1)
    kept = used if len(used) <= most * span and len(every) > MOST_ACROSS else every
    buttons = min(most, ceil(len(kept) / span))
    return {line: index * buttons // len(kept) for index, line in enumerate(kept)}


def in_rows(answers: Iterable[Answer]) -> list[Answer]:
    """Places answers that cannot lie as the board does in rows, from the top."""
    return [answer._replace(place=(at % MOST_ACROSS, -(at // MOST_ACROSS))) for at, answer in enumerate(answers)]


def playing(route: Route, move: object) -> Route:
    """Has the route's last answer make the move. A first tap still gets a preview, since it may be a slip."""
    return (*route[:-1], route[-1]._replace(move=move))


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
        return sorted({answer.area for answer in self.offered if answer.area})

    def questions(self, note: str = "") -> Parts:
        """Where the buttons are laid out as the board is, a `note` goes under the question if a phone has room."""
        if placed := {answer.place: answer for answer in self.offered if answer.place}:
            others = [*self._back(), *(self._button(answer) for answer in self.offered if not answer.place)]
            beside, below = (others, []) if len(others) == 1 else ([], others)
            buttons = [*self._laid_out(placed), *rows(below)]
            is_full = others and len(buttons) >= MOST_ACROSS
            heading = lines(f"**{next(iter(placed.values())).question}**", "" if is_full else note)
            return [Beside(heading, *beside) if beside else heading, *buttons]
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
        is_compass = any(answer.label in ARROWS.values() for answer in placed.values())
        corners = [(-1, -1), (1, 1)] if is_compass else []
        columns, rows = (range(min(used), max(used) + 1) for used in zip(*placed, *corners, strict=True))
        gap = self.scene.button("·", PICK, " ".join(self.given), disabled=True)
        return [
            Row([self._button(placed[column, row]) if (column, row) in placed else gap for column in columns])
            for row in reversed(rows)
        ]

    def _button(self, answer: Answer) -> Button:
        if answer.move and self.given:
            return self.scene.move_button(answer.label, answer.move, answer.style, answer.emoji)
        return self.scene.button(answer.label, PICK, " ".join([*self.given, answer.value]), answer.style, answer.emoji)

    def _back(self) -> list[Button]:
        return [self.scene.button(tr("Back"), PICK, " ".join(self.given[:-1]))] if self.given else []


def picked(scene: Scene[ViewT], press: Press) -> Draft:
    """What any of a picker's controls does."""
    scene.check_my_move()
    return Draft(" ".join([*press.argument.split(), *press.values]))
