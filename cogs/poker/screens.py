"""The board, each turn's account, and a player's hand."""

from collections.abc import Sequence
from functools import partial

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Divider, Parts, Picture
from bot.ui.screens import Screens
from bot.ui.text import lines, small
from cogs.poker import choosing, fighting, picture, wording
from cogs.poker.guide import GUIDE
from cogs.poker.lesson import LESSON
from rules.core.duel import SEATS, opponent
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.poker.battlefield import TURNS
from rules.poker.cards import spread
from rules.poker.game import Poker
from rules.poker.moves import read_move
from rules.poker.view import Account, ManaSettled, Phase, PokerView

STAGES = {
    Phase.BET: N_("**Turn {turn} of {turns}** · betting"),
    Phase.TIE: N_("**Turn {turn} of {turns}** · a tie to settle"),
    Phase.CAST: N_("**Turn {turn} of {turns}** · casting"),
    Phase.ATTACK: N_("**Turn {turn} of {turns}** · attacking"),
    Phase.BLOCK: N_("**Turn {turn} of {turns}** · blocking"),
    Phase.OVER: N_("**Turn {turn} of {turns}** · the end"),
}


class PokerScreens(Screens[PokerView]):
    """This draws Battle Poker's board, hands and accounts, and handles the menus of a fight."""

    rules = Poker
    emoji = "🃏"
    colour = 0x2E8B6B
    blurb = N_("Poker hands cast spells and summon creatures, which then fight for you.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 20, 3, "2"
    typed_example = "bet Kh"
    score_name = N_("Life")
    deals_hands = True
    private_label = N_("My hand")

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
            hand = wording.turn_so_far(view.showdown, names)
        else:
            held = N_("You hold **{cards}**.\nBest so far: **{hand}**.")
            hand = tr(held, cards=spread(view.cards), hand=view.hand) if view.cards else ""
        return [
            *last,
            *_table(scene),
            hand,
            Divider() if scene.seat in view.asked else None,
            *_controls(scene, scene.seat),
        ]

    def round_name(self, scene: Scene[PokerView]) -> str:
        return tr("Turn {turn}", turn=scene.view.turn) if scene.view.turn else tr("Setting up")

    def describe(self, scene: Scene[PokerView], move: str) -> str:
        read = read_move(move, scene.seat or 1, scene.view.field, Names.numbered(len(SEATS)))
        return wording.move_in_words(read, scene.names) if read else super().describe(scene, move)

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
            bets = tr(
                "{name} bet {cards} and {other} bet {other_cards}.",
                name=names[1],
                cards=spread(view.bets[1]),
                other=names[2],
                other_cards=spread(view.bets[2]),
            )
            return lines(asides, bets)
        if view.account:
            hands = tr(
                "Last turn, {name} had {hand} and {other} had {other_hand}.",
                name=names[1],
                hand=view.account.spells[1].hand,
                other=names[2],
                other_hand=view.account.spells[2].hand,
            )
            return lines(asides, hands)
        if view.options.shared_mana:
            return lines(
                asides, tr("Both players have {cards} as mana for the whole game.", cards=spread(view.mana[1]))
            )
        return lines(asides, scene.tell(*scene.recent(ManaSettled)))


def _table(scene: Scene[PokerView]) -> Parts:
    view = scene.view
    stage = tr(STAGES[view.phase], turn=view.turn, turns=TURNS) if view.turn else tr("**Choosing mana**")
    return [
        lines(stage, wording.players(view, scene.names)),
        Picture(partial(picture.draw, view), picture.describe(view), wording.text_table(view)),
        small(wording.legend(view)),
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
