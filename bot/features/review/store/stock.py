"""The puzzles that ship with each game, one to a line."""

import gzip
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from bot import games
from bot.engine.puzzles import Position
from bot.games.registry import FOLDER_OF

POSITIONS = TypeAdapter(Position)


def stock_file(game: str) -> Path:
    return Path(games.__file__).parent / FOLDER_OF[game] / "computer" / "puzzles.jsonl.gz"


@cache
def _lines(game: str) -> list[bytes]:
    return gzip.decompress(stock_file(game).read_bytes()).splitlines()


def from_stock(game: str, number: int) -> Position:
    """Numbers count from 0. After the last puzzle comes the first again."""
    lines = _lines(game)
    return POSITIONS.validate_json(lines[number % len(lines)])
