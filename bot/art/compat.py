"""Every use of Pillow's private parts. `WORKS` is false if an upgrade has moved them, and then none is called."""

from functools import lru_cache
from threading import get_ident
from typing import Any, cast

from PIL import Image

Corners = tuple[int, int, int, int]


def blank_rows(width: int, height: int, index: int) -> tuple[Image.Image, memoryview]:
    """An image to paint on, and the same memory as PNG wants it: each row after a zero, which means "no filter".

    They are good until this thread's next call.
    """
    image, rows, blank = _rows(width, height, index, get_ident())
    rows[:] = blank
    return image, rows


@lru_cache(16)
def _rows(width: int, height: int, index: int, thread: int) -> tuple[Image.Image, memoryview, bytes]:
    blank = (b"\0" + bytes([index]) * width) * height
    memory = memoryview(bytearray(blank + b"\0"))
    image = Image.frombuffer("L", (width, height), cast(bytes, memory[1:]), "raw", "L", width + 1, 1)
    image.readonly = 0
    return image, memory[:-1], blank


def paste(target: Any, source: Any, corners: Corners, mask: Any) -> None:
    """`Image.paste`, which takes twice as long to check its arguments as to paste."""
    pixels = source if isinstance(source, int) else source._im
    if mask is None:
        target._im.paste(pixels, corners)
    else:
        target._im.paste(pixels, corners, mask._im)


def _works() -> bool:
    try:
        image, rows = blank_rows(3, 2, 7)
        paste(image, 8, (0, 0, 1, 2), None)
        paste(image, Image.new("L", (2, 1), 9), (1, 1, 3, 2), Image.frombytes("1", (2, 1), b"\x40"))
    except (AttributeError, TypeError, ValueError):
        return False
    return bytes(rows) == bytes((0, 8, 7, 7, 0, 8, 7, 9))


WORKS = _works()
