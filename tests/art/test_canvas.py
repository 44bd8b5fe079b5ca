import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from bot.art import canvas as canvas_module
from bot.art import palette
from bot.art.canvas import BAND, WIDTH, Canvas
from bot.art.cards import face
from bot.art.palette import FELT, GOLD, INDEX, PALETTE, indexed
from bot.art.tiles import TileBuilder
from bot.engine.cards import DECK


def scattered(height):
    """The same jumble on a canvas and on one plain image."""
    rng = Random(height)
    canvas, plain = Canvas(height), Image.new("L", (WIDTH, height), INDEX[FELT])
    for card in rng.sample(DECK, 8):
        left, top, colour = rng.randrange(-50, WIDTH), rng.randrange(-50, height), rng.choice(list(INDEX))
        canvas.fill((left, top, 300, 60), colour)
        plain.paste(INDEX[colour], (left, top, left + 300, top + 60))
        canvas.put(face(card), left, top)
        plain.paste(face(card).image, (left, top), face(card).mask)
    canvas.line([(20, 0), (320, 300)], 42, GOLD)
    ImageDraw.Draw(plain).line([(20, 0), (320, 300)], INDEX[GOLD], 42)
    return canvas, plain


@pytest.mark.parametrize("height", [1, BAND, BAND + 1, 600])
def test_bands_join_into_a_sound_png_without_seams(height):
    canvas, plain = scattered(height)
    png = canvas.png()
    Image.open(BytesIO(png)).verify()
    decoded = Image.open(BytesIO(png))
    assert decoded.tobytes() == plain.tobytes()
    assert bytes(decoded.getpalette()) == PALETTE
    # zlib, unlike Pillow, insists on the stream's end and its checksum.
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 : -16])) == (WIDTH + 1) * height


def test_a_picture_over_the_size_limit_is_packed_tighter(monkeypatch):
    canvas, plain = scattered(600)
    quick = canvas.png()
    monkeypatch.setattr(canvas_module, "SIZE_LIMIT", len(quick))
    tight = canvas.png()
    assert len(tight) < len(quick)
    assert Image.open(BytesIO(tight)).tobytes() == plain.tobytes()


def test_no_text_can_be_under_40_px():
    Canvas(100).text("7", 500, 50, size=40)
    with pytest.raises(ValueError, match="39 px is too small"):
        Canvas(100).text("7", 500, 50, size=39)
    with pytest.raises(ValueError, match="39 px is too small"):
        TileBuilder(100, 100).text("7", (50, 50), 39, GOLD)


def test_every_named_colour_survives_the_palette():
    named = [colour for name, colour in vars(palette).items() if name.isupper() and name[0] != "_"]
    colours = [colour for colour in named if isinstance(colour, tuple)]
    strip = Image.frombytes("RGB", (len(colours), 1), bytes(channel for colour in colours for channel in colour))
    assert list(indexed(strip).tobytes()) == [INDEX[colour] for colour in colours]


@pytest.mark.parametrize("words", ["You", "3 left", "été", "得点"])
def test_no_picture_can_hold_a_word(words):
    with pytest.raises(ValueError, match="words go in the message"):
        Canvas(100).text(words, 500, 50)
