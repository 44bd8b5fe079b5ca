"""Which fives are sequences, and which could still become one. A mask has bit `n` set for square `n`."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from bot.games.sequence.rules.board import CORNERS, FIVES, FIVES_THROUGH, SIDE, Chips, Five
from bot.games.sequence.rules.view import Line, SequenceView


def mask_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


MASKS = {five: mask_of(five) for five in FIVES}
_MASKS_THROUGH = tuple(tuple((five, MASKS[five]) for five in fives) for fives in FIVES_THROUGH)
_CORNERS = mask_of(CORNERS)
_STARTS = {
    step: mask_of(five[0] for five in FIVES if five[1] - five[0] == step) for step in (1, SIDE - 1, SIDE, SIDE + 1)
}
_AS_BINARY = [bytes.maketrans(bytes(range(4)), digits) for digits in (b"1000", b"0100", b"0010", b"0001")]


def held(chips: Chips, team: int) -> int:
    """Returns the mask of the squares that count for a team: its chips, and the corners."""
    return int(bytes(chips).translate(_AS_BINARY[team])[::-1], 2) | _CORNERS


def gaps(squares: int) -> int:
    """Returns the mask of every square that is all that one of a mask's fives lacks."""
    found = 0
    for step, starts in _STARTS.items():
        a, b, c, d, e = squares, squares >> step, squares >> 2 * step, squares >> 3 * step, squares >> 4 * step
        head, tail = starts & a & b, starts & d & e
        found |= b & c & tail | (a & c & tail) << step | (head & tail) << 2 * step
        found |= (head & c & e) << 3 * step | (head & c & d) << 4 * step
    return found & ~squares


def apart(one: Five, other: Five) -> bool:
    """Says whether one team could count both: they share one square at most."""
    return (MASKS[one] & MASKS[other]).bit_count() <= 1


def counts(five: Five, lines: Iterable[Line], team: int) -> bool:
    """Says whether a five would be a new sequence for the team."""
    return all(apart(five, line.squares) for line in lines if line.team == team)


def completed(chips: Chips, lines: tuple[Line, ...], team: int, square: int) -> list[Five]:
    """Returns each five that a chip on the square could make a sequence, the one that starts highest and leftmost
    first.
    """
    squares = held(chips, team) | 1 << square
    return [five for five, mask in _MASKS_THROUGH[square] if squares & mask == mask and counts(five, lines, team)]


def pairs(fives: list[Five]) -> list[tuple[Five, Five]]:
    """Returns the ways in which these fives are two sequences."""
    return [pair for pair in combinations(fives, 2) if apart(*pair)]


def locked(lines: Iterable[Line]) -> set[int]:
    """Returns the squares whose chips cannot be removed."""
    return {square for line in lines for square in line.squares}


def open_fives(view: SequenceView, team: int) -> Iterator[Five]:
    """Returns the fives that the team could still make a sequence with no chip removed."""
    free = held(view.chips, team) | held(view.chips, 0)
    return (five for five, mask in MASKS.items() if free & mask == mask and counts(five, view.lines, team))


def rows_of_three(chips: Chips, team: int) -> list[tuple[int, ...]]:
    """Returns each unbroken line of three or more squares that count for a team, at its full length."""
    own, rows = set(squares_in(held(chips, team))), []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        step = down * SIDE + across
        after = {square: square + step for square in own if square + step in own and 0 <= square % SIDE + across < SIDE}
        for first in set(after) - set(after.values()):
            row = [first]
            while row[-1] in after:
                row.append(after[row[-1]])
            rows.append(tuple(row))
    return sorted(row for row in rows if len(row) >= 3)


def stalled(view: SequenceView) -> bool:
    """Says whether the game goes on though no team has an open five."""
    return not view.over and not any(any(open_fives(view, team)) for team in range(1, view.teams + 1))
