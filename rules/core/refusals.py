"""Why a move did not count. Each message is plain text for a player, and says what would have been legal."""


class Refusal(Exception):
    """This is the base of every refusal of a player's request. Nothing has changed, and the message says why."""


class Unreadable(Refusal):
    """The text is not a move of this game."""

    may_hold_a_name = False
    """Whether it might be one, if some of its words were a player's nickname."""


class NearMiss(Unreadable):
    """The text seems to be meant as a move, so it deserves an answer even where ordinary chat gets none."""


class Ambiguous(NearMiss):
    """The text could mean more than one thing."""


class Illegal(Refusal):
    """The move is understood, but the rules do not allow it now."""


class Ignored(Refusal):
    """What was said does not count, and is no fault in a record either."""
