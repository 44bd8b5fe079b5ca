"""The list of pictures, by game."""

from collections.abc import Callable
from typing import Any

from bot.art import five211, rummy, sequence

PICTURES: dict[str, Callable[[Any], bytes]] = {
    "sequence": sequence.picture,
    "rummy": rummy.picture,
    "5211": five211.picture,
}
