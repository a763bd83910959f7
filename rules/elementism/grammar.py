"""How the moves are typed."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Names
from rules.core.reader import Reader
from rules.core.refusals import Ambiguous, NearMiss, Unreadable
from rules.core.tokens import Name, Token, Unknown, text_of
from rules.core.vocabulary import SEPARATORS, Vocabulary
from rules.core.words import excerpt, listed
from rules.elementism.cards import ELEMENTS, FULL_HAND, NO_CARDS, Cards, Element
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move
from rules.elementism.view import ElementismView

_ELEMENTS: dict[Token, Element] = {str(element): element for element in ELEMENTS}
_SYMBOLS = dict(zip(ELEMENTS, "⛰🔥💧💨✨", strict=True))
_SPELLS = "spell|my spell|the spell"
_WORDS = Vocabulary(
    {str(each): f"{each}s|{symbol}|{symbol} {each}|{each} {symbol}" for each, symbol in _SYMBOLS.items()}
    | {
        "": "card|cards|'s|'s spell|down|"
        + "|".join(f"{link} {spell}" for link in ("to", "in", "into", "from") for spell in _SPELLS.split("|")),
        ",": SEPARATORS,
        "weakness": "weak|declare|choose|pick",
        "give": "gift|send|give away",
        "discard": "",
        "fill": "refill|fill up|fill to 5|fill to five|fill hand|fill my hand|fill up my hand",
        "draw": "pick up",
        "discard all": "discard them|discard both",
        "spell": "change spell|change my spell",
        "+": "+|plus|lay|add|put|place|play",
        "-": "minus|take|remove|withdraw",
        "back": "to hand|to my hand",
        "complete": "complete spell|complete my spell|complete the spell",
        "disrupt": "destroy",
        "cast": "cast spell|cast my spell|cast the spell",
        "all": "them all|all of them|everything|my hand|my whole hand",
        "x": "×|*|times",
        "with": "using",
        "for": "",  # “Fire for air” may be a swap, so the word is not ignored.
        "from": "",
    }
    | {"ether": "aether|ethers|✨|✨ ether|ether ✨"}
)
_SINGLE_WORDS: dict[Token, Move] = {
    **{str(move): move for move in (Fill(), Draw(), Cast())},
    **{word: Declare(element) for word, element in _ELEMENTS.items()},
}
_MOST_CARDS = 999
_SPELL_EXAMPLE = N_("Try “spell +fire +fire -air”: + lays a card, and - takes one back.")


@dataclass(slots=True)
class Grammar:
    """This reads one player's moves. Some, such as “lay all”, depend on what that player sees."""

    names: Names
    seen: Callable[[], ElementismView] | None = None

    def read(self, text: str) -> Move:
        return Reader(_WORDS, self._move, _refusal, self.names).read(text)

    def _view(self) -> ElementismView:
        if not self.seen:
            raise Unreadable(tr("That move depends on the cards. Type it in full."))
        return self.seen()

    def _move(self, tokens: list[Token]) -> Move | None:
        match words := [token for token in tokens if token not in (",", "x")]:
            case ["spell" | "+" | "-", *_]:
                return self._change(tokens)
            case ["weakness", word] | ["weakness", "weakness", word] | [str(word), "weakness"]:
                return Declare(_element(word))
            case ["give", *rest]:
                return self._give(rest)
            case ["discard", *rest]:
                return self._discard(rest)
            case ["disrupt", *rest]:
                return self._disrupt(rest)
            case ["fill", "draw", int(count)] | ["fill" | "draw", int(count)] if words != ["draw", 1]:
                return self._fill(count)
            case ["complete"]:
                return self._complete()
            case [word] | ["draw" as word, 1]:
                return _SINGLE_WORDS.get(word)
        return None

    def _fill(self, count: int) -> Fill:
        if count == FULL_HAND - self._view().hand.size:
            return Fill()
        raise NearMiss(
            tr("You cannot draw {count}. Say “draw” for one card, or “fill” to draw until you hold five.", count=count)
        )

    def _complete(self) -> Change:
        view = self._view()
        if view.spell.can_be_cast:
            raise NearMiss(tr("Your spell is complete already. Say “cast” to cast it."))
        if ways := view.spell.completions(view.hand):
            return Change(ways[0])
        raise NearMiss(_with_example(tr("Your hand cannot complete your spell.")))

    def _without_weakness(self, words: list[Token]) -> list[Token]:
        """A player who sheds may name the card, which can only be their weakness."""
        if any(word in _ELEMENTS and _ELEMENTS[word] != self._view().weakness for word in words):
            raise NearMiss(tr("You can give away or discard only cards of your weakness."))
        return [word for word in words if word not in _ELEMENTS and word != "weakness"]

    def _give(self, words: list[Token]) -> Give:
        match self._without_weakness(words):
            case [Name(name) | Unknown(name)] | [1, Name(name) | Unknown(name)] | [Name(name) | Unknown(name), 1]:
                return Give(self.names.find(name))
        raise Unreadable(tr("Give one card to one player at a time, as in “give #2”."))

    def _discard(self, words: list[Token]) -> Discard | None:
        match self._without_weakness(words):
            case [] | [1]:
                return Discard()
            case ["all"] | ["all", "all"]:
                return Discard(every=True)
            case [int(count)] if count and count == self._view().to_shed:
                return Discard(every=True)
            case [int(count)]:
                raise NearMiss(
                    ngettext(
                        "You cannot discard {n} card. Say “discard” for one, or “discard all”.",
                        "You cannot discard {n} cards. Say “discard” for one, or “discard all”.",
                        count,
                    )
                )
        return None

    def _disrupt(self, words: list[Token]) -> Disrupt:
        match [word for word in words if word != 1]:
            case [Name(name) | Unknown(name), str() | Unknown() as word]:
                element = _element(word)
            case [str(word), "from", Name(name) | Unknown(name)]:
                element = _element(word)
            case [str(word), Name(name)] if name not in _ELEMENTS:
                element = _element(word)
            case [Name(name), "with", word]:
                element = _element(word).opposite
            case [Name(name), word, "with", spent] if _element(word).opposite is _element(spent):
                element = _element(word)
            case [str(word)] if word in _ELEMENTS:
                return self._only_disruption(_ELEMENTS[word])
            case _:
                raise Unreadable(
                    tr("Name a player and the element to remove from their spell, as in “disrupt #2 air”.")
                )
        return Disrupt(self.names.find(name), element)

    def _only_disruption(self, element: Element) -> Disrupt:
        match [Disrupt(rival.seat, element) for rival in self._view().rivals if rival.spell[element]]:
            case []:
                raise NearMiss(tr("No other player’s spell has {element}.", element=element.title))
            case [move]:
                return move
            case moves:
                choices = listed((excerpt(str(move)) for move in moves), "or")
                raise Ambiguous(
                    tr("More than one spell has {element}. Say {choices}.", element=element.title, choices=choices)
                )

    def _change(self, tokens: list[Token]) -> Change:
        moved = {"+": NO_CARDS, "-": NO_CARDS}
        sign = "+"
        while tokens:
            match tokens:
                case ["+" | "-" as word, *rest]:
                    sign, tokens = word, rest
                case ["," | "x" | "spell" | "with", *rest]:
                    tokens = rest
                case ["back", *rest] if sign == "-":
                    tokens = rest
                case _:
                    cards, tokens = self._cards(tokens, laying=sign == "+")
                    moved[sign] = moved[sign].plus(cards)
        if not moved["+"].size + moved["-"].size:
            raise Unreadable(_with_example(tr("Move at least one card.")))
        return Change(moved["+"], moved["-"])

    def _cards(self, tokens: list[Token], *, laying: bool) -> tuple[Cards, list[Token]]:
        """The cards that the tokens start with, and the tokens that are left."""
        match tokens:
            case ["all", *rest]:
                held = self._view().hand if laying else self._view().spell
                if rest and rest[0] in _ELEMENTS:
                    return Cards.only(element := _ELEMENTS[rest[0]], held[element]), rest[1:]
                return held, rest
            case [int(count), "x", word, *rest] | [int(count), word, *rest] | [word, "x", int(count), *rest]:
                pass
            case [word, int(count), *rest] if not rest or rest[0] in (",", "+", "-"):
                pass
            case [word, *rest]:
                count = 1
        if count > _MOST_CARDS:
            raise Unreadable(ngettext("Nobody holds {n} card.", "Nobody holds {n} cards.", count))
        if word not in _ELEMENTS and not text_of(word).isalpha():
            raise Unreadable(_with_example(tr("I cannot read {text} as cards.", text=excerpt(text_of(word)))))
        return Cards.only(_element(word), count), rest


def _with_example(fault: str) -> str:
    return f"{fault} {tr(_SPELL_EXAMPLE)}"


def _refusal(text: str) -> str:
    return tr(
        "I cannot read {text} as a move. They are “weakness fire”, “give #2”, “discard”, “fill”, “draw”, "
        "“spell +fire -air”, “disrupt #2 air” and “cast”.",
        text=excerpt(text),
    )


def _element(word: Token) -> Element:
    if word not in _ELEMENTS:
        text, elements = excerpt(text_of(word)), listed(element.word for element in ELEMENTS)
        raise Unreadable(tr("{text} is not an element. They are {elements}.", text=text, elements=elements))
    return _ELEMENTS[word]
