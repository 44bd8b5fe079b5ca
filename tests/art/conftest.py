import pytest

from bot.art.canvas import Canvas


@pytest.fixture
def placed(monkeypatch):
    """Every (tile, left, top) that is put on a canvas."""
    tiles = []
    put = Canvas.put

    def watched(canvas, tile, left, top):
        tiles.append((tile, left, top))
        put(canvas, tile, left, top)

    monkeypatch.setattr(Canvas, "put", watched)
    return tiles
