"""Each colour's count against its limit, and the Kododos' against theirs."""

from bot.art.canvas import Canvas
from bot.art.cards import spread
from bot.art.five211.pieces import PAINTS, badge
from bot.art.palette import BAIZE, CREAM, GOLD, INK, MOSS, RAIL, RED, SAGE
from bot.games.five211.cards import COLOUR_NAMES, KODODOS
from bot.games.five211.view import Limits, Tally

HEIGHT = 172
_WIDTH = 156
_VERDICTS = {
    "bust": (RED, CREAM),
    "tied": (MOSS, CREAM),
    "over": (MOSS, CREAM),
    "leads": (CREAM, INK),
    "scores": (GOLD, INK),
}
"""Each verdict's ground and ink."""


def draw_gauges(canvas: Canvas, top: int, tally: Tally, limits: Limits) -> None:
    gauges = [(count.colour, count.cards, limits.most, str(count.verdict)) for count in tally.counts]
    gauges.append((KODODOS, tally.kododos, limits.kododos, "over" if tally.kododos > limits.kododos else ""))
    for left, (letter, count, limit, verdict) in zip(spread(len(gauges), _WIDTH, 8), gauges, strict=True):
        if letter == tally.scoring:
            verdict = "scores" if tally.final else "leads"
        _draw_frame(canvas, left, top, letter, verdict)
        _draw_count(canvas, left, top, letter, count, limit)


def _draw_frame(canvas: Canvas, left: int, top: int, letter: str, verdict: str) -> None:
    if verdict not in _VERDICTS:
        canvas.panel((left, top, _WIDTH, HEIGHT), RAIL)
        canvas.write(COLOUR_NAMES.get(letter, "Kododo"), left + _WIDTH // 2, top + HEIGHT - 32, SAGE)
        return
    ground, ink = _VERDICTS[verdict]
    canvas.panel((left, top, _WIDTH, HEIGHT), ground)
    canvas.panel((left + 4, top + 4, _WIDTH - 8, HEIGHT - 56), RAIL, ground)
    canvas.write(verdict, left + _WIDTH // 2, top + HEIGHT - 28, ink, size=46, ground=ground)


def _draw_count(canvas: Canvas, left: int, top: int, letter: str, count: int, limit: int) -> None:
    canvas.centre(badge(letter), left + 39, top + 45)
    canvas.write(f"{count}/{limit}", left + 109, top + 45, CREAM if count else SAGE, size=40 if count > 9 else 48)
    notch = (_WIDTH - 20) // limit - 4
    for place, x in enumerate(spread(limit, notch, 4, left, _WIDTH)):
        canvas.fill((x, top + 90, notch, 18), PAINTS[letter] if place < count else BAIZE)
