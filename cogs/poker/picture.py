"""The table as a picture: seat 1 at the top, the blue cards in the middle, and seat 2 below."""

from collections.abc import Callable
from functools import partial
from itertools import product
from string import digits

from PIL import Image

from bot.art.canvas import WIDTH
from bot.art.lettering import write_figures
from bot.art.png import png
from cogs.poker import sprites
from cogs.poker.sprites import FELT, INK, PALETTE, PANEL, PAPER, RED, TILE
from rules.api import separated
from rules.core.duel import SEATS
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import Seat
from rules.core.words import listed
from rules.poker.battlefield import TURNS, Creature
from rules.poker.cards import Card, suit_list
from rules.poker.hands import HAND_SIZE
from rules.poker.view import PokerView

# Translators: in alt text, a player goes by the shape that marks them in the picture.
SIDES = {1: N_("Circle: {facts}."), 2: N_("Square: {facts}.")}
TILES_IN_A_ROW = 4
GAP = 6
LIFE_SIZE = 56
FIGURE_SIZES = (44, 38)
"""Of a creature's figures: the usual, and for six characters or more."""
LONGEST_ALT_TEXT = 1024
MOST_ROWS_WHILE_BETTING = 2

_write = partial(write_figures, PALETTE)


def draw(view: PokerView) -> bytes:
    """A seat's own view shows its red cards face up."""
    return _stacked(_player(view, 1), _army(view, 1), _middle(view), _army(view, 2), _player(view, 2))


def draw_for_decision(view: PokerView) -> bytes:
    """It leaves room on a phone for the controls: cards go once the hands are shown, and large armies until then."""
    if view.showdown:
        return _stacked(_life(view, 1), _army(view, 1), _army(view, 2), _life(view, 2))
    return draw(view) if shows_armies(view) else _stacked(_player(view, 1), _middle(view), _player(view, 2))


def shows_armies(view: PokerView) -> bool:
    """Whether `draw_for_decision` does."""
    return bool(view.showdown) or army_rows(view) <= MOST_ROWS_WHILE_BETTING


def army_rows(view: PokerView) -> int:
    return sum(_rows(view, seat) for seat in SEATS)


def _stacked(*bands: Image.Image) -> bytes:
    picture, top = PALETTE.blank(WIDTH, sum(band.height for band in bands), FELT), 0
    for band in bands:
        picture.paste(band, (0, top))
        top += band.height
    return png(picture)


def draw_parts() -> None:
    """Fills the caches, so that no picture has to wait for its parts."""
    sprites.draw_all()
    scrap = PALETTE.blank(WIDTH, 1, FELT)
    _write(scrap, (0, 0), f"-{digits}", LIFE_SIZE, PAPER, PANEL)
    for size, ink, state in product(FIGURE_SIZES, (INK, RED), sprites.STATES):
        _write(scrap, (0, 0), f"/{digits}", size, ink, sprites.tile_ground(state))


def describe(view: PokerView) -> str:
    """Alt text. Armies too large to list are only counted."""
    return next(text for full in (True, False) if len(text := _description(view, full)) <= LONGEST_ALT_TEXT)


def state_of(view: PokerView, creature: Creature) -> str:
    """Empty if it is ready."""
    if creature.number in view.attackers:
        return "attack"
    return "tapped" if creature.tapped else "new" if creature.new else ""


def state_label(view: PokerView, creature: Creature) -> str:
    """The same, in the reader's language."""
    match state_of(view, creature):
        case "attack":
            return pgettext("a creature's state", "attacking")
        case "tapped":
            return pgettext("a creature's state", "tapped")
        case "new":
            return pgettext("a creature's state", "new")
    return ""


def holdings(view: PokerView, seat: Seat, written: Callable[[tuple[Card, ...]], str]) -> list[str]:
    """A player's cards and protections in words, with each group of cards as `written` gives it."""
    facts = {
        N_("mana {list}"): written(view.mana[seat]),
        # Translators: the mana that a player has bet this turn.
        N_("bet {list}"): written(view.bets[seat]),
        N_("red cards {list}"): written(red_cards(view, seat)),
        N_("protected from {list}"): suit_list(view.field.protections[seat]),
    }
    return [tr(fact, list=items) for fact, items in facts.items() if items]


