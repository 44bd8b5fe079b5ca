"""Each colour's count against its limit, and the Kododos' against theirs."""

from functools import lru_cache

from bot.art import shapes
from bot.art.canvas import Canvas, icon
from bot.art.cards import spread
from bot.art.palette import BAIZE, CREAM, GOLD, INK, MOSS, RAIL, RED, SAGE
from bot.art.tiles import Tile
from bot.games.five211.picture.pieces import PAINTS, badge
from bot.games.five211.rules.cards import KODODOS
from bot.games.five211.rules.view import Limits, Tally

HEIGHT = 126
_WIDTH = 156
_VERDICTS = {
    "bust": (shapes.CROSS, RED, CREAM),
    "tied": (shapes.EQUALS, MOSS, CREAM),
    "over": (shapes.CROSS, MOSS, CREAM),
    "leads": (shapes.TRIANGLE, CREAM, INK),
    "scores": (shapes.STAR, GOLD, INK),
}
"""This has each verdict's symbol, background and ink."""


def draw_gauges(canvas: Canvas, top: int, tally: Tally, limits: Limits, language: str) -> None:
    gauges = [(count.colour, count.cards, limits.most, str(count.verdict)) for count in tally.counts]
    gauges.append((KODODOS, tally.kododos, limits.kododos, "over" if tally.kododos > limits.kododos else ""))
    for left, (letter, count, limit, verdict) in zip(spread(len(gauges), _WIDTH, 8), gauges, strict=True):
        if letter == tally.scoring:
            verdict = "scores" if tally.final else "leads"
        canvas.put(_gauge(letter, count, limit, verdict if verdict in _VERDICTS else "", language), left, top)


@lru_cache(200)
def _gauge(letter: str, count: int, limit: int, verdict: str, language: str) -> Tile:
    canvas = Canvas(HEIGHT)
    _draw_verdict(canvas, verdict)
    _draw_count(canvas, letter, count, limit, language)
    return canvas.tile(_WIDTH)


def _draw_verdict(canvas: Canvas, verdict: str) -> None:
    if not verdict:
        canvas.box((0, 0, _WIDTH, HEIGHT - 34), RAIL)
        return
    symbol, background, ink = _VERDICTS[verdict]
    canvas.box((0, 0, _WIDTH, HEIGHT), background)
    canvas.box((4, 4, _WIDTH - 8, HEIGHT - 42), RAIL, background)
    canvas.centre(icon(symbol, 30, ink, background), _WIDTH // 2, HEIGHT - 20)


def _draw_count(canvas: Canvas, letter: str, count: int, limit: int, language: str) -> None:
    canvas.centre(badge(letter, language), 37, 35)
    canvas.text(f"{count}/{limit}", 108, 35, CREAM if count else SAGE, size=40 if count > 9 else 48)
    notch = (_WIDTH - 20) // limit - 4
    for place, x in enumerate(spread(limit, notch, 4, 0, _WIDTH)):
        canvas.fill((x, 67, notch, 14), PAINTS[letter] if place < count else BAIZE)
