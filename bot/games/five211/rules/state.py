"""The state of a game, its one move and its one event. Tuples with an entry a seat start at seat 1."""

from dataclasses import dataclass

from bot.engine.deck import Cards

HAND = 5
PICKS = (2, 1, 1)
"""This is how many cards everyone picks in each turn of a round."""
ROUND_CARDS = sum(PICKS)
PUT_AWAY = {2: 10, 3: 13, 4: 0, 5: 15}
"""So many cards are put away, by the number of players, so that the stock runs out exactly at the end of a round."""

Shown = tuple[Cards, ...]
"""This has each seat's cards of one round, in the order shown."""


@dataclass(frozen=True, slots=True)
class State:
    bust_at_limit: bool
    put_away: Cards
    stock: Cards
    hands: tuple[Cards, ...]
    picks: tuple[Cards, ...]
    """This has each seat's secret pick, which is still in its hand. It has no cards until the seat has picked."""
    shown: Shown
    finished: tuple[Shown, ...]
    """These are the scored rounds, oldest first."""


@dataclass(frozen=True, slots=True)
class Pick:
    cards: Cards
    """The cards are sorted by `cards.in_order`, so that equal picks compare equal."""


@dataclass(frozen=True, slots=True)
class Score:
    scoring: str | None
    """This is a colour's letter, `cards.KODODOS`, or None if nothing scored."""
    gains: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Reveal:
    """The last seat has picked, and all picks are shown."""

    round: int
    picks: tuple[Cards, ...]
    score: Score | None
    """The score is None unless this reveal ends the round."""