def red_cards(view: PokerView, seat: Seat) -> tuple[Card, ...]:
    """Empty unless this view may see them."""
    if view.showdown:
        return view.showdown.red[seat]
    return view.cards if seat == view.seat else ()


def _player(view: PokerView, seat: Seat) -> Image.Image:
    band = PALETTE.blank(WIDTH, 130, PANEL)
    band.paste(sprites.marker(seat), (14, 41))
    _write(band, (134, 36), str(view.field.life[seat]), LIFE_SIZE, PAPER, PANEL)
    for place, suit in enumerate(view.field.protections[seat]):
        band.paste(sprites.shield(suit), (212 + place // 2 * 44, 14 + place % 2 * 52))
    for place, mana in enumerate(view.mana[seat]):
        band.paste(sprites.mana_card(mana, mana in view.bets[seat]), (316 + place * 74, 10))
    if view.turn:
        for place, card in enumerate(red_cards(view, seat) or (None, None)):
            band.paste(sprites.held_card(card), (566 + place * 74, 22))
    return band


def _life(view: PokerView, seat: Seat) -> Image.Image:
    band = PALETTE.blank(WIDTH, 64, PANEL)
    band.paste(sprites.marker(seat), (14, 8))
    _write(band, (134, 3), str(view.field.life[seat]), LIFE_SIZE, PAPER, PANEL)
    for place, suit in enumerate(view.field.protections[seat]):
        band.paste(sprites.shield(suit), (212 + place * 44, 9))
    return band


def _rows(view: PokerView, seat: Seat) -> int:
    return -(-len(view.field.army(seat)) // TILES_IN_A_ROW)


def _army(view: PokerView, seat: Seat) -> Image.Image:
    army, (width, height) = view.field.army(seat), TILE
    band = PALETTE.blank(WIDTH, _rows(view, seat) * (height + GAP) + GAP, FELT)
    for place, creature in enumerate(army):
        row, column = divmod(place, TILES_IN_A_ROW)
        margin = (WIDTH + GAP - min(len(army), TILES_IN_A_ROW) * (width + GAP)) // 2
        left, top, state = margin + column * (width + GAP), GAP + row * (height + GAP), state_of(view, creature)
        band.paste(sprites.tile(creature.suit, state, creature.flying, creature.trample), (left, top))
        band.paste(sprites.lettering(str(creature.number), 34, 29, PAPER, INK), (left + 3, top + 5))
        size, colour = FIGURE_SIZES[len(creature.figures) >= 6], RED if creature.damage else INK
        _write(band, (left + width // 2, top + 41), creature.figures, size, colour, sprites.tile_ground(state))
    return band


def _middle(view: PokerView) -> Image.Image:
    band = PALETTE.blank(WIDTH, 132, FELT)
    for place in range(HAND_SIZE):
        band.paste(sprites.blue_card(view.blue[place] if place < len(view.blue) else None), (134 + place * 92, 10))
    return band


def _description(view: PokerView, full: bool) -> str:
    stage = tr("Turn {turn} of {turns}. Blue cards: {cards}.", turn=view.turn, turns=TURNS, cards=_named(view.blue))
    parts = [stage if view.turn else tr("Choosing mana.")]
    for seat in SEATS:
        army = view.field.army(seat)
        facts = [
            tr("{life} life", life=view.field.life[seat]),
            *holdings(view, seat, _named),
            ngettext("{n} creature", "{n} creatures", len(army)),
            *(_creature_in_words(view, each) for each in army if full),
        ]
        parts.append(tr(SIDES[seat], facts=separated(facts, ";")))
    return " ".join(parts)


def _creature_in_words(view: PokerView, creature: Creature) -> str:
    words = [creature.figures, creature.suit.label, *map(tr, creature.powers), state_label(view, creature)]
    return f"{creature.number}: {' '.join(words)}".strip()


def _named(cards: tuple[Card, ...]) -> str:
    return listed(card.name for card in cards)
