"""What a seat or a spectator may see. Tuples with an entry a seat start at seat 1."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.deck import Cards

Verdict = Literal["top", "bust", "tied", "behind", "absent"]
"""How a colour stands. `top` is the most numerous colour that is neither bust nor tied, and scores unless the Kododos
do; `behind` has fewer cards than that; `absent` has none."""


@dataclass(frozen=True, slots=True)
class Limits:
    most: int
    """The most cards that a colour can have without busting. The house rule is already taken into account."""
    kododos: int
    """With exactly this many Kododos, only Kododos score."""


# With slots, these two would take ten times as long to pickle for a worker.
@dataclass(frozen=True)
class Count:
    colour: str
    cards: int
    """This count includes the Kododos of this colour."""
    verdict: Verdict


@dataclass(frozen=True)
class Tally:
    """This has a round's shown cards and how they score; for an unfinished round, how they would if it ended now."""

    shown: tuple[Cards, ...]
    """This has each seat's cards in the order shown: none, 2, 3 or 4 of them."""
    newest: int
    """This is how many cards at the end of each seat's row came with the latest reveal: 0, 1 or 2."""
    final: bool
    """Whether the round is over, so that the verdicts and gains are settled."""
    counts: tuple[Count, ...]
    """This has all five colours, in the order of `cards.COLOURS`."""
    kododos: int
    scoring: str | None
    """This is a colour's letter, `cards.KODODOS`, or None if nothing scores."""
    points: tuple[tuple[int, ...], ...]
    """This has what each card of `shown` is worth to its seat: its value if it scores, otherwise 0."""
    gains: tuple[int, ...]
    """This has each seat's points for the round."""


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    """The seat is None for a spectator."""
    players: int
    limits: Limits
    round: int
    """This is the round being played, from 1; the last one once the game is over."""
    rounds: int
    turn: int
    """This is the round's turn being played: 1, 2 or 3."""
    to_pick: int
    """This is how many cards everyone picks in this turn: 2 or 1, and 0 once the game is over."""
    over: bool
    table: Tally
    """The picture shows these cards. A scored round stays here, marked `final`, until the next round's first reveal."""
    table_round: int
    """This is the round that `table` shows: `round`, or the one before while that stays in view."""
    finished: tuple[Tally, ...]
    """This has every scored round, oldest first."""
    scores: tuple[int, ...]
    """This has each seat's total over the scored rounds."""
    winners: tuple[int, ...]
    """Empty until the game is over."""
    picked: tuple[bool, ...]
    """Whether each seat has picked in this turn."""
    hand: Cards
    """These are the seat's own cards in order, its pick included, or none for a spectator."""
    pick: Cards
    """These are the cards of `hand` that the seat has picked, or none before it has."""
