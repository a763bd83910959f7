"""The table as a picture: seat 1 at the top, the blue cards in the middle, and seat 2 below."""

from itertools import product
from string import digits

from PIL import Image

from bot.art.canvas import WIDTH, Colour
from bot.art.png import png
from cogs.poker import sprites
from cogs.poker.sprites import FELT, GREY, INK, PALETTE, PANEL, PAPER, RED, SMALL, TILE
from rules.core.duel import SEATS
from rules.core.names import Seat
from rules.core.words import counted, listed
from rules.poker.battlefield import TURNS, Creature
from rules.poker.cards import Card
from rules.poker.hands import HAND_SIZE
from rules.poker.view import PokerView

SHAPES = {1: "Circle", 2: "Square"}
TILES_IN_A_ROW = 4
GAP = 6
LIFE_SIZE = 56
FIGURE_SIZES = (44, 38)
"""Of a creature's figures: the usual, and for six characters or more."""
LONGEST_ALT_TEXT = 1024


def draw(view: PokerView) -> bytes:
    """A seat's own view shows its red cards face up."""
    bands = [_player(view, 1), _army(view, 1), _middle(view), _army(view, 2), _player(view, 2)]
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


def red_cards(view: PokerView, seat: Seat) -> tuple[Card, ...]:
    """Empty unless this view may see them."""
    if view.showdown:
        return view.showdown.red[seat]
    return view.cards if seat == view.seat else ()


def _player(view: PokerView, seat: Seat) -> Image.Image:
    band = PALETTE.blank(WIDTH, 130, PANEL)
    band.paste(sprites.marker(seat), (14, 35))
    _write(band, (134, 30), str(view.field.life[seat]), LIFE_SIZE, PAPER, PANEL)
    band.paste(sprites.lettering("life", 60, SMALL, GREY, PANEL), (104, 96))
    for place, suit in enumerate(view.field.protections[seat]):
        band.paste(sprites.shield(suit), (212 + place // 2 * 44, 14 + place % 2 * 52))
    for place, mana in enumerate(view.mana[seat]):
        band.paste(sprites.held_card(mana, "bet" if mana in view.bets[seat] else "mana"), (316 + place * 74, 10))
    if view.turn:
        for place, card in enumerate(red_cards(view, seat) or (None, None)):
            band.paste(sprites.held_card(card), (566 + place * 74, 10))
        band.paste(sprites.lettering("red cards", 120, SMALL, GREY, PANEL), (577, 96))
    return band


def _army(view: PokerView, seat: Seat) -> Image.Image:
    army, (width, height) = view.field.army(seat), TILE
    rows = -(-len(army) // TILES_IN_A_ROW)
    band = PALETTE.blank(WIDTH, rows * (height + GAP) + GAP, FELT)
    for place, creature in enumerate(army):
        row, column = divmod(place, TILES_IN_A_ROW)
        margin = (WIDTH + GAP - min(len(army), TILES_IN_A_ROW) * (width + GAP)) // 2
        left, top, state = margin + column * (width + GAP), GAP + row * (height + GAP), state_of(view, creature)
        powers = "fly trample" if len(creature.powers) > 1 else "".join(creature.powers)
        band.paste(sprites.tile(creature.suit, state, powers), (left, top))
        band.paste(sprites.lettering(str(creature.number), 34, 29, PAPER, INK), (left + 3, top + 5))
        size, colour = FIGURE_SIZES[len(creature.figures) >= 6], RED if creature.damage else INK
        _write(band, (left + width // 2, top + 41), creature.figures, size, colour, sprites.tile_ground(state))
    return band


def _middle(view: PokerView) -> Image.Image:
    band = PALETTE.blank(WIDTH, 132, FELT)
    if view.turn:
        band.paste(sprites.lettering(f"Turn {view.turn}", 150, 36, PAPER, FELT), (24, 32))
        band.paste(sprites.lettering(f"of {TURNS}", 150, SMALL, PAPER, FELT), (24, 76))
    else:
        band.paste(sprites.lettering("blue cards", 150, SMALL, PAPER, FELT), (24, 54))
    for place in range(HAND_SIZE):
        band.paste(sprites.blue_card(view.blue[place] if place < len(view.blue) else None), (200 + place * 92, 10))
    return band


def _write(
    band: Image.Image, top_middle: tuple[int, int], figures: str, size: int, ink: Colour, ground: Colour
) -> None:
    """Digit by digit, so that a new number needs no new drawing."""
    glyphs = [
        sprites.lettering(glyph, round(size * (0.4 if glyph in "/-" else 0.6)), size, ink, ground) for glyph in figures
    ]
    left = top_middle[0] - sum(glyph.width for glyph in glyphs) // 2
    for glyph in glyphs:
        band.paste(glyph, (left, top_middle[1]))
        left += glyph.width


def _description(view: PokerView, full: bool) -> str:
    parts = [f"Turn {view.turn} of {TURNS}. Blue cards: {_named(view.blue)}."] if view.turn else ["Choosing mana."]
    for seat in SEATS:
        facts = [f"{view.field.life[seat]} life", f"mana {_named(view.mana[seat])}"]
        if bets := view.bets[seat]:
            facts.append(f"bet {_named(bets)}")
        if cards := red_cards(view, seat):
            facts.append(f"red cards {_named(cards)}")
        if suits := view.field.protections[seat]:
            facts.append(f"protected from {listed(suits)}")
        army = view.field.army(seat)
        facts.append(counted(len(army), "creature"))
        if full:
            facts += [
                " ".join([f"{each.number}:", each.figures, each.suit, *each.powers, state_of(view, each)]).strip()
                for each in army
            ]
        parts.append(f"{SHAPES[seat]}: {'; '.join(facts)}.")
    return " ".join(parts)


def _named(cards: tuple[Card, ...]) -> str:
    return listed(card.name for card in cards)
