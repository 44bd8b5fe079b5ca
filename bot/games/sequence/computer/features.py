"""The position after a seat's play, before the card is replaced, as the numbers that the network reads."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np

from bot.engine.deck import Cards, without
from bot.engine.model import Ints
from bot.games.sequence.rules.board import CARD_SQUARES, FACES, ONE_EYED, SQUARES, SQUARES_OF, TWO_EYED, Five
from bot.games.sequence.rules.fives import completed, gaps, held, locked
from bot.games.sequence.rules.moves import PlayCard
from bot.games.sequence.rules.state import HAND_SIZES
from bot.games.sequence.rules.view import SequenceView, team_of

# These are the kinds of square. An open one's number grows by one for each copy of its card that can no longer be
# drawn.
OPEN, IN_HAND, OWN, RIVAL, OWN_LOCKED, RIVAL_LOCKED, LAST, CORNER = 0, 3, 5, 6, 7, 8, 9, 10
THIRD_TEAM = RIVAL_LOCKED
"""Among three teams no chip is ever locked, since one sequence wins."""
KINDS = 11
_TWIN_COVERED, _BOTH_IN_HAND = KINDS, 2 * KINDS
SQUARE_CODES = 4 * KINDS

FACT_SIZES = (4, 4, 4, 3, 4, 5, 5, 9, 13, 4)
"""This has how many values each fact can take. A larger value counts as the last."""
_FACT_STARTS = np.array([0, *accumulate(FACT_SIZES[:-1])])

TWINS = {square: sum(SQUARES_OF[FACES[square]]) - square for square in CARD_SQUARES}
"""This has, for each square, the other square that shows the same card."""


class Positions:
    def __init__(self, view: SequenceView) -> None:
        self._view = view
        self._seen = Counter(chain(view.hand, *view.discards))
        self._locked = locked(view.lines)
        self._finishing = gaps(held(view.chips, view.team))
        self._squares = [self._code(square, view.chips, view.hand) for square in SQUARES]
        self._table = self._table_facts()

    def after(self, plays: Sequence[PlayCard | None]) -> tuple[Ints, Ints]:
        """Returns a row of square codes and a row of facts for each play. None stands for a pass."""
        squares, facts = zip(*map(self._after, plays), strict=True)
        return np.array(squares), np.minimum(facts, np.array(FACT_SIZES) - 1) + _FACT_STARTS

    def _after(self, play: PlayCard | None) -> tuple[list[int], list[int]]:
        view = self._view
        if play is None:
            return self._squares, self._facts(view.chips, view.hand, ())
        chips, hand, squares = list(view.chips), without(view.hand, play.card), self._squares.copy()
        chips[play.square] = 0 if play.card in ONE_EYED else view.team
        for square in (play.square, TWINS[play.square]):
            squares[square] = self._code(square, chips, hand)
        sequence = self._sequence_made(play)
        for square in sequence:
            squares[square] = OWN_LOCKED if square in TWINS else CORNER
        return squares, self._facts(chips, hand, sequence)

    def _sequence_made(self, play: PlayCard) -> Five:
        view = self._view
        if play.card in ONE_EYED or not self._finishing >> play.square & 1:
            return ()
        fives = completed(view.chips, view.lines, view.team, play.square)
        return next((five for five in fives if play.ends in (None, (five[0], five[-1]))), ())

    def _code(self, square: int, chips: Sequence[int], hand: Cards) -> int:
        if square not in TWINS:
            return CORNER
        if square in self._locked:
            return OWN_LOCKED if chips[square] == self._view.team else RIVAL_LOCKED
        copies, seen = hand.count(FACES[square]), self._seen[FACES[square]]
        kind = self._chip(square, chips[square]) if chips[square] else IN_HAND + seen - 1 if copies else OPEN + seen
        return kind + _TWIN_COVERED * bool(chips[TWINS[square]]) + _BOTH_IN_HAND * (copies == 2)

    def _chip(self, square: int, team: int) -> int:
        """A rival's latest chip is set apart: a line that it left unfinished before tells what it does not hold."""
        view = self._view
        later = (team - view.team) % view.teams
        if later == view.teams - 1 and view.last and view.last.square == square:
            return LAST
        return (OWN, RIVAL, THIRD_TEAM)[later]

    def _facts(self, chips: Sequence[int], hand: Cards, sequence: Five) -> list[int]:
        view = self._view
        return [
            2 * bool(sequence) + sum(2 if line.team == view.team else 1 for line in view.lines),
            *(sum(card in jacks for card in hand) for jacks in (TWO_EYED, ONE_EYED)),
            sum(bool(squares and chips[squares[0]] and chips[squares[1]]) for squares in map(SQUARES_OF.get, hand)),
            max(HAND_SIZES[view.players] - 1 - len(hand), 0),
            *self._table,
        ]

    def _table_facts(self) -> list[int]:
        """Returns the facts that are the same after every play."""
        view, seen = self._view, self._seen
        rivals = (seat for seat in range(1, view.players + 1) if team_of(seat, view.teams) != view.team)
        return [
            *(sum(seen[jack] for jack in jacks) for jacks in (TWO_EYED, ONE_EYED)),
            seen.total() // 11,
            view.players,
            sum(HAND_SIZES[view.players] - view.hand_sizes[seat - 1] - (seat in view.owed) for seat in rivals),
        ]
