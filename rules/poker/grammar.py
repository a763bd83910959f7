"""How the moves are typed."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from rules.core.duel import opponent
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.reader import Reader
from rules.core.refusals import Ambiguous, NearMiss, Unreadable
from rules.core.tokens import Name, Token, Unknown, text_of
from rules.core.vocabulary import Vocabulary
from rules.core.words import excerpt, listed, whole_number
from rules.poker.battlefield import Battlefield
from rules.poker.cards import VALUE_NAMES, Card, Suit, not_a_card, read_suit, suit_list
from rules.poker.move_types import Attack, Bet, Block, Destroy, Fireball, Move, Summon, Word
from rules.poker.view import PokerView

_LETTERS = {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}
_VALUES: dict[Token, int] = dict([*((value, value) for value in range(2, 11)), *_LETTERS.items()])
_SUITS: dict[Token, Suit] = {str(suit): suit for suit in Suit}
_SINGLE_WORDS: dict[Token, Word] = {str(word): word for word in Word}
_SUMMON_HELP = N_("Name your bet for strength, your bet for defence and a suit, as in “summon Kh 7d hearts”.")
_BLOCK_HELP = N_("Name each attacker and then its blocker, as in “block 1 with 2, 3 with 4”, or say “block none”.")
_WORDS = Vocabulary(
    {f"{letter} {suit}": f"{letter}{suit[0]}|{letter}{suit}" for letter, suit in product(_LETTERS, Suit)}
    | {str(suit): "|".join([suit[:-1], suit[0], f"a {suit[:-1]}", *suit.symbols]) for suit in Suit}
    | {letter: VALUE_NAMES[value] if value > 10 else "" for letter, value in _LETTERS.items()}
    | {
        "": "cast|play|choose|take|gain|card|cards|mana|hand|suit|enemy creatures|flying|trample|wounded",
        "keep": "",
        "mulligan": "mull|redraw",
        "spell": "",
        "life": "",
        "protect": "protection",
        "steal": "",
        "blast": "",
        "bet": "",
        "summon": "",
        "fireball": "fire ball|hit",
        "destroy": "",
        "attack": "attacks",
        "attack none": "no attack|no attacks|no attackers|don't attack|do not attack|skip attack",
        "block": "",
        "blocks": "",
        "block none": "no block|no blocks|no blockers|don't block|do not block|skip block",
        "let": "",
        "through": "",
        "all": "everything|everyone|everybody|all of them|them all",
        "none": "nothing|nobody|no one",
        "me": "myself|yourself|self",
        "opponent": "enemy|him|her|them",
        "creature": "creatures",
        "your": "",
        "strength": "",
        "defence": "defense",
        "with": "by|using",
        "to": "-|at|on",
        "'s": "",
        "/": "",
        "(": "",
        ")": "",
    }
)


@dataclass(slots=True)
class Grammar:
    """This reads one player's moves. Some, such as “bet king”, depend on what that player sees."""

    seat: Seat
    field: Battlefield
    names: Names
    seen: Callable[[], PokerView] | None = None

    def read(self, text: str, advice: Callable[[], str] = str) -> Move:
        """`advice` says what the player could do now."""

        def refusal(typed: str) -> str:
            fault = tr("{text} is not a move.", text=excerpt(typed))
            return f"{fault} {advice()}".strip()

        return Reader(_WORDS, self._move, refusal, self.names).read(text)

    def _move(self, tokens: list[Token]) -> Move | None:
        words = _without_figures(tokens) if "(" in tokens or ")" in tokens else tokens
        words = _without_links(words)
        match _without(words, "to", "creature", "/"):
            case ["attack", *_] | ["all", "attack"]:
                return self._attack(_without(words, "attack", "creature", "/"))
            case ["block" | "let", *_] | [int(), "blocks", *_]:
                return _block(_without(words, "creature", "/"))
            case ["fireball", *rest]:
                return self._fireball(_without(rest, "with"), creature="creature" in words)
            case ["bet", *rest] if rest:
                return Bet(self._mana(_without(rest, "with")))
            case ["summon", *rest]:
                return self._summon(_without(rest, "with"))
            case [int(), int(), *_] as rest if "/" in words:
                return self._summon(rest)
            case ["destroy", *rest] if suit_words := _without(rest, "all", "opponent", "'s"):
                return Destroy(read_suit(" ".join(map(text_of, suit_words))))
            case [value, suit] if value in _VALUES and suit in _SUITS:
                return Bet(Card(_VALUES[value], _SUITS[suit]))
            case other:
                return self._single_word(other)

    def _single_word(self, words: list[Token]) -> Word | None:
        match words:
            case [word] | ["protect" as word, "me"] | ["keep" | "mulligan" | "steal" as word, "all" | "opponent"]:
                return _SINGLE_WORDS.get(word)
            case ["blast", target] if self._is_opponent(target):
                return Word.BLAST
        return None

    def _mana(self, words: list[Token]) -> Card:
        """A value alone is enough where only one of the player's mana has it."""
        match words:
            case [value, suit] if value in _VALUES and suit in _SUITS:
                return Card(_VALUES[value], _SUITS[suit])
            case [value] if value in _VALUES and self.seen:
                cards = [card for card in self.seen().mana[self.seat] if card.value == _VALUES[value]]
                if len(cards) > 1:
                    raise Ambiguous(
                        tr("Say which you mean: {cards}.", cards=listed((card.label for card in cards), "or"))
                    )
                if cards:
                    return cards[0]
                raise NearMiss(tr("None of your mana is {value}.", value=excerpt(tr(VALUE_NAMES[_VALUES[value]]))))
        raise not_a_card(" ".join(map(text_of, words)))

    def _summon(self, words: list[Token]) -> Summon:
        match _with_cards(words):
            case [Card() as strength, Card() as defence, *rest]:
                pass
            case [Card() as strength, "strength", Card() as defence, "defence", *rest]:
                pass
            case [Card() as defence, "defence", Card() as strength, "strength", *rest]:
                pass
            case ["strength", Card() as strength, "defence", Card() as defence, *rest]:
                pass
            case _:
                return self._summon_by_figures(words)
        match rest:
            case [] if strength.suit is defence.suit:
                return Summon(strength, defence, strength.suit)
            case []:
                raise Unreadable(_ask_for_suit([strength.suit, defence.suit]))
            case [str(suit)] | [Card(14, Suit.SPADES), str(suit)]:  # “As hearts” starts with no ace.
                return Summon(strength, defence, read_suit(suit))
        raise Unreadable(tr(_SUMMON_HELP))

    def _summon_by_figures(self, words: list[Token]) -> Summon:
        """A button shows the creature, as in “26/14 ♥”."""
        match words:
            case [int(strength), int(defence), *suits] if self.seen and len(suits) < 2:
                view = self.seen()
            case _:
                raise Unreadable(tr(_SUMMON_HELP))
        moves = {
            move.suit: move
            for move in reversed(view.choices())
            if isinstance(move, Summon)
            and all(suit == move.suit for suit in suits)
            and [view.to_cast[0].figure(card, view.options).result for card in (move.strength, move.defence)]
            == [strength, defence]
        }
        if len(moves) > 1:
            raise Ambiguous(_ask_for_suit(list(moves)))
        if not moves:
            raise Unreadable(f"{tr('You cannot summon that creature now.')} {tr(_SUMMON_HELP)}")
        return moves.popitem()[1]

    def _player(self, word: Token) -> Seat | None:
        if isinstance(word, Name | Unknown):
            return self.names.find(word.text)
        return self.seat if word in ("me", "your") else opponent(self.seat) if word == "opponent" else None

    def _fireball(self, words: list[Token], *, creature: bool) -> Fireball:
        match words:
            case [] if not creature:
                return Fireball(player=opponent(self.seat))
            case [int() | Name() as word] if number := self._creature_number(text_of(word), said=creature):
                return Fireball(creature=number)
            case [int(number)] if str(number) in self.names.seats_by_name:
                return Fireball(player=self.names.find(str(number)))
            case [int(number)]:
                return Fireball(creature=number)
            case [owner, int(number)] | [owner, "'s", int(number)] if not isinstance(owner, Unknown):
                if (target := self.field.creatures.get(number)) and target.owner == self._player(owner):
                    return Fireball(creature=number)
            case [word] if not creature and word != "your" and (player := self._player(word)):
                return Fireball(player=player)
        raise Unreadable(tr("Name a player or a creature's number, as in “fireball #2” or “fireball 3”."))

    def _creature_number(self, text: str, *, said: bool) -> int | None:
        """A player may be called “3”, but a living creature's number comes first, as it does after “creature”."""
        if said and (digits := text.removeprefix("#")).isdecimal():
            return whole_number(digits)
        return next((number for number in self.field.creatures if str(number) == text), None)

    def _attack(self, words: list[Token]) -> Attack:
        ready = tuple(creature.number for creature in self.field.ready(self.seat))
        match words:
            case [target, "with", *rest] if self._is_opponent(target):
                words = rest
            case ["with", *rest]:
                words = rest
        if words == ["none"]:
            return Attack()
        if words == ["all"] or (not words and len(ready) == 1):
            return Attack(ready)
        if words and len(numbers := [word for word in words if isinstance(word, int)]) == len(words):
            return Attack(tuple(sorted(numbers)))
        raise Unreadable(tr("Name your attackers by number, as in “attack 1 3”, or say “attack all” or “attack none”."))

    def _is_opponent(self, word: Token) -> bool:
        return not isinstance(word, Unknown) and self._player(word) == opponent(self.seat)


