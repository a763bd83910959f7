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
from rules.poker.hands import Rank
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
        if scene.seat and scene.seat in view.asked and not scene.is_over:
            return _deciding(scene, scene.seat)
        last: Parts = [wording.full_account(view.account, names), Divider()] if view.account and view.showdown else []
        if scene.is_over:
            return [*last, *_table(scene)]
        return [*_table(scene), _hands(scene)]

    def details(self, scene: Scene[PokerView]) -> Parts:
        account = scene.view.account
        last: Parts = [wording.full_account(account, scene.names), Divider()] if account else []
        return [*last, *_table(scene), _hands(scene), Divider()]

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
            return lines(asides, _last_hands(view.account, names))
        if view.options.shared_mana:
            return lines(
                asides, tr("Both players have {cards} as mana for the whole game.", cards=spread(view.mana[1]))
            )
        return lines(asides, scene.tell(*scene.recent(ManaSettled)))


def _stage(view: PokerView) -> str:
    return tr(STAGES[view.phase], turn=view.turn, turns=TURNS) if view.turn else tr("**Choosing mana**")


def _table(scene: Scene[PokerView]) -> Parts:
    view = scene.view
    return [
        lines(_stage(view), wording.players(view, scene.names)),
        Picture(partial(picture.draw, view), picture.describe(view), wording.text_table(view)),
        small(wording.legend(view)),
    ]


def _hands(scene: Scene[PokerView]) -> str:
    view = scene.view
    if view.showdown:
        return wording.turn_so_far(view.showdown, scene.names)
    held = N_("You hold **{cards}**.\nBest so far: **{hand}**.")
    return tr(held, cards=spread(view.cards), hand=view.hand) if view.cards else ""


def _last_hands(account: Account, names: Names) -> str:
    return tr(
        "Last turn, {name} had {hand} and {other} had {other_hand}.",
        name=names[1],
        hand=account.spells[1].hand,
        other=names[2],
        other_hand=account.spells[2].hand,
    )


def _deciding(scene: Scene[PokerView], seat: Seat) -> Parts:
    """Only what the decision needs. The last turn and the whole table are under More."""
    view, names = scene.view, scene.names
    turn = tr("Turn {turn} of {turns}", turn=view.turn, turns=TURNS) if view.turn else ""
    notes = [" · ".join(filter(None, [turn, wording.players(view, names)]))]
    has_long_bets = view.hand and view.hand.rank is Rank.FULL_HOUSE  # Each of them takes two lines.
    if view.account and not any(view.bets.values()) and not has_long_bets:
        notes.append(_last_hands(view.account, names))
    if view.showdown and view.phase in (Phase.TIE, Phase.CAST):
        notes.append(" ".join(wording.hands_shown(view.showdown, names)))
    elif view.phase is Phase.ATTACK:
        notes.append(wording.legend(view, with_cards=False))
    elif view.hand and not view.showdown:
        notes.append(tr("Best so far: **{hand}**.", hand=view.hand))
    if not picture.shows_armies(view):
        notes.append(tr("The creatures are under More."))
    return [
        small(lines(*notes)),
        Picture(partial(picture.draw_for_decision, view), picture.describe(view), wording.text_table(view)),
        *_controls(scene, seat),
    ]


def _controls(scene: Scene[PokerView], seat: Seat) -> Parts:
    view = scene.view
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
