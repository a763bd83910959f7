from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rules.core.duel import opponent
from rules.core.game import Game
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.core.words import excerpt, listed
from rules.poker.base_effect import Effect
from rules.poker.battlefield import TURNS, Battlefield
from rules.poker.cards import DECK, Card, read_card
from rules.poker.combat import check_attack, check_block, fight, possible_blocks
from rules.poker.effects import SettledTie
from rules.poker.grammar import Grammar
from rules.poker.hands import best_hand
from rules.poker.move_types import Attack, Bet, Block, Move, Word
from rules.poker.options import PokerOptions
from rules.poker.spells import Spell, order_casting
from rules.poker.view import Account, ManaSettled, Phase, PokerView

MANA = 3
RED_CARDS = 2
FLOP = 3
BETS = 2


class Poker(Game[PokerOptions, Move, PokerView]):
    """These are the rules of Battle Poker. Each turn goes through bets, a showdown, spells and a fight."""

    key = "poker"
    title = "Battle Poker"
    options_model = PokerOptions
    rulesets: ClassVar = {BALANCED: {"shared_mana": True}}
    uses_chance = True
    streams = ("red:1", "red:2", "blue")

    @classmethod
    def known_flaw(cls, options: PokerOptions, seats: int) -> str | None:
        return None if options.shared_mana else N_("Whoever is dealt the better mana wins about six games in ten.")

    def set_up(self) -> None:
        self.red_deck, self.blue_deck = list(DECK), list(DECK)
        self.red_seen: frozenset[Card] = frozenset()
        self.blue_seen: frozenset[Card] = frozenset()
        self.field = Battlefield.empty(self.options.life)
        self.turn = 0
        self.cards: dict[Seat, tuple[Card, ...]] = dict.fromkeys(self.seats, ())
        self.bets: dict[Seat, tuple[Card, ...]] = dict.fromkeys(self.seats, ())
        self.blue: tuple[Card, ...] = ()
        self.spells: dict[Seat, Spell] = {}
        """Empty until the showdown, and again once the turn has been told."""
        self.to_cast: tuple[Spell, ...] = ()
        self.attackers: tuple[int, ...] = ()
        self.account: Account | None = None
        if self.options.shared_mana:
            self.mana = dict.fromkeys(self.seats, self._turn_up_mana(self.seats[0]))
            self._deal()
        else:
            self.mana = {seat: self._turn_up_mana(seat) for seat in self.seats}
            self._open(Phase.MULLIGAN, self.seats)

    def parse(self, seat: Seat, text: str, names: Names) -> Move:
        grammar = Grammar(seat, self.field, names, partial(self.view, seat))
        return grammar.read(text, partial(self._advice, seat))

    def play(self, seat: Seat, move: Move) -> None:
        self.check_asked(seat)
        match self.phase, move:
            case Phase.ATTACK, Attack():
                check_attack(self.field, seat, move)
            case Phase.BLOCK, Block():
                check_block(self.field, self.attackers, seat, move)
            case _ if move in self.view(seat).choices():
                pass
            case Phase.BET, Bet(mana):
                fault = (
                    N_("{card} is already bet this turn.")
                    if mana in self.bets[seat]
                    else N_("{card} is not one of your mana.")
                )
                raise Illegal(f"{tr(fault, card=mana.label)} {self._advice(seat)}")
            case phase, _:
                if phase is Phase.CAST:
                    self.to_cast[0].explain_refusal(move, self.field)
                fault = tr("You cannot play {move} now.", move=excerpt(str(move)))
                raise Illegal(f"{fault} {self._advice(seat)}")
        self.seal(seat, move)

    def reveal(self, moves: dict[Seat, Move]) -> None:
        match self.phase:
            case Phase.MULLIGAN:
                mulligans = tuple(seat for seat, move in moves.items() if move is Word.MULLIGAN)
                self.mana = self.mana | {seat: self._turn_up_mana(seat) for seat in mulligans}
                self.emit(ManaSettled(self.mana, mulligans))
                self._deal()
            case Phase.BET:
                self._take_bets({seat: move.mana for seat, move in moves.items() if isinstance(move, Bet)})
            case Phase.TIE:
                [(seat, move)] = moves.items()
                caster = seat if move is Word.SPELL else opponent(seat)
                self._apply([SettledTie(seat, caster)])
                self._cast((self.spells[caster],))
            case Phase.CAST:
                spell = self.to_cast[0]
                self._apply([spell.effect(moves[spell.seat], self.field, self.options)])
                self._cast(self.to_cast[1:])
            case Phase.ATTACK:
                self._declare(move for move in moves.values() if isinstance(move, Attack))
            case Phase.BLOCK:
                self._fight(move for move in moves.values() if isinstance(move, Block))

    def view(self, seat: Seat | None) -> PokerView:
        return PokerView(
            options=self.options,
            turn=self.turn,
            phase=self.phase,
            asked=self.asked,
            field=self.field,
            mana=self.mana,
            bets=self.bets,
            blue=self.blue,
            attackers=self.attackers,
            to_cast=self.to_cast,
            account=self.account,
            red_seen=self.red_seen,
            blue_seen=self.blue_seen,
            seat=seat,
            cards=self.cards[seat] if seat else (),
            sealed=self.sealed.get(seat) if seat else None,
        )

    def default_move(self, seat: Seat) -> Move:
        return self.view(seat).choices()[0]

    def scores(self) -> dict[Seat, int]:
        return dict(self.field.life)

    def resign(self, seat: Seat) -> None:
        self._tell_turn()
        super().resign(seat)

    def remove_pieces(self, seat: Seat) -> None:
        self.field = self.field.without(self.field.army(seat))

    def finish(self, winners: Iterable[Seat], reason: str) -> None:
        self._tell_turn()
        self.phase, self.to_cast, self.attackers = Phase.OVER, (), ()
        super().finish(winners, reason)

    # A turn, in order.

    def _deal(self) -> None:
        self.turn += 1
        self.field = self.field.rested()
        self.cards = {seat: self._draw(f"red:{seat}", self.red_deck, RED_CARDS) for seat in self.seats}
        self.bets, self.blue = dict.fromkeys(self.seats, ()), ()
        self._turn_up_blue(FLOP)
        self._open(Phase.BET, self.seats)

    def _take_bets(self, bets: dict[Seat, Card]) -> None:
        self.bets = {seat: (*self.bets[seat], mana) for seat, mana in bets.items()}
        self._turn_up_blue(1)
        if len(self.blue) < FLOP + BETS:
            self._open(Phase.BET, self.seats)
        else:
            self._show_hands()

    def _show_hands(self) -> None:
        self.red_seen = self.red_seen.union(*self.cards.values())
        self.spells = {
            seat: Spell(seat, best_hand(self.cards[seat] + self.blue), self.bets[seat]) for seat in self.seats
        }
        self.account = Account(self.turn, self.blue, self.cards, self.spells, (), self.field.life)
        casting = order_casting(self.spells, self.turn, self.options)
        self._apply(casting.opening)
        if casting.tie_chooser:
            self._open(Phase.TIE, [casting.tie_chooser])
        else:
            self._cast(casting.spells)

    def _cast(self, spells: tuple[Spell, ...]) -> None:
        self.to_cast = spells
        if spells and spells[0].choices(self.field):
            self._open(Phase.CAST, [spells[0].seat])
        elif spells:
            self._apply([spells[0].effect(None, self.field, self.options)])
            self._cast(spells[1:])
        elif self.field.survivors() == self.seats and (able := [seat for seat in self.seats if self.field.ready(seat)]):
            self._open(Phase.ATTACK, able)
        else:
            self._end_turn()

    def _declare(self, attacks: Iterable[Attack]) -> None:
        self.attackers = tuple(number for attack in attacks for number in attack.attackers)
        self.field = self.field.with_attackers(self.attackers)
        if able := [seat for seat in self.seats if any(possible_blocks(self.field, self.attackers, seat).values())]:
            self._open(Phase.BLOCK, able)
        else:
            self._fight([])

    def _fight(self, blocks: Iterable[Block]) -> None:
        self._apply(fight(self.field, self.attackers, blocks))
        self.attackers = ()
        self._end_turn()

    def _end_turn(self) -> None:
        if (survivors := self.field.survivors()) != self.seats:
            self.finish(survivors, N_("The loser ran out of life.") if survivors else N_("Both ran out of life."))
        elif self.turn == TURNS:
            self.finish_by_score(N_("The blue deck ran out, and life decided it."))
        else:
            self._tell_turn()
            self._deal()

    # What those steps share.

    def _open(self, phase: Phase, seats: list[Seat]) -> None:
        self.phase = phase
        self.ask(*seats)

    def _draw(self, stream: str, deck: list[Card], count: int) -> tuple[Card, ...]:
        cards = []
        for _ in range(count):
            cards.append(self.chance.draw(stream, deck, lambda text: str(read_card(text))))
            deck.remove(cards[-1])
        return tuple(cards)

    def _turn_up_mana(self, seat: Seat) -> tuple[Card, ...]:
        cards = self._draw(f"red:{seat}", self.red_deck, MANA)
        self.red_seen = self.red_seen.union(cards)
        return tuple(sorted(cards, reverse=True))

    def _turn_up_blue(self, count: int) -> None:
        self.blue += self._draw("blue", self.blue_deck, count)
        self.blue_seen = self.blue_seen.union(self.blue)

    def _apply(self, effects: Iterable[Effect]) -> None:
        assert self.account
        for effect in effects:
            self.field = effect.apply(self.field)
            self.account = replace(self.account, effects=(*self.account.effects, effect), life=self.field.life)

    def _tell_turn(self) -> None:
        if self.account and self.spells:
            self.emit(self.account)
            self.spells = {}

    def _advice(self, seat: Seat) -> str:
        choices = self.view(seat).choices()
        if not choices:
            return tr("You have nothing to decide just now.")
        if self.phase is Phase.BET:
            return tr("Bet {cards}.", cards=listed((bet.mana.label for bet in choices if isinstance(bet, Bet)), "or"))
        quoted = [excerpt(str(move)) for move in choices]
        if self.phase in (Phase.ATTACK, Phase.BLOCK) or len(choices) > 5:
            return tr("Try {move} or {other}.", move=quoted[1], other=quoted[0])
        return tr("Choose {moves}.", moves=listed(quoted, "or"))
