import pytest

import rules.elementism.coach
import rules.elementism.computer
import rules.kodo.computer
import rules.life.coach
import rules.life.computer
import rules.othello.coach
import rules.othello.computer
import rules.poker.coach
import rules.poker.computer
import rules.psywar.coach
import rules.psywar.computer

LITTLE_EFFORT = [
    (rules.elementism.coach, "GUESSES", 60),
    (rules.elementism.computer, "EFFORT", 60),
    (rules.kodo.computer, "EFFORT", 1500),
    (rules.life.coach, "EFFORT", 300),
    (rules.life.computer, "EFFORT", 400),
    (rules.othello.coach, "WIDTHS", (1,)),
    (rules.othello.computer, "HARD_ROUNDS", ((2, (1,)),)),
    (rules.poker.coach, "WORK", 44),
    (rules.poker.computer, "WORK", 100),
    (rules.psywar.coach, "CAREFUL_PLANS", 12),
    (rules.psywar.coach, "ROUNDS_IMAGINED", 40),
    (rules.psywar.computer, "HARD_EFFORT", 600),
]


@pytest.fixture
def little_effort(monkeypatch):
    """Computers and coaches stop searching sooner. It suits a test of what is legal or repeats, and not of strength."""
    for module, name, effort in LITTLE_EFFORT:
        monkeypatch.setattr(module, name, effort)
