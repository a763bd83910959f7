"""What the commentator says of a roll. `{hero}` is the player who came off better, and `{other}` their opponent."""

from enum import Enum

from rules.core.i18n import N_, tr


class Moment(Enum):
    """This is a kind of result, with the lines that the commentator may say of it."""

    EVEN_OPENING = (
        N_("Corners first, then the sides: an opening straight from the textbooks."),
        N_("Both stake out their ground, and neither gives an inch."),
        N_("The frameworks mirror each other. This will be settled by fighting."),
    )
    BETTER_OPENING = (
        N_("{hero} takes the last big point, and the board tilts."),
        # Translators: a moyo is a loose framework of territory. {hero} came off better than {other}.
        N_("{hero} sketches a wide moyo while {other} is still tending a corner."),
        N_("Every stone of {hero}'s is working. {other} looks a little cramped."),
    )
    OVERREACH = (
        N_("{other} has stretched too far, and {hero} can already see the invasion point."),
        N_("A grand framework from {other}, but it is full of holes."),
        N_("{other} wanted the whole side and left the door open."),
    )
    BOTH_OVERREACH = (
        N_("Both reach for the sky, and neither has a base."),
        N_("Thin shapes everywhere. The onlookers draw their chairs closer."),
    )
    BOTCH = (
        # Translators: a joseki is a standard sequence of moves.
        N_("{other} forgets the joseki halfway through. Somebody in the gallery winces."),
        # Translators: the empty triangle is a famously bad shape in Go.
        N_("{other} opens with an empty triangle. The old masters look away."),
    )
    KILL = (
        # Translators: a dragon is a large group of stones.
        N_("{hero} strikes at the vital point, and a whole dragon dies."),
        # Translators: a ladder is a zigzag chase in Go (shichō).
        N_("The ladder works. {other} read it one stone short."),
        # Translators: a snapback is a sacrifice that captures at once (uttegaeshi).
        N_("A snapback! {hero} lifts a fistful of stones from the board."),
    )
    CAPTURE = (
        N_("{hero} wins the capturing race by a single liberty."),
        N_("{hero} cuts, and {other} can save only one side."),
        N_("A quiet net from {hero}, and the cutting stones are caught."),
        N_("{hero} finds the last ko threat, and {other} has no answer."),
    )
    REPULSE = (
        N_("{hero} makes two eyes with a move to spare."),
        N_("{hero} connects calmly, and the invading stones drift without a base."),
        N_("An overplay from {other}, and {hero} punishes it."),
    )
    ROUT = (
        N_("The hunter is hunted: {hero} swallows the whole invasion."),
        N_("{other} runs into a wall of {hero}'s thickness, and nothing comes back."),
    )
    SEKI = (
        # Translators: seki is a standoff, and a liberty is a free point beside a group.
        N_("Seki. Neither dares to fill the last liberty."),
        N_("A corner for a side: an even trade."),
        N_("The ko goes back and forth, and ends where it began."),
    )
    KO = (N_("{hero} always has one more ko threat, so the fight is a tie."),)
    DIVINE_MOVE = (
        N_("{hero} plays the move of a lifetime, and the room falls silent."),
        N_("One stone from {hero}, and every group on the board means something new."),
    )
    STUNG = (
        N_("{hero} murmurs a word, and {other} loses the thread of a long reading."),
        N_("{hero} smiles behind a fan. {other} counts the same corner three times."),
    )
    BACKFIRED = (
        N_("{hero} only sips some tea, and it is {other} who blushes."),
        N_("{hero} has a reply ready, and {other} wishes that nothing had been said."),
    )
    UNMOVED = (N_("The remark hangs in the air, and both go on staring at the stones."), N_("Not an eyebrow moves."))
    BROKEN = (
        N_("The board rings under {hero}'s stone. {other} bows and has nothing more to play."),
        # Translators: this is how a Go player resigns.
        N_("{other} looks for a long time, then sets two stones on the edge of the board."),
    )
    STEADFAST = (
        N_("The bowls rattle, but {hero} answers with a steady hand."),
        N_("{hero} waits for the echo to fade, and plays on."),
    )
    LAST_POINT = (
        # Translators: sente is the initiative.
        N_("{hero} keeps sente all the way round the edge."),
        # Translators: a monkey jump is a long slide along the edge (saru-suberi).
        N_("A monkey jump from {hero} eats into the last open side."),
        N_("{hero} has counted to the half point, and takes the final ko."),
    )
    LEVEL_ENDGAME = (
        N_("Point for point, down to the last dame."),
        N_("A flawless endgame on both sides changes nothing."),
    )

    def line(self, pick: int, hero: str, other: str) -> str:
        lines: tuple[str, ...] = self.value
        return tr(lines[pick % len(lines)], hero=hero, other=other)
