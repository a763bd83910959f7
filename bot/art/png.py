"""Palette PNGs. Pillow's own encoder takes several times as long as drawing a board does."""

import struct
import zlib

from isal import isal_zlib
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BITS, INDEXED_COLOUR = 8, 3
LARGEST_QUICK = 58_000
"""Bytes. The few pictures above it are packed tighter, and more slowly, to keep a board under 60 KB."""


def png(image: Image.Image) -> bytes:
    """An RGB image gets a palette of its own, which takes some milliseconds more."""
    if image.mode != "P":
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    # Each row starts with the number of its filter. Cropping past the edge adds a column of 0, which means none.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    if len(packed := isal_zlib.compress(rows, 1)) > LARGEST_QUICK:
        packed = zlib.compress(rows, 5)
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, BITS, INDEXED_COLOUR)),
        _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", packed),
        _chunk(b"IEND", b""),
    )
    return SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", isal_zlib.crc32(kind + content))
