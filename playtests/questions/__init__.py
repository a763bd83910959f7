"""The designers' questions. Each module holds its `EXPERIMENTS`, and an `answer` drawn from their results."""

from collections.abc import Iterator

from playtests.pages import Block, Part
from playtests.questions import elementism, exalted, first_move, kodo, life, poker, psywar
from playtests.results import Results

SECTIONS = (psywar, life, elementism, kodo, poker, exalted, first_move)


def blocks(results: Results) -> Iterator[Block]:
    for section in SECTIONS:
        yield from section.answer(results)


PART = Part("playtests", [one for section in SECTIONS for one in section.EXPERIMENTS], blocks)
