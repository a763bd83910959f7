"""The spells and a player's hand as a picture: a row for each, with a column for each element."""

from functools import cache, lru_cache

from PIL import Image

from bot.art.canvas import WIDTH, Canvas, Colour, Palette
from bot.art.lettering import write_figures
from bot.art.png import png
from rules.core.names import Seat
from rules.elementism.cards import ELEMENTS, Cards, Element
from rules.elementism.view import ElementismView, Player

NIGHT = "#231a33"
HAND = "#4a3a6b"
READY = "#ffd34d"
PAPER = "#fbf7ec"
CROSS = "#f0525a"
COLOURS = {
    Element.EARTH: "#47762e",
    Element.FIRE: "#cf4416",
    Element.WATER: "#1f6fd0",
    Element.AIR: "#5f7d8c",
    Element.ETHER: "#9440c4",
}
INKS = {NIGHT: PAPER, READY: NIGHT}
PALETTE = Palette(NIGHT, HAND, READY, PAPER, CROSS, *COLOURS.values())

ROW = 66
MARK_WIDTH = 70
CARD_WIDTH = 110
FIGURE_SIZE = 34
MOST_RIVALS = 4


def rivals_drawn(view: ElementismView) -> list[Player]:
    """A phone has no room for all of a large table, so these are the rivals with the most dangerous spells."""
    by_danger = sorted(view.rivals, key=lambda rival: (not rival.spell.can_be_cast, -rival.spell.size))
    return [rival for rival in view.rivals if rival in by_danger[:MOST_RIVALS]]


def draw(view: ElementismView) -> bytes:
    """The rivals come first, and the viewer's own spell is just above their hand."""
    players = [*rivals_drawn(view), *([view.players[view.seat]] if view.seat else [])]
    picture = PALETTE.blank(WIDTH, (len(players) + 1) * ROW, NIGHT)
    for place, player in enumerate(players):
        ground, top = READY if player.spell.can_be_cast else NIGHT, place * ROW
        picture.paste(_seat_row(player.seat, ground), (0, top))
        _lay_out(picture, top, player.spell, player.weakness, ground)
        write_figures(PALETTE, picture, (WIDTH - 30, top + 18), str(player.hand_size), 28, INKS[ground], ground)
    picture.paste(_hand_row(), (0, len(players) * ROW))
    _lay_out(picture, len(players) * ROW, view.hand, view.weakness, HAND)
    return png(picture)


def _lay_out(picture: Image.Image, top: int, cards: Cards, weakness: Element | None, ground: Colour) -> None:
    for element in ELEMENTS:
        count = cards[element]
        part = _cards(element, count, ground) if count else _empty_place(element, ground, element is weakness)
        picture.paste(part, (MARK_WIDTH + element * CARD_WIDTH, top))


@cache
def _seat_row(seat: Seat, ground: Colour) -> Image.Image:
    row, ink = PALETTE.blank(WIDTH, ROW, ground), INKS[ground]
    write_figures(PALETTE, row, (MARK_WIDTH // 2, 14), str(seat), FIGURE_SIZE, ink, ground)
    row.paste(_hand_mark(ground, ink).crop((16, 0, 56, ROW)), (MARK_WIDTH + len(ELEMENTS) * CARD_WIDTH + 6, 0))
    return row


@cache
def _hand_row() -> Image.Image:
    row = PALETTE.blank(WIDTH, ROW, HAND)
    row.paste(_hand_mark(HAND, PAPER), (0, 0))
    return row


@lru_cache(maxsize=128)
def _cards(element: Element, count: int, ground: Colour) -> Image.Image:
    card = _card(element, ground).copy()
    write_figures(PALETTE, card, (79, 15), str(count), FIGURE_SIZE, PAPER, COLOURS[element])
    return card


@cache
def _card(element: Element, ground: Colour) -> Image.Image:
    canvas = Canvas(CARD_WIDTH, ROW, ground)
    canvas.rectangle((3, 4, CARD_WIDTH - 3, ROW - 4), COLOURS[element], PAPER, 2, 10)
    _symbol(canvas.within((33, ROW / 2), 21), element, PAPER)
    return PALETTE.fit(canvas.finish())


@cache
def _empty_place(element: Element, ground: Colour, is_weakness: bool) -> Image.Image:
    canvas = Canvas(CARD_WIDTH, ROW, ground)
    canvas.rectangle((3, 4, CARD_WIDTH - 3, ROW - 4), None, NIGHT if ground == HAND else HAND, 2, 10)
    if is_weakness:
        _symbol(canvas.within((33, ROW / 2), 21), element, COLOURS[element] if ground != HAND else NIGHT)
        canvas.line([(68, 21), (92, 45)], CROSS, 6)
        canvas.line([(68, 45), (92, 21)], CROSS, 6)
    return PALETTE.fit(canvas.finish())


def _symbol(canvas: Canvas, element: Element, ink: Colour) -> None:
    """It has the shape of the element's emoji, and spans -1 to 1."""
    match element:
        case Element.EARTH:
            canvas.polygon([(-1, 0.8), (-0.25, -0.85), (0.2, 0.05), (0.5, -0.35), (1, 0.8)], ink)
        case Element.FIRE:
            canvas.ellipse((-0.75, -0.25, 0.75, 1), ink)
            tongues = [
                (-0.75, 0.35),
                (-0.7, -0.55),
                (-0.35, -0.15),
                (0, -1.05),
                (0.4, -0.15),
                (0.7, -0.6),
                (0.75, 0.35),
            ]
            canvas.polygon(tongues, ink)
            canvas.polygon([(0, 0.1), (0.3, 0.7), (0, 1), (-0.3, 0.7)], COLOURS[element])
        case Element.WATER:
            canvas.circle((0, 0.35), 0.65, ink)
            canvas.polygon([(0, -1), (0.57, 0.04), (-0.57, 0.04)], ink)
        case Element.AIR:
            canvas.line([(-0.9, -0.4), (0.3, -0.4), (0.5, -0.6), (0.3, -0.8)], ink, 0.2)
            canvas.line([(-0.7, 0.05), (0.9, 0.05)], ink, 0.2)
            canvas.line([(-0.9, 0.5), (0.1, 0.5), (0.3, 0.7), (0.1, 0.9)], ink, 0.2)
        case Element.ETHER:
            waist = 0.26
            points = [(0, -1), (waist, -waist), (1, 0), (waist, waist)]
            canvas.polygon([*points, *((-x, -y) for x, y in points)], ink)


@cache
def _hand_mark(ground: Colour, ink: Colour) -> Image.Image:
    canvas = Canvas(MARK_WIDTH, ROW, ground)
    canvas.rectangle((26, 32, 52, 52), ink, radius=9)
    for x, top in (29, 19), (36, 15), (43, 17), (49.5, 23):
        canvas.line([(x, top), (x, 40)], ink, 5.5)
    canvas.line([(20, 34), (30, 47)], ink, 6)
    return PALETTE.fit(canvas.finish())
