"""The printed board. A square is a number from 0 (A1) to 99 (J10), row by row: board order."""

from functools import cache

from bot.engine.cards import DECK

SIDE = 10
COLUMNS = "ABCDEFGHIJ"
CORNER = "**"

FACES: tuple[str, ...] = tuple(
    card
    for row in (
        " **  2S  3S  4S  5S  6S  7S  8S  9S  **",
        " 6C  5C  4C  3C  2C  AH  KH  QH 10H 10S",
        " 7C  AS  2D  3D  4D  5D  6D  7D  9H  QS",
        " 8C  KS  6C  5C  4C  3C  2C  8D  8H  KS",
        " 9C  QS  7C  6H  5H  4H  AH  9D  7H  AS",
        "10C 10S  8C  7H  2H  3H  KH 10D  6H  2D",
        " QC  9S  9C  8H  9H 10H  QH  QD  5H  3D",
        " KC  8S 10C  QC  KC  AC  AD  KD  4H  4D",
        " AC  7S  6S  5S  4S  3S  2S  2H  3H  5D",
        " **  AD  KD  QD 10D  9D  8D  7D  6D  **",
    )
    for card in row.split()
)
"""This is the card that each square shows, or `CORNER`."""

SQUARES = range(SIDE * SIDE)
CORNERS = tuple(square for square in SQUARES if FACES[square] == CORNER)
CARD_SQUARES = tuple(square for square in SQUARES if FACES[square] != CORNER)
SQUARES_OF = {card: tuple(square for square in SQUARES if FACES[square] == card) for card in DECK}
"""These are the two squares that show a card, or none for a jack."""

TWO_EYED = ("JD", "JC")
ONE_EYED = ("JS", "JH")
JACKS = TWO_EYED + ONE_EYED

Chips = tuple[int, ...]
"""This has, for each square, the team whose chip covers it, or 0."""
Five = tuple[int, ...]
"""A five is five squares in a line, in board order, so that the first and last are its ends."""


def _every_five() -> list[Five]:
    return sorted(
        tuple((row + down * step) * SIDE + column + across * step for step in range(5))
        for row in range(SIDE)
        for column in range(SIDE)
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        if row + 4 * down < SIDE and 0 <= column + 4 * across < SIDE
    )


FIVES = tuple(_every_five())
"""The five that starts highest comes first, then the one furthest left."""
FIVES_THROUGH = tuple(tuple(five for five in FIVES if square in five) for square in SQUARES)


@cache
def square_name(square: int) -> str:
    return f"{COLUMNS[square % SIDE]}{square // SIDE + 1}"


SQUARE_NAMED = {square_name(square): square for square in SQUARES}


def five_name(five: Five) -> str:
    """Returns text such as `C1-G1`."""
    return f"{square_name(five[0])}-{square_name(five[-1])}"
