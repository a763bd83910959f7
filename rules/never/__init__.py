"""I Never: own up to something that you have never done, and score for everyone who has."""

from rules.never.game import Never, NeverV1

GAME = Never
EARLIER_VERSIONS = (NeverV1,)
