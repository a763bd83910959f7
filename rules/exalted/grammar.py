"""How the moves are typed."""

import re
from contextlib import suppress
from functools import partial

from rules.core.i18n import N_, tr
from rules.core.names import Names
from rules.core.reader import Reader
from rules.core.refusals import NearMiss, Unreadable
from rules.core.tokens import Name, Token, text_of
from rules.core.vocabulary import Vocabulary
from rules.core.words import excerpt, listed, squeezed
from rules.exalted.charms import EVERY_CHARM, AnyCharm, Charm, Timing, Use
from rules.exalted.move_types import (
    FREE_CHARMS,
    Attack,
    Bid,
    Defend,
    End,
    Heaven,
    Move,
    Spend,
    Taunt,
    Yield,
)

LONGEST_TAUNT = 80

_QUOTED = re.compile(r'([^:："“«「]{1,30})[:：]? ?["“«「](.*)["”»」]')
_AFTER_A_COLON = re.compile(r"([^:：]{1,30})[:：](.*)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_TURNS: dict[Token, Move] = {str(move): move for move in (Attack(), Defend(), Yield(), Taunt())}
_CHARMS: dict[Token, AnyCharm] = {str(charm): charm for charm in EVERY_CHARM}
_WORDS = Vocabulary(
    {str(charm): charm.title for charm in EVERY_CHARM}
    | {
        "": "use|using|play|charm|no charm|without a charm|without charm|bonus|x|×|wins"
        "|success|successes|fights|more fights",
        "bid": "bids|bet|claim",
        "heaven": "Heaven Against Earth|buy",
        "optimism": "Optimistic Confidence Stance|Optimistic Confidence",
        "ko": "Unbeatable Ko Technique|Unbeatable Ko",
        "tengen": "Tengen Trick Technique|Tengen Trick",
        "spend": "",
        "fight": "",
        "end": "finish",
        "attack": "⚔|⚔ attack|attack ⚔",
        "defend": "defence|defense|🛡|🛡 defend|defend 🛡",
        "yield": "",
        "taunt": "",
        "opponent": "him|her|them",
        "all": "everything",
        "none": "nothing|no dice|no bonus dice",
        "dice": "die",
        "points": "point",
        "cost": "mote|motes|willpower|wp|%",
        ":": "",
    }
)


def read_move(typed: str, bonus: int | None = None, names: Names | None = None) -> Move:
    """`bonus` is how many dice “spend all” stands for."""
    reader, text = Reader(_WORDS, partial(_move, bonus), _refusal, names), squeezed(_UNPRINTABLE.sub("", typed))
    if taunt := _spoken_taunt(reader, _QUOTED.fullmatch(text)):
        return taunt
    try:
        return reader.read(typed)
    except Unreadable:  # A colon is tried last, as a button's label has one too: “Taunt: 1 point”.
        if taunt := _spoken_taunt(reader, _AFTER_A_COLON.fullmatch(text)):
            return taunt
        raise


def _spoken_taunt(reader: Reader[Move], parts: re.Match[str] | None) -> Taunt | None:
    """`parts` are what may mean “taunt”, and the player's own words."""
    move = None
    with suppress(Unreadable):
        move = parts and reader.read(parts[1].strip())
    if not (parts and isinstance(move, Taunt)):
        return None
    if len(words := parts[2].strip()) > LONGEST_TAUNT:
        raise NearMiss(
            tr("A taunt has up to {most} characters, and that has {length}.", most=LONGEST_TAUNT, length=len(words))
        )
    return Taunt(words)


def _refusal(typed: str) -> str:
    return tr(
        "I cannot read {text}. Try “bid 4”, “attack”, “defend”, “spend 2 with hand”, “taunt” or “end”.",
        text=excerpt(typed),
    )


def _move(bonus: int | None, tokens: list[Token]) -> Move | None:
    match words := _in_order(_without_remarks(tokens)):
        case [word] if word in _TURNS:
            return _TURNS[word]
        case ["attack" | "taunt" | "slam" as word, Name() | "opponent"]:
            return _move(bonus, [word])
        case ["taunt", 1, "points"]:
            return Taunt()
        case ["bid", int(points), "points", *rest] | ["bid", int(points), *rest]:
            return Bid(points, _only_use(rest))
        case ["spend", int(dice), "dice", *rest] | ["spend", int(dice), *rest] | [int(dice), "dice", *rest]:
            return Spend(dice, _only_use(rest))
        case ["spend", "all", "dice", *rest] | ["spend", "all", *rest] if bonus is not None:
            return Spend(bonus, _only_use(rest))
        case ["fight", *rest]:
            return Spend(0, _only_use(rest))
        case ["end", *rest]:
            return End(_only_use(rest))
    return _alone(use) if (use := _use(words)) else None


def _without_remarks(tokens: list[Token]) -> list[Token]:
    """A button's label goes on to give a cost, odds, or the dice that would be rolled."""
    words: list[Token] = []
    for token in tokens:
        words.append(0 if token == "none" else token)
        match words[-4:]:
            case [*_, int(), "cost"]:
                del words[-2:]
            case [*_, int() | "fight" | "end", ":", int(), "dice"]:
                del words[-3:]
    return [word for word in words if word != ":"]


def _in_order(words: list[Token]) -> list[Token]:
    """A Charm may be named before the decision that it goes with."""
    if words and words[0] in _CHARMS:
        for place, word in enumerate(words):
            if word in ("bid", "spend", "end"):
                return [*words[place:], *words[:place]]
    return words


def _only_use(words: list[Token]) -> Use | None:
    if (use := _use(words)) or not words:
        return use
    typed = " ".join(map(text_of, words))
    raise Unreadable(
        tr(
            "{text} is not one Charm. The Charms are {charms}.",
            text=excerpt(typed),
            charms=listed(excerpt(str(charm)) for charm in Charm),
        )
    )


def _use(words: list[Token]) -> Use | None:
    match words:
        case [word] if word in _CHARMS:
            amount = None
        case [word, int(amount)] | ["joseki" | "needle" as word, int(amount), "dice"] if word in _CHARMS:
            pass
        case ["foundation" as word, int(amount), "points"]:
            pass
        case _:
            return None
    charm = _CHARMS[word]
    if (amount is not None) != charm.has_amount:
        needs = (
            N_("{charm} needs a number, as in {example}.")
            if charm.has_amount
            else N_("{charm} takes no number, as in {example}.")
        )
        raise Unreadable(tr(needs, charm=tr(charm.title), example=excerpt(charm.typed.replace("X", "1"))))
    return Use(charm, 1 if amount is None else amount)


def _alone(use: Use) -> Move:
    """The move meant by a Charm with nothing before it."""
    if use.charm in FREE_CHARMS:
        return FREE_CHARMS[use.charm](use.amount)
    match use.charm.timing:
        case Timing.BID:
            title, example = tr(use.charm.title), excerpt(str(Bid(4, use)))
            raise Unreadable(tr("{charm} goes with a bid, as in {example}.", charm=title, example=example))
        case Timing.SHORTFALL:
            return Heaven(use.amount)
        case Timing.END:
            return End(use)
        case _:
            return Spend(0, use)
