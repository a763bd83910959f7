from io import BytesIO

from PIL import Image, ImageColor

from cogs.elementism import picture
from rules.elementism.cards import ELEMENTS, Element


async def rows_of(seen):
    """The elements whose cards are drawn in each row."""
    image = Image.open(BytesIO(await seen.file())).convert("RGB")

    def is_drawn(element, top):
        pixel = image.getpixel((picture.MARK_WIDTH + element * picture.CARD_WIDTH + 60, top + 10))
        colour = ImageColor.getrgb(picture.COLOURS[element])
        return max(abs(one - other) for one, other in zip(pixel, colour, strict=True)) < 12

    return [[each for each in ELEMENTS if is_drawn(each, top)] for top in range(0, image.height, picture.ROW)]


async def test_the_picture_has_each_spell_and_my_hand_and_comes_only_on_my_turn(club, deal, ann, bob):
    deal("fire fire air air water", "earth earth earth water water")
    await club.play("elementism", ann, bob)
    for member in (ann, bob):
        await member.press(member.hand, "Ether")
    await ann.press(ann.hand, "Complete")
    assert await rows_of(bob.hand) == [[Element.FIRE, Element.AIR], [], [Element.EARTH, Element.WATER]]
    assert ann.hand.alt_texts == club.board.alt_texts == []
