"""Judges a move by dealing the unseen cards at random and playing a few turns on by rules of thumb."""

from collections.abc import Iterable, Mapping
from random import Random

from rules.core.duel import SEATS, opponent
from rules.core.names import Seat
from rules.poker import tactics
from rules.poker.base_effect import Effect
from rules.poker.battlefield import TURNS, Battlefield
from rules.poker.cards import DECK, Card
from rules.poker.combat import fight
from rules.poker.effects import SettledTie
from rules.poker.hands import HAND_SIZE, best_hand
from rules.poker.move_types import Attack, Bet, Block, Move, Word
from rules.poker.spells import Spell, order_casting
from rules.poker.view import Phase, PokerView


class Future:
    """This is one way that the cards might fall. Every move meets the same futures, so that luck cancels out."""

    def __init__(self, view: PokerView, seat: Seat, turns: int, rng: Random) -> None:
        self.view, self.seat = view, seat
        turns = min(turns, TURNS - view.turn)
        self._red = _shuffled(view.red_seen.union(view.cards), 4 * turns + (0 if view.showdown else 2), rng)
        self._blue = _shuffled(view.blue_seen, HAND_SIZE * (turns + 1) - len(view.blue), rng)
        self.now = view.showdown.spells if view.showdown else self._deal(view.blue, {seat: view.cards})
        self.later = [self._deal((), {}) for _ in range(turns)]
        # An opponent is not bound to attack as we would.
        self.random_attack = None
        if rng.random() < 0.5:
            self.random_attack = Attack(
                tuple(each.number for each in view.field.ready(opponent(seat)) if rng.random() < 0.6)
            )

    def prospects_after(self, move: Move) -> float:
        field, turn = self._this_turn(move), self.view.turn
        for spells in self.later:
            if len(field.survivors()) < len(SEATS):
                break
            turn += 1
            field = self._from_showdown(field.rested(), spells, turn)
        return tactics.prospects(field, self.seat, TURNS - turn)

    def _deal(self, blue: tuple[Card, ...], known: Mapping[Seat, tuple[Card, ...]]) -> Mapping[Seat, Spell]:
        """Each player is taken to bet their two highest mana."""
        blue += tuple(self._blue.pop() for _ in range(HAND_SIZE - len(blue)))
        red = {seat: known.get(seat) or (self._red.pop(), self._red.pop()) for seat in SEATS}
        return {seat: Spell(seat, best_hand(red[seat] + blue), self.view.mana[seat][:2]) for seat in SEATS}

    def _this_turn(self, move: Move) -> Battlefield:
        view, seat, field, turn = self.view, self.seat, self.view.field, self.view.turn
        match move:
            case Bet(mana):
                spell = self.now[seat]._replace(bets=(*view.bets[seat], mana))
                return self._from_showdown(field, {**self.now, seat: spell}, turn)
            case Attack():
                answer = self.random_attack or self._attack(field, opponent(seat), turn)
                return self._from_attacks(field, [move, answer], turn)
            case Block():
                theirs = tactics.choose_block(field, view.attackers, opponent(seat), TURNS - turn)
                return _applied(fight(field, view.attackers, [move, theirs]), field)
        if view.phase is Phase.TIE:
            caster = seat if move is Word.SPELL else opponent(seat)
            return self._from_spells(SettledTie(seat, caster).apply(field), [self.now[caster]], turn)
        return self._from_spells(view.to_cast[0].effect(move, field, view.options).apply(field), view.to_cast[1:], turn)

    def _from_showdown(self, field: Battlefield, spells: Mapping[Seat, Spell], turn: int) -> Battlefield:
        opening, in_order, chooser = order_casting(spells, turn, self.view.options)
        if chooser:
            opening, in_order = (SettledTie(chooser, chooser),), (spells[chooser],)
        return self._from_spells(_applied(opening, field), in_order, turn)

    def _from_spells(self, field: Battlefield, spells: Iterable[Spell], turn: int) -> Battlefield:
        for spell in spells:
            move = tactics.choose_spell(field, spell, TURNS - turn, self.view.options)
            field = spell.effect(move, field, self.view.options).apply(field)
        if len(field.survivors()) < len(SEATS):
            return field
        return self._from_attacks(field, [self._attack(field, seat, turn) for seat in SEATS], turn)

    def _from_attacks(self, field: Battlefield, attacks: Iterable[Attack], turn: int) -> Battlefield:
        if not (attackers := [number for attack in attacks for number in attack.attackers]):
            return field
        field = field.with_attackers(attackers)
        blocks = [tactics.choose_block(field, attackers, seat, TURNS - turn) for seat in SEATS]
        return _applied(fight(field, attackers, blocks), field)

    @staticmethod
    def _attack(field: Battlefield, seat: Seat, turn: int) -> Attack:
        return tactics.choose_attack(field, seat, TURNS - turn)


def _shuffled(seen: frozenset[Card], count: int, rng: Random) -> list[Card]:
    return rng.sample([card for card in DECK if card not in seen], count)


def _applied(effects: Iterable[Effect], field: Battlefield) -> Battlefield:
    for effect in effects:
        field = effect.apply(field)
    return field
