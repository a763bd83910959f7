from io import BytesIO

from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.art.png import png


@settings(max_examples=40, deadline=None)
@given(st.integers(1, 40), st.integers(1, 40), st.integers(1, 256), st.randoms())
def test_pillow_reads_back_every_pixel(width, height, colours, rng):
    image = Image.frombytes("P", (width, height), bytes(byte % colours for byte in rng.randbytes(width * height)))
    image.putpalette(rng.randbytes(3 * colours))
    Image.open(BytesIO(png(image))).verify()
    read = Image.open(BytesIO(png(image)))
    assert (read.mode, read.size) == ("P", image.size)
    assert read.convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_a_picture_in_full_colour_gets_a_palette():
    image = Image.new("RGB", (3, 2), "#204080")
    image.putpixel((2, 1), (240, 160, 48))
    read = Image.open(BytesIO(png(image)))
    assert read.mode == "P"
    assert read.convert("RGB").tobytes() == image.tobytes()
