from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from pydantic import JsonValue

from rules.core.game import AGREED_END, Game
from rules.core.names import Names, Seat, who
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.core.words import counted, listed
from rules.elementism.cards import ELEMENTS, FULL_HAND, NO_CARDS, RECIPES, Cards, Element
from rules.elementism.events import Changed, Declared, Discarded, Disrupted, Drew, Gave, Reshuffled, SpellCast
from rules.elementism.grammar import Grammar
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move
from rules.elementism.view import ElementismOptions, ElementismView, Player, Stage

CARDS_FOR_EACH_PLAYER = 10
SHORT_HAND = 4


class Elementism(Game[ElementismOptions, Move, ElementismView]):
    key = "elementism"
    title = "Elementism"
    options_model = ElementismOptions
    rulesets: ClassVar[Mapping[str, Mapping[str, JsonValue]]] = {BALANCED: {"short_deal": True}}
    most_seats = 8
    uses_chance = True
    streams = ("deck",)

    @classmethod
    def check_table(cls, options: ElementismOptions, seats: int) -> None:
        super().check_table(options, seats)
        if 0 < options.deck < (least := CARDS_FOR_EACH_PLAYER * seats):
            raise Illegal(f"A deck of {options.deck} is too small for {seats} players. They need at least {least}.")

    @classmethod
    def known_flaw(cls, options: ElementismOptions, seats: int) -> str | None:
        if options.short_deal:
            return None
        if seats == 2:
            return "The first player wins about four games in five."
        return "The first players win far more often than the last."

    def set_up(self) -> None:
        self.round = 0
        self.stage = Stage.DECLARING
        self.mover = self.seats[0]
        self.deck = Cards([self.options.deck // len(ELEMENTS)] * len(ELEMENTS))
        self.discards = NO_CARDS
        self.weaknesses: dict[Seat, Element] = {}
        self.hands = dict.fromkeys(self.seats, NO_CARDS)
        self.known = dict.fromkeys(self.seats, NO_CARDS)
        self.spells = dict.fromkeys(self.seats, NO_CARDS)
        for seat in self.seats:
            self._draw(seat, SHORT_HAND - (seat == self.mover) if self.options.short_deal else FULL_HAND)
        self.ask(self.mover)

    def parse(self, seat: Seat, text: str, names: Names) -> Move:
        return Grammar(names, partial(self.view, seat)).read(text)

    def play(self, seat: Seat, move: Move) -> None:
        self.check_asked(seat)
        match self.stage, move:
            case Stage.DECLARING, Declare(weakness):
                self.weaknesses[seat] = weakness
                self.emit(Declared(seat, weakness))
            case Stage.DECLARING, _:
                raise Illegal(f"First choose your weakness: {listed(ELEMENTS, 'or')}.")
            case Stage.SHEDDING, Give(receiver):
                self._give(seat, receiver)
            case Stage.SHEDDING, Discard(every):
                self._discard(seat, self._to_shed(seat) if every else 1)
            case Stage.SHEDDING, _:
                raise Illegal(f"First shed your {self.weaknesses[seat].title}: give it to a player, or discard it.")
            case _:
                self._take_turn(seat, move)
        self._move_on()

    def _take_turn(self, seat: Seat, move: Move) -> None:
        match move:
            case Fill():
                if (held := self.hands[seat].size) >= FULL_HAND:
                    raise Illegal(f"You hold {held} cards, and can fill only with fewer than five. You can draw one.")
                self.emit(Drew(seat, self._draw(seat, FULL_HAND - held)))
            case Draw():
                self.emit(Drew(seat, self._draw(seat, 1)))
            case Change(laid, taken):
                self._change(seat, laid, taken)
            case Disrupt(target, element):
                self._disrupt(seat, target, element)
            case Cast():
                if not self.spells[seat].can_be_cast:
                    raise Illegal(f"Your spell holds {self.spells[seat]}. To be cast it needs {RECIPES}.")
                self.emit(SpellCast(seat, self.spells[seat]))
                self.finish([seat], "A spell was cast.")
            case _:
                fault = "Your weakness is already chosen." if isinstance(move, Declare) else "You have nothing to shed."
                raise Illegal(f"{fault} On your turn you can fill, draw, change your spell, disrupt or cast.")

    def _give(self, seat: Seat, receiver: Seat) -> None:
        card = Cards.only(weakness := self.weaknesses[seat])
        if receiver not in (receivers := self._receivers(seat)):
            fault = "is out" if receiver in self.out else f"is weak to {weakness.title} too"
            opening = "You cannot give to yourself" if receiver == seat else f"{who(receiver)} {fault}"
            raise Illegal(f"{opening}. Give it to {listed(map(who, receivers), 'or')}, or discard it.")
        self._show_leaving(seat, card)
        self._show_entering(receiver, card)
        self.emit(Gave(seat, receiver, weakness, drew=bool(self._draw(seat, 1))))

    def _discard(self, seat: Seat, count: int) -> None:
        cards = Cards.only(self.weaknesses[seat], count)
        self._show_leaving(seat, cards)
        self.discards = self.discards.plus(cards)
        self.emit(Discarded(seat, cards))

    def _change(self, seat: Seat, laid: Cards, taken: Cards) -> None:
        for element in ELEMENTS:
            if laid[element] and taken[element]:
                raise Illegal(f"{element.title} cannot go both into your spell and out of it in one change.")
            for place, held, moved in (("hand", self.hands[seat], laid), ("spell", self.spells[seat], taken)):
                if moved[element] > held[element]:
                    wanted = counted(moved[element], f"{element.title} card")
                    raise Illegal(f"That takes {wanted} from your {place}, which holds {held}.")
        self._show_leaving(seat, laid)
        self._show_entering(seat, taken)
        self.spells[seat] = self.spells[seat].plus(laid).minus(taken)
        self.emit(Changed(seat, laid, taken, self.spells[seat].can_be_cast))

    def _disrupt(self, seat: Seat, target: Seat, element: Element) -> None:
        if target == seat:
            raise Illegal("You cannot disrupt your own spell. Change it instead.")
        if target in self.out:
            raise Illegal(f"{who(target)} is out, and has no spell.")
        if not self.spells[target][element]:
            raise Illegal(f"{who(target)}’s spell has no {element.title}. It holds {self.spells[target]}.")
        if not self.hands[seat][element.opposite]:
            raise Illegal(f"It takes {element.opposite.title} to disrupt {element.title}, and your hand has none.")
        self._show_leaving(seat, Cards.only(element.opposite))
        self.spells[target] = self.spells[target].less_one(element)
        self.discards = self.discards.plus(Cards.of([element, element.opposite]))
        self.emit(Disrupted(seat, target, element, self.spells[target].can_be_cast))

    def _draw(self, seat: Seat, wanted: int) -> int:
        """Returns how many cards there were to draw."""
        for drawn in range(wanted):
            if self.options.deck and not self.deck.size:
                if not self.discards.size:
                    return drawn
                self.deck, self.discards = self.discards, NO_CARDS
                self.emit(Reshuffled())
            card = self.chance.draw("deck", self.deck.spread() if self.options.deck else ELEMENTS)
            if self.options.deck:
                self.deck = self.deck.less_one(card)
            self.hands[seat] = self.hands[seat].plus_some(card)
        return wanted

    def _show_entering(self, seat: Seat, cards: Cards) -> None:
        self.hands[seat] = self.hands[seat].plus(cards)
        self.known[seat] = self.known[seat].plus(cards)

    def _show_leaving(self, seat: Seat, cards: Cards) -> None:
        self.hands[seat] = self.hands[seat].minus(cards)
        self.known[seat] = Cards(max(0, count) for count in self.known[seat].minus(cards))

    def _to_shed(self, seat: Seat) -> int:
        return 0 if self.stage is Stage.DECLARING or seat in self.out else self.hands[seat][self.weaknesses[seat]]

    def _receivers(self, seat: Seat) -> list[Seat]:
        return [other for other in self.still_in() if self.weaknesses[other] != self.weaknesses[seat]]

    def _move_on(self) -> None:
        """Have the mover shed, if they must, and then find the next decision."""
        while not self.outcome:
            if count := self._to_shed(self.mover):
                if self._receivers(self.mover):
                    self.stage = Stage.SHEDDING
                    break
                self._discard(self.mover, count)
            self._pass_turn()
            if self.stage is not Stage.SHEDDING:
                break
        if not self.outcome:
            self.ask(self.mover)

    def _pass_turn(self) -> None:
        """Before round 1, play goes round once to declare and once to shed."""
        last, self.mover = self.mover, self.next_after(self.mover)
        if self.mover <= last:
            if self.stage is Stage.DECLARING:
                self.stage = Stage.SHEDDING
            elif self.round >= self.options.rounds:
                self.finish([], "The last round ended with no spell cast.")
            else:
                self.round += 1
        if self.round:
            self.stage = Stage.PLAYING

    def remove_pieces(self, seat: Seat) -> None:
        self.hands[seat] = self.spells[seat] = NO_CARDS

    def carry_on_without(self, seat: Seat) -> None:
        if seat == self.mover or (self.stage is Stage.SHEDDING and not self._receivers(self.mover)):
            self._move_on()

    def end_as_it_stands(self) -> None:
        self.finish([], AGREED_END)

    def view(self, seat: Seat | None) -> ElementismView:
        players = {
            at: Player(at, self.weaknesses.get(at), self.spells[at], self.hands[at].size, self.known[at])
            for at in self.still_in()
        }
        own = seat if seat in players else None
        return ElementismView(
            options=self.options,
            round=self.round,
            stage=self.stage,
            mover=None if self.outcome else self.mover,
            players=players,
            deck_size=self.deck.size if self.options.deck else None,
            discards=self.discards,
            seat=own,
            hand=self.hands[own] if own else NO_CARDS,
        )

    def default_move(self, seat: Seat) -> Move:
        if self.stage is Stage.DECLARING:
            return Declare(self.hands[seat].scarcest)
        if self.stage is Stage.SHEDDING:
            return Discard()
        return Cast() if self.spells[seat].can_be_cast else Draw()

    def scores(self) -> dict[Seat, int]:
        return {seat: spell.size for seat, spell in self.spells.items()}
