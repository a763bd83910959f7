"""The board, each turn's account, and a player's hand."""

from collections.abc import Sequence
from functools import partial

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Divider, Parts, Picture
from bot.ui.screens import Screens
from bot.ui.text import lines
from cogs.poker import choosing, fighting, picture, wording
from cogs.poker.guide import GUIDE
from rules.core.duel import opponent
from rules.core.names import Seat
from rules.core.words import listed
from rules.poker.battlefield import TURNS
from rules.poker.cards import spread
from rules.poker.game import Poker
from rules.poker.view import Account, ManaSettled, Phase, PokerView

STAGES = {
    Phase.BET: "betting",
    Phase.TIE: "a tie to settle",
    Phase.CAST: "casting",
    Phase.ATTACK: "attacking",
    Phase.BLOCK: "blocking",
    Phase.OVER: "the end",
}


class PokerScreens(Screens[PokerView]):
    rules = Poker
    emoji = "🃏"
    colour = 0x2E8B6B
    blurb = "Poker hands cast spells and summon creatures, which then fight for you."
    guide = GUIDE
    typed_example = "bet Kh"
    score_name = "Life"
    deals_hands = True
    private_label = "My hand"

    def board(self, scene: Scene[PokerView]) -> Parts:
        return _table(scene)

    def private(self, scene: Scene[PokerView]) -> Parts:
        view, names = scene.view, scene.names
        # A turn's account stays until the first bets of the next are shown.
        is_told = bool(view.showdown) if scene.is_over else not any(view.bets.values())
        last: Parts = [wording.full_account(view.account, names), Divider()] if view.account and is_told else []
        if scene.is_over or not scene.seat:
            return [*last, *_table(scene)]
        if view.showdown:
            hand = wording.turn_so_far(view.showdown, names, scene.seat)
        else:
            hand = f"You hold **{spread(view.cards)}**.\nBest so far: **{view.hand}**." if view.cards else ""
        return [
            *last,
            *_table(scene),
            hand,
            Divider() if scene.seat in view.asked else None,
            *_controls(scene, scene.seat),
        ]

    def round_name(self, scene: Scene[PokerView]) -> str:
        return f"Turn {scene.view.turn}" if scene.view.turn else "Setting up"

    def pressed(self, scene: Scene[PokerView], press: Press) -> Response:
        return fighting.pressed(scene, press)

    def suggestions(self, scene: Scene[PokerView]) -> Sequence[str]:
        if scene.view.phase is Phase.CAST:
            return [str(move) for move in choosing.distinct_results(scene.view, scene.view.to_cast[0])]
        return super().suggestions(scene)

    def announcement(self, scene: Scene[PokerView]) -> Parts:
        return [wording.full_account(event, scene.names) for event in scene.latest if isinstance(event, Account)]

    def news(self, scene: Scene[PokerView]) -> str:
        view, names = scene.view, scene.names
        asides = scene.tell(*(event for event in scene.latest if not isinstance(event, Account | ManaSettled)))
        if view.showdown:
            return lines(asides, wording.turn_so_far(view.showdown, names))
        if any(view.bets.values()):
            return lines(asides, f"{listed(f'{names[seat]} bet {spread(bets)}' for seat, bets in view.bets.items())}.")
        if view.account:
            hands = listed(f"{names[seat]} had {spell.hand}" for seat, spell in view.account.spells.items())
            return lines(asides, f"Last turn, {hands}.")
        if view.options.shared_mana:
            return lines(asides, f"Both players have {spread(view.mana[1])} as mana for the whole game.")
        return lines(asides, scene.tell(*scene.recent(ManaSettled)))


def _table(scene: Scene[PokerView]) -> Parts:
    view = scene.view
    stage = f"**Turn {view.turn} of {TURNS}** · {STAGES[view.phase]}" if view.turn else "**Choosing mana**"
    return [
        lines(stage, wording.players(view, scene.names)),
        Picture(partial(picture.draw, view), picture.describe(view), wording.text_table(view)),
    ]


def _controls(scene: Scene[PokerView], seat: Seat) -> Parts:
    view = scene.view
    if seat not in view.asked:
        return []
    match view.phase:
        case Phase.BET if view.hand:
            return choosing.bet(scene, seat, view.hand)
        case Phase.TIE if view.showdown:
            return choosing.tie(scene, view.showdown.spells[seat], view.showdown.spells[opponent(seat)])
        case Phase.CAST:
            return choosing.cast(scene, view.to_cast[0])
        case Phase.ATTACK:
            return fighting.attack(scene, seat)
        case Phase.BLOCK:
            return fighting.block(scene, seat)
    return choosing.mana(scene, seat)
