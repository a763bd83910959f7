from functools import partial
from typing import ClassVar

from rules.core.game import AGREED_END, Game
from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Names, Seat, who
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.core.words import listed
from rules.elementism.cards import ELEMENTS, FULL_HAND, NO_CARDS, RECIPES, Cards, Element
from rules.elementism.events import Changed, Declared, Discarded, Disrupted, Drew, Gave, Reshuffled, SpellCast
from rules.elementism.grammar import Grammar
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move
from rules.elementism.view import ElementismOptions, ElementismView, Player, Stage

CARDS_FOR_EACH_PLAYER = 10
SHORT_HAND = 4


class Elementism(Game[ElementismOptions, Move, ElementismView]):
    """This is one game of Elementism. Players declare weaknesses, shed them, and then take turns."""

    key = "elementism"
    title = "Elementism"
    options_model = ElementismOptions
    rulesets: ClassVar = {BALANCED: {"short_deal": True}}
    most_seats = 8
    uses_chance = True
    streams = ("deck",)

    @classmethod
    def check_table(cls, options: ElementismOptions, seats: int) -> None:
        super().check_table(options, seats)
        if 0 < options.deck < (least := CARDS_FOR_EACH_PLAYER * seats):
            raise Illegal(
                ngettext(
                    "A deck of {deck} is too small for {n} player. They need at least {least}.",
                    "A deck of {deck} is too small for {n} players. They need at least {least}.",
                    seats,
                    deck=options.deck,
                    least=least,
                )
            )

    @classmethod
    def known_flaw(cls, options: ElementismOptions, seats: int) -> str | None:
        if options.short_deal:
            return None
        if seats == 2:
            return N_("The first player wins about four games in five.")
        return N_("The first player wins far more often than any other.")

    def set_up(self) -> None:
        self.round = 0
        self.stage = Stage.DECLARING
        self.mover = self.seats[0]
        self.deck = self.options.full_deck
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
                choices = listed((element.word for element in ELEMENTS), "or")
                raise Illegal(tr("First choose your weakness: {elements}.", elements=choices))
            case Stage.SHEDDING, Give(receiver):
                self._give(seat, receiver)
            case Stage.SHEDDING, Discard(every):
                self._discard(seat, self._to_shed(seat) if every else 1)
            case Stage.SHEDDING, _:
                weak_to = self.weaknesses[seat].title
                raise Illegal(tr("First shed your {element}: give it to a player, or discard it.", element=weak_to))
            case _:
                self._take_turn(seat, move)
        self._move_on()

    def _take_turn(self, seat: Seat, move: Move) -> None:
        match move:
            case Fill():
                if (held := self.hands[seat].size) >= FULL_HAND:
                    raise Illegal(
                        ngettext(
                            "You hold {n} card, and can fill only with fewer than five. You can draw one.",
                            "You hold {n} cards, and can fill only with fewer than five. You can draw one.",
                            held,
                        )
                    )
                self.emit(Drew(seat, self._draw(seat, FULL_HAND - held)))
            case Draw():
                self.emit(Drew(seat, self._draw(seat, 1)))
            case Change(laid, taken):
                self._change(seat, laid, taken)
            case Disrupt(target, element):
                self._disrupt(seat, target, element)
            case Cast():
                if not self.spells[seat].can_be_cast:
                    raise Illegal(
                        tr(
                            "Your spell holds {cards}. To be cast it needs {recipes}.",
                            cards=self.spells[seat],
                            recipes=tr(RECIPES),
                        )
                    )
                self.emit(SpellCast(seat, self.spells[seat]))
                self.finish([seat], N_("A spell was cast."))
            case _:
                fault = (
                    tr("Your weakness is already chosen.")
                    if isinstance(move, Declare)
                    else tr("You have nothing to shed.")
                )
                raise Illegal(f"{fault} {tr('On your turn you can fill, draw, change your spell, disrupt or cast.')}")

    def _give(self, seat: Seat, receiver: Seat) -> None:
        card = Cards.only(weakness := self.weaknesses[seat])
        if receiver not in (receivers := self._receivers(seat)):
            if receiver == seat:
                fault = tr("You cannot give to yourself.")
            elif receiver in self.out:
                fault = tr("{name} is out.", name=who(receiver))
            else:
                fault = tr("{name} is weak to {element} too.", name=who(receiver), element=weakness.title)
            advice = tr("Give it to {names}, or discard it.", names=listed(map(who, receivers), "or"))
            raise Illegal(f"{fault} {advice}")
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
                raise Illegal(
                    tr("{element} cannot go both into your spell and out of it in one change.", element=element.title)
                )
            if laid[element] > self.hands[seat][element]:
                raise Illegal(
                    ngettext(
                        "That takes {n} {element} card from your hand, which holds {cards}.",
                        "That takes {n} {element} cards from your hand, which holds {cards}.",
                        laid[element],
                        element=element.title,
                        cards=self.hands[seat],
                    )
                )
            if taken[element] > self.spells[seat][element]:
                raise Illegal(
                    ngettext(
                        "That takes {n} {element} card from your spell, which holds {cards}.",
                        "That takes {n} {element} cards from your spell, which holds {cards}.",
                        taken[element],
                        element=element.title,
                        cards=self.spells[seat],
                    )
                )
        self._show_leaving(seat, laid)
        self._show_entering(seat, taken)
        self.spells[seat] = self.spells[seat].plus(laid).minus(taken)
        self.emit(Changed(seat, laid, taken, self.spells[seat].can_be_cast))

    def _disrupt(self, seat: Seat, target: Seat, element: Element) -> None:
        if target == seat:
            raise Illegal(tr("You cannot disrupt your own spell. Change it instead."))
        if target in self.out:
            raise Illegal(tr("{name} is out, and has no spell.", name=who(target)))
        if not self.spells[target][element]:
            raise Illegal(
                tr(
                    "{name}’s spell has no {element}. It holds {cards}.",
                    name=who(target),
                    element=element.title,
                    cards=self.spells[target],
                )
            )
        if not self.hands[seat][element.opposite]:
            raise Illegal(
                tr(
                    "It takes {spent} to disrupt {element}, and your hand has none.",
                    spent=element.opposite.title,
                    element=element.title,
                )
            )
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
        self.known[seat] = self.known[seat].beyond(cards)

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
                self.finish([], N_("The last round ended with no spell cast."))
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
