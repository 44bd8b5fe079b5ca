"""Most tests never look at a picture. In those, Discord gets a numbered stand-in, and looking draws the real one."""

import sys
from io import BytesIO
from unittest.mock import patch

from PIL import Image

from bot.art.names import name_tile
from bot.art.tiles import TileBuilder
from bot.messaging import components

Image.new("1", (1, 1)).save(_file := BytesIO(), "PNG")
_BLANK = _file.getvalue()


class PostponedPictures:
    def __init__(self):
        self._pictures = {}

    def taking_over(self):
        return patch.object(components, "draw", self._stand_in)

    def _stand_in(self, picture):
        png = _BLANK + b"%d" % len(self._pictures)
        self._pictures[png] = picture
        return png

    def behind(self, data):
        return self._pictures[data]

    def real(self, data):
        picture = self._pictures.get(data)
        return picture.draw(picture.subject, picture.marks) if picture else data


def names_in(picture):
    """The names that drawing a `Picture` writes."""
    written, write = set(), TileBuilder.name

    def watched(tile, text, *how):
        if sys._getframe(1).f_code.co_name == "name_tile":
            written.add(text)
        write(tile, text, *how)

    name_tile.cache_clear()
    with patch.object(TileBuilder, "name", watched):
        picture.draw(picture.subject, picture.marks)
    return written
