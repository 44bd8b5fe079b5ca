"""Palette indices to PNG bytes."""

from io import BytesIO

from PIL import Image

from bot.art.palette import PALETTE


def encode(indices: Image.Image) -> bytes:
    image = indices.copy()
    image.putpalette(PALETTE)
    file = BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
