"""What must hold for every game, checked over seeded random play. `huzzah check-game` and our own tests both run it."""

from bot.contract.checking import CHECKS, Failure, check_game, hosted_screens, run_check
from bot.contract.sample import Setup, usual_setups

__all__ = ["CHECKS", "Failure", "Setup", "check_game", "hosted_screens", "run_check", "usual_setups"]
