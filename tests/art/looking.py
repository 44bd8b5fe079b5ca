"""Positions to draw, and ways to look at what was drawn."""

from functools import cache, lru_cache
from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from bot.art.palette import INDEX
from bot.engine.base import Setup


@cache
def played(game, players, seed="art", **options):
    """Every state of a game between easy computer players."""
    rng = Random(seed)
    states = [game.start(Setup(players, game.options(players, options), seed))]
    while waiting := game.waiting(states[-1]):
        move = game.computer.choose(game.view(states[-1], waiting[0]), "easy", rng)
        states.append(game.play(states[-1], waiting[0], move)[0])
    return states


@lru_cache(maxsize=8)
def opened(png):
    return Image.open(BytesIO(png))


def changed(one, other):
    """The box round the pixels in which two pictures differ, or None."""
    one, other = opened(one), opened(other)
    if one.size != other.size:
        return (0, 0, *max(one.size, other.size))
    return ImageChops.difference(one, other).getbbox()


def area(png, colour):
    return opened(png).histogram()[INDEX[colour]]
