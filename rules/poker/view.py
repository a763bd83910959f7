"""What players may know. The only secrets are the two red cards before a showdown, and a sealed move."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from rules.core.events import Event
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker.base_effect import Effect
from rules.poker.battlefield import Battlefield
from rules.poker.cards import Card, spread
from rules.poker.combat import possible_blocks
from rules.poker.hands import Hand, best_hand
from rules.poker.move_types import Attack, Bet, Block, Move, Word
from rules.poker.options import PokerOptions
from rules.poker.spells import Spell


class Phase(Enum):
    """These are the kinds of decision that the game can be waiting for."""

    MULLIGAN = auto()
    BET = auto()
    TIE = auto()
    CAST = auto()
    ATTACK = auto()
    BLOCK = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class ManaSettled(Event):
    """This event gives each player's mana, once both have kept it or taken a mulligan."""

    mana: Mapping[Seat, tuple[Card, ...]]
    mulligans: tuple[Seat, ...]

    def tell(self, names: Names) -> str:
        return "\n".join(
            tr(self._sentence(seat, names), name=names[seat], cards=spread(cards)) for seat, cards in self.mana.items()
        )

    def _sentence(self, seat: Seat, names: Names) -> str:
        if names.is_you(seat):
            return (
                N_("You took a mulligan for {cards} as mana.")
                if seat in self.mulligans
                else N_("You kept {cards} as mana.")
            )
        return (
            N_("{name} took a mulligan for {cards} as mana.")
            if seat in self.mulligans
            else N_("{name} kept {cards} as mana.")
        )


@dataclass(frozen=True, slots=True)
class Account(Event):
    """This event tells a turn from its showdown on."""

    turn: int
    blue: tuple[Card, ...]
    red: Mapping[Seat, tuple[Card, ...]]
    spells: Mapping[Seat, Spell]
    effects: tuple[Effect, ...]
    life: Mapping[Seat, int]
    """After those effects."""

    def tell(self, names: Names) -> str:
        lines = [tr("The blue cards of turn {turn} were {cards}.", turn=self.turn, cards=spread(self.blue))]
        for seat, spell in self.spells.items():
            shown = (
                N_("You bet {bets}, and showed {cards} for {hand}.")
                if names.is_you(seat)
                else N_("{name} bet {bets}, and showed {cards} for {hand}.")
            )
            bets = listed(bet.label for bet in spell.bets)
            lines.append(tr(shown, name=names[seat], bets=bets, cards=spread(self.red[seat]), hand=spell.hand))
        lines += [effect.tell(names) for effect in self.effects]
        left = N_("That left {name} with {life} and {other} with {other_life} life.")
        lines.append(tr(left, name=names[1], life=self.life[1], other=names[2], other_life=self.life[2]))
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class PokerView:
    """This is all that one seat, or the public, may know of a game."""

    options: PokerOptions
    turn: int
    """Zero while mana is being chosen."""
    phase: Phase
    asked: tuple[Seat, ...]
    field: Battlefield
    mana: Mapping[Seat, tuple[Card, ...]]
    """Highest first."""
    bets: Mapping[Seat, tuple[Card, ...]]
    """Those revealed this turn."""
    blue: tuple[Card, ...]
    attackers: tuple[int, ...]
    """Both players', while blocks are being chosen."""
    to_cast: tuple[Spell, ...]
    """The spell being chosen, and any that follows it."""
    account: Account | None
    """Of the latest showdown, whether this turn's or the last."""
    red_seen: frozenset[Card]
    blue_seen: frozenset[Card]
    seat: Seat | None
    cards: tuple[Card, ...]
    """This seat's own red cards."""
    sealed: Move | None
    """This seat's own move, until it is revealed."""

    @property
    def showdown(self) -> Account | None:
        """This turn so far, once the hands are shown."""
        return self.account if self.account and self.account.turn == self.turn else None

    @property
    def hand(self) -> Hand | None:
        """This seat's best so far."""
        return best_hand(self.cards + self.blue) if self.cards else None

    def possible_blocks(self, seat: Seat) -> dict[int, list[int]]:
        return possible_blocks(self.field, self.attackers, seat)

    def choices(self) -> list[Move]:
        """The default comes first. Attacks and blocks are a sample: none, each single one, and as many as can be."""
        if self.seat is None or self.seat not in self.asked:
            return []
        match self.phase:
            case Phase.MULLIGAN:
                return [Word.KEEP, Word.MULLIGAN]
            case Phase.BET:
                return [Bet(mana) for mana in reversed(self.mana[self.seat]) if mana not in self.bets[self.seat]]
            case Phase.TIE:
                return [Word.SPELL, Word.LIFE]
            case Phase.CAST:
                return self.to_cast[0].choices(self.field)
            case Phase.ATTACK:
                ready = tuple(creature.number for creature in self.field.ready(self.seat))
                return list(map(Attack, dict.fromkeys([(), *((number,) for number in ready), ready])))
        pairs = [(attacker, each) for attacker, able in self.possible_blocks(self.seat).items() for each in able]
        most: dict[int, int] = {}
        for attacker, blocker in pairs:
            if blocker not in most.values():
                most.setdefault(attacker, blocker)
        return list(map(Block, dict.fromkeys([(), *((pair,) for pair in pairs), tuple(most.items())])))
