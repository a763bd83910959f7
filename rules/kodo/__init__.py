"""Kodo: score by slipping keywords into conversation, without repeating a run of them."""

from rules.kodo.game import Kodo
from rules.kodo.version1 import KodoV1

GAME = Kodo
EARLIER_VERSIONS = (KodoV1,)
