"""The parts of the table's picture. There are few enough to draw each once and keep it."""

from functools import cache
from itertools import product

from PIL import Image

from bot.art import lettering as letters
from bot.art.canvas import Canvas, Colour, Palette, Point
from rules.core.duel import SEATS
from rules.core.names import Seat
from rules.poker.cards import DECK, Card, Suit

FELT = "#17493c"
PANEL = "#20242c"
PAPER = "#fbf7ec"
INK = "#16181d"
RED = "#c8202f"
BLUE = "#2f6fd6"
GOLD = "#ffd34d"
GREY = "#a3a9b4"
ORANGE = "#f4900c"
PURPLE = "#aa8ed6"
PALETTE = Palette(FELT, PANEL, PAPER, INK, RED, BLUE, GOLD, GREY, ORANGE, PURPLE)

HELD_CARD = (68, 86)
MANA_CARD = (68, 112)
"""With the drop beneath it."""
BLUE_CARD = (84, 112)
TILE = (172, 124)
SHIELD = (40, 46)
STATES = ("", "new", "tapped", "attack")


def draw_all() -> None:
    """Every card and tile, so that no picture has to wait for one."""
    for card in (None, *DECK):
        blue_card(card)
        held_card(card)
    for card, is_bet in product(DECK, (False, True)):
        mana_card(card, is_bet)
    for suit, state, flying, trample in product(Suit, STATES, (False, True), (False, True)):
        tile(suit, state, flying, trample)
    for seat in SEATS:
        marker(seat)


def lettering(text: str, width: int, size: int, colour: Colour, ground: Colour) -> Image.Image:
    return letters.lettering(PALETTE, text, width, size, colour, ground)


@cache
def marker(seat: Seat) -> Image.Image:
    """The shapes and colours of the emoji that stand by the players' names."""
    canvas = Canvas(48, 48, PANEL)
    if seat == 1:
        canvas.circle((24, 24), 23, ORANGE)
    else:
        canvas.rectangle((2, 2, 46, 46), PURPLE, radius=5)
    return PALETTE.fit(canvas.finish())


@cache
def blue_card(card: Card | None) -> Image.Image:
    canvas = Canvas(*BLUE_CARD, FELT)
    _card(canvas.within((0, 0), BLUE_CARD[0] / 68), card, BLUE, PAPER, height=90)
    return PALETTE.fit(canvas.finish())


@cache
def held_card(card: Card | None) -> Image.Image:
    canvas = Canvas(*HELD_CARD, PANEL)
    _card(canvas, card, RED, PAPER, height=86)
    return PALETTE.fit(canvas.finish())


@cache
def mana_card(card: Card, is_bet: bool) -> Image.Image:
    canvas = Canvas(*MANA_CARD, PANEL)
    if is_bet:
        canvas.rectangle((0, 0, *MANA_CARD), GOLD, radius=8)
    _card(canvas, card, GOLD if is_bet else RED, PAPER, height=86)
    canvas.circle((34, 102), 8, BLUE)
    canvas.polygon([(34, 86), (41, 98), (27, 98)], BLUE)
    return PALETTE.fit(canvas.finish())


@cache
def shield(suit: Suit) -> Image.Image:
    canvas = Canvas(*SHIELD, PANEL)
    canvas.polygon([(2, 6), (20, 2), (38, 6), (37, 27), (30, 38), (20, 44), (10, 38), (3, 27)], PAPER, GOLD, 3)
    _suit(canvas, (20, 22), 11, suit)
    return PALETTE.fit(canvas.finish())


@cache
def tile(suit: Suit, state: str, flying: bool, trample: bool) -> Image.Image:
    """A creature, without its number and figures."""
    canvas = Canvas(*TILE, FELT)
    canvas.rectangle((0, 0, *TILE), tile_ground(state), RED if state == "attack" else None, 5, radius=9)
    canvas.rectangle((0, 0, 40, 40), INK, radius=9)
    _state(canvas.within((TILE[0] / 2, 24), 15), state)
    _suit(canvas, (153, 22), 13, suit)
    powers = [_cloud] * flying + [_paw] * trample
    for place, power in enumerate(powers):
        power(canvas.within((TILE[0] / 2 + 28 * (2 * place + 1 - len(powers)), 102), 15))
    return PALETTE.fit(canvas.finish())


def tile_ground(state: str) -> Colour:
    return {"tapped": GREY, "new": GOLD}.get(state, PAPER)


def _state(icon: Canvas, state: str) -> None:
    """A sparkle, a moon or crossed swords. Like each icon, it reaches about one unit from its centre."""
    if state == "new":
        points = [(0, -1.1), (0.28, -0.28), (1.1, 0), (0.28, 0.28)]
        icon.polygon([*points, *((-x, -y) for x, y in points)], INK)
    elif state == "tapped":
        icon.circle((0, 0), 1, INK)
        icon.circle((-0.5, -0.35), 0.85, tile_ground(state))
    elif state == "attack":
        for side in -1, 1:
            icon.line([(-0.9 * side, 0.9), (0.9 * side, -0.9)], RED, 0.28)
            icon.line([(-0.85 * side, 0.2), (-0.2 * side, 0.85)], RED, 0.24)


def _cloud(icon: Canvas) -> None:
    icon.rectangle((-1.5, -0.2, 1.5, 0.9), BLUE, radius=0.55)
    icon.circle((-0.45, -0.25), 0.75, BLUE)
    icon.circle((0.55, -0.1), 0.55, BLUE)


def _paw(icon: Canvas) -> None:
    icon.ellipse((-0.65, 0, 0.65, 1), INK)
    for toe in (-0.95, -0.1), (-0.38, -0.65), (0.38, -0.65), (0.95, -0.1):
        icon.circle(toe, 0.32, INK)


def _card(canvas: Canvas, card: Card | None, edge: Colour, face: Colour, height: int) -> None:
    """68 units wide, and face down if there is no card."""
    canvas.rectangle((0, 0, 68, height), face if card else edge, edge, 4, radius=8)
    if card:
        canvas.text((34, 26), card.figure, 36, _suit_colour(card.suit), bold=True)
        _suit(canvas, (34, height - 25), 16, card.suit)
    else:
        canvas.rectangle((8, 8, 60, height - 8), None, face, 2, radius=4)


def _suit(canvas: Canvas, centre: Point, radius: float, suit: Suit) -> None:
    pip, colour = canvas.within(centre, radius), _suit_colour(suit)
    if suit is Suit.DIAMONDS:
        pip.polygon([(0, -1.05), (0.8, 0), (0, 1.05), (-0.8, 0)], colour)
    elif suit is Suit.CLUBS:
        for leaf in (0, -0.56), (-0.56, 0.22), (0.56, 0.22):
            pip.circle(leaf, 0.44, colour)
    else:
        # A spade is a smaller heart, upside down.
        size, up, shift = (1, 1, 0) if suit is Suit.HEARTS else (0.88, -0.88, -0.16)
        for side in -size, size:
            pip.circle((0.48 * side, shift - 0.42 * up), 0.52 * size, colour)
        corners = [(-0.9, -0.11), (0, -0.42), (0.9, -0.11), (0, 1)]
        pip.polygon([(x * size, shift + y * up) for x, y in corners], colour)
    if suit in (Suit.CLUBS, Suit.SPADES):
        pip.polygon([(0, -0.3), (0.14, 0.6), (0.4, 1), (-0.4, 1), (-0.14, 0.6)], colour)


def _suit_colour(suit: Suit) -> Colour:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK
