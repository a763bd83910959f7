"""Games with fixed dice. Ann has seat 1 and Bob seat 2, and both have pools of 8 unless their sheets say otherwise."""

from tests.rules import playing

BIDS = ("Ann: bid 2", "Bob: bid 2")
"""With the default dice, these leave each with 2 points, 2 fights and no bonus dice, and Ann to move."""


def dice(successes, of=8):
    return ["2"] * (of - successes) + ["7"] * successes


def table(ann=(), bob=(), opening=(2, 2), Ann=None, Bob=None, **options):  # noqa: N803
    """`ann` and `bob` are the dice after the Opening; later dice all fail. An opening is its successes, or its dice."""
    first = [dice(each) if isinstance(each, int) else each for each in opening]
    draws = {f"dice:{seat}": [*first[seat - 1], *later, *["2"] * 60] for seat, later in enumerate((ann, bob), 1)}
    return {"draws": draws, "sheets": {"Ann": Ann or {}, "Bob": Bob or {}}, **options}


class Played(playing.Played):
    def __init__(self, *moves, **setting):
        super().__init__("exalted", *moves, **table(**setting))

    def both(self, field):
        return tuple(getattr(player, field) for player in self.view().position.players.values())

    @property
    def stage(self):
        return self.view().position.stage.value

    @property
    def rolled(self):
        """How many dice each rolled in the last roll."""
        last = [event for event in self.events if hasattr(event, "rolls")][-1]
        return tuple(len(roll.faces) for roll in last.rolls.values())

    @property
    def told(self):
        return "\n".join(event.tell(self.names) for event in self.events)

    def offered(self, name):
        return [str(move) for move in self.view(name).choices()]


def refusal(*moves, **setting):
    return playing.refusal("exalted", *moves, **table(**setting))


def fight(ann="spend 0", bob="spend 0", attacker="Ann"):
    return f"{attacker}: attack", f"Ann: {ann}", f"Bob: {bob}"
