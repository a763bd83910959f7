"""What the commentator says of a roll. `{hero}` is the player who came off better, and `{other}` their opponent."""

from enum import Enum


class Moment(Enum):
    EVEN_OPENING = (
        "Corners first, then the sides: an opening straight from the textbooks.",
        "Both stake out their ground, and neither gives an inch.",
        "The frameworks mirror each other. This will be settled by fighting.",
    )
    BETTER_OPENING = (
        "{hero} takes the last big point, and the board tilts.",
        "{hero} sketches a wide moyo while {other} is still tending a corner.",
        "Every stone of {hero}'s is working. {other} looks a little cramped.",
    )
    OVERREACH = (
        "{other} has stretched too far, and {hero} can already see the invasion point.",
        "A grand framework from {other}, but it is full of holes.",
        "{other} wanted the whole side and left the door open.",
    )
    BOTH_OVERREACH = (
        "Both reach for the sky, and neither has a base.",
        "Thin shapes everywhere. The onlookers draw their chairs closer.",
    )
    BOTCH = (
        "{other} forgets the joseki halfway through. Somebody in the gallery winces.",
        "{other} opens with an empty triangle. The old masters look away.",
    )
    KILL = (
        "{hero} strikes at the vital point, and a whole dragon dies.",
        "The ladder works. {other} read it one stone short.",
        "A snapback! {hero} lifts a fistful of stones from the board.",
    )
    CAPTURE = (
        "{hero} wins the capturing race by a single liberty.",
        "{hero} cuts, and {other} can save only one side.",
        "A quiet net from {hero}, and the cutting stones are caught.",
        "{hero} finds the last ko threat, and {other} has no answer.",
    )
    REPULSE = (
        "{hero} makes two eyes with a move to spare.",
        "{hero} connects calmly, and the invading stones drift without a base.",
        "An overplay from {other}, and {hero} punishes it.",
    )
    ROUT = (
        "The hunter is hunted: {hero} swallows the whole invasion.",
        "{other} runs into a wall of {hero}'s thickness, and nothing comes back.",
    )
    SEKI = (
        "Seki. Neither dares to fill the last liberty.",
        "A corner for a side: an even trade.",
        "The ko goes back and forth, and ends where it began.",
    )
    DIVINE_MOVE = (
        "{hero} plays the move of a lifetime, and the room falls silent.",
        "One stone from {hero}, and every group on the board means something new.",
    )
    STUNG = (
        "{hero} murmurs a word, and {other} loses the thread of a long reading.",
        "{hero} smiles behind a fan. {other} counts the same corner three times.",
    )
    BACKFIRED = (
        "{hero} only sips some tea, and it is {other} who blushes.",
        "{hero} has a reply ready, and {other} wishes that nothing had been said.",
    )
    UNMOVED = ("The remark hangs in the air, and both go on staring at the stones.", "Not an eyebrow moves.")
    BROKEN = (
        "The board rings under {hero}'s stone. {other} bows and has nothing more to play.",
        "{other} looks for a long time, then sets two stones on the edge of the board.",
    )
    STEADFAST = (
        "The bowls rattle, but {hero} answers with a steady hand.",
        "{hero} waits for the echo to fade, and plays on.",
    )
    LAST_POINT = (
        "{hero} keeps sente all the way round the edge.",
        "A monkey jump from {hero} eats into the last open side.",
        "{hero} has counted to the half point, and takes the final ko.",
    )
    LEVEL_ENDGAME = ("Point for point, down to the last dame.", "A flawless endgame on both sides changes nothing.")

    def line(self, pick: int, hero: str, other: str) -> str:
        lines: tuple[str, ...] = self.value
        return lines[pick % len(lines)].format(hero=hero, other=other)
