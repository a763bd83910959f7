"""Pictures joined into a GIF."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

MOST_FRAMES = 120
"""It keeps the file well within Discord's limit, and the drawing to a few seconds."""
FRAME_MILLISECONDS = 600
LAST_FRAME_MILLISECONDS = 4000


def frames_kept(count: int) -> set[int]:
    """Evenly spread, with the first and the last.

    >>> sorted(frames_kept(3))
    [0, 1, 2]
    """
    return {round(frame * (count - 1) / (MOST_FRAMES - 1)) for frame in range(MOST_FRAMES)}


def gif(pictures: Sequence[bytes]) -> bytes:
    """Of PNGs. It rests on the last, and then begins again."""
    sizes = [Image.open(BytesIO(picture)).size for picture in pictures]
    whole = 0, 0, max(width for width, _ in sizes), max(height for _, height in sizes)
    frames = (Image.open(BytesIO(picture)).crop(whole) for picture in pictures)
    durations = [FRAME_MILLISECONDS] * (len(pictures) - 1) + [LAST_FRAME_MILLISECONDS]
    file = BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()
