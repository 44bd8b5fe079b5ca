"""How near each team is to a sequence, square by square."""

from functools import cache

from bot.games.sequence.rules.board import FIVES_THROUGH, Chips, Five
from bot.games.sequence.rules.fives import MASKS, completed, counts, gaps, held, pairs, squares_in
from bot.games.sequence.rules.view import SequenceView

Gaps = tuple[int, ...]
"""These are the squares that a five still lacks."""


@cache
def _gaps_in(mask: int) -> Gaps:
    return tuple(squares_in(mask))


class Prospects:
    """One team's open fives."""

    def __init__(self, view: SequenceView, team: int) -> None:
        self.team = team
        self._held = held(view.chips, team)
        self._free = self._held | held(view.chips, 0)
        self._lines = [line for line in view.lines if line.team == team]

    def through(self, square: int) -> list[tuple[Five, Gaps]]:
        """Returns the open fives that pass through a square, as they would stand with that square empty."""
        blocked, lacking = ~(self._free | 1 << square), ~self._held | 1 << square
        return [
            (five, _gaps_in(mask & lacking))
            for five in FIVES_THROUGH[square]
            if not (mask := MASKS[five]) & blocked and (not self._lines or counts(five, self._lines, self.team))
        ]

    def longest(self, square: int) -> int:
        """Returns how many squares of its best five the team would hold with this square, or 0 if no five is open
        there.
        """
        return max((length_with(lacking) for _, lacking in self.through(square)), default=0)


def length_with(lacking: Gaps) -> int:
    """Returns how many of a five's squares are held once one of its gaps is filled."""
    return 6 - len(lacking)


def prospects(view: SequenceView) -> tuple[Prospects, list[Prospects]]:
    """Returns the open fives of the seat's team, and those of each rival team."""
    rivals = [Prospects(view, team) for team in range(1, view.teams + 1) if team != view.team]
    return Prospects(view, view.team), rivals


def wins(view: SequenceView, square: int) -> bool:
    """Says whether the seat's chip on this open square would end the game."""
    return square in winning_squares(view, view.chips, view.team)


def winning_squares(view: SequenceView, chips: Chips, team: int) -> set[int]:
    """Returns the open squares on which a team's chip would end the game, if the chips lay like this."""
    near = (square for square in squares_in(gaps(held(chips, team))) if not chips[square])
    made = {square: completed(chips, view.lines, team, square) for square in near}
    one_short = view.needed - view.score(team) == 1
    return {square for square, fives in made.items() if (fives if one_short else pairs(fives))}
