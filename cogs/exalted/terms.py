"""What the game's terms mean, for the screens on which they appear."""

from cogs.exalted.drafts import ExaltedScene
from rules.core.duel import opponent
from rules.core.i18n import N_, tr
from rules.core.names import Seat
from rules.exalted.charms import AnyCharm
from rules.exalted.events import Opened
from rules.exalted.position import Position, Stage

SUCCESSES = N_("Successes: a 7, 8 or 9 is one, and a 10 is two.")
POOL = N_("Your pool is how many dice you roll.")
STONES = N_("Each handicap stone is an extra die in the Opening.")
FIGHTS = N_("An attack uses a fight.")
MOTES = N_("Motes and Willpower pay for Charms, which are special powers.")
SHEET = N_(
    "Pool is Intelligence + Go: the dice that you roll. Manipulation + Socialize is rolled in taunts. "
    "Essence and Willpower give motes, which pay for special powers called Charms."
)
_BY_WORDS_OF_A_CHARM = {
    "Essence": N_("Essence is your magic power: {essence}."),
    "your Go": N_("Go is your skill at the game: {go}."),
    "your pool": N_("Your pool is your usual dice: {pool}."),
    "bare pools": N_("A bare pool is your usual dice, with nothing added."),
    "rating": N_("Their Willpower rating is {rating}."),
    "no success": SUCCESSES,
    "initiative": N_("The initiative is the turn to move."),
    "Taunt": N_("The loser of a taunt rolls fewer dice in the next fight."),
}


def in_charm(charm: AnyCharm, position: Position, seat: Seat) -> str:
    """Explains the terms in a Charm's text, with this player's numbers."""
    sheet, theirs = position.players[seat].sheet, position.players[opponent(seat)].sheet
    numbers = {"essence": sheet.essence, "go": sheet.go, "pool": sheet.pool, "rating": theirs.willpower}
    texts = [text for words, text in _BY_WORDS_OF_A_CHARM.items() if words in charm.text]
    if position.stage is Stage.BID and "fights" in charm.text:  # Later, the players' lines explain them.
        texts.append(FIGHTS)
    return " ".join(tr(text, **numbers) for text in texts)


def in_standing(scene: ExaltedScene, *, with_effects: bool) -> str:
    """Explains the terms in the players' lines, and in the account of the last moves."""
    position = scene.view.position
    players, is_midgame = position.players.values(), position.stage.phase == "Midgame"
    rolls = [roll for event in scene.view.story if isinstance(event, Opened) for roll in event.rolls.values()]
    has_weight = with_effects and is_midgame and position.weight_holder
    is_shown = {
        STONES: position.stage.phase == "Opening" and any(each.sheet.handicap for each in players),
        N_("A botch is a roll with a 1 and no success."): any(roll.botched for roll in rolls),
        FIGHTS: is_midgame,
        N_("A bonus die adds to one roll."): is_midgame or any(each.bonus for each in players),
        N_("A penalty takes dice from the next fight."): is_midgame and any(each.penalty for each in players),
        N_("With Crushing Weight, a player can be attacked only after yielding."): has_weight,
        MOTES: any(map(scene.view.options.charms_of, position.players)),
    }
    return " ".join(tr(text) for text, shown in is_shown.items() if shown)