def _ask_for_suit(suits: list[Suit]) -> str:
    return tr("End with the creature's suit: {suits}.", suits=suit_list(suits, "or"))


def _block(words: list[Token]) -> Block:
    if words in (["block", "none"], ["block", "with", "none"], ["let", "all", "through"]):
        return Block()
    pairs = []
    words = _without(words, "block", "your")
    while True:
        match words:
            case [int(attacker), "with", int(blocker), *words] | [int(blocker), "blocks", int(attacker), *words]:
                pairs.append((attacker, blocker))
            case ["let", int(), "through", *words]:
                pass
            case _:
                raise Unreadable(tr(_BLOCK_HELP))
        if not words:
            return Block(tuple(sorted(pairs)))


def _without(words: list[Token], *unwanted: str) -> list[Token]:
    return [word for word in words if word not in unwanted]


def _without_links(words: list[Token]) -> list[Token]:
    """An “a” is an ace only before a suit or at the end, and a “to” matters only between numbers, as in “1 to 3”."""
    padded: list[Token] = ["", *words, ""]
    return [
        word
        for before, word, after in zip(padded, words, padded[2:], strict=False)
        if not (word == "a" and after and after not in _SUITS)
        and not (word == "to" and not (isinstance(before, int) and isinstance(after, int)))
    ]


def _without_figures(tokens: list[Token]) -> list[Token]:
    """Menus show a creature's figures after its number, as in “3 (26/14 ♥)”."""
    words: list[Token] = []
    for token in tokens:
        words.append(token)
        match words:
            case [*start, int(number), "(", int(), "/", int(), ")"]:
                words = [*start, number]
            case [*start, int(number), "(", int(), "/", int(), suit, ")"] if suit in _SUITS:
                words = [*start, number]
    return _without(words, "(", ")")


def _with_cards(words: list[Token]) -> list[Token | Card]:
    joined: list[Token | Card] = []
    for previous, word in zip(["", *words], words, strict=False):
        if previous in _VALUES and word in _SUITS:
            joined[-1] = Card(_VALUES[previous], _SUITS[word])
        else:
            joined.append(word)
    return joined
