"""A whole game of Sequence, secrets included, and the ways in which its cards move."""

from dataclasses import dataclass, field, replace
from itertools import chain

from bot.games.base import Setup
from bot.games.cards import DECK, pretty
from bot.games.deck import Cards, deal, first_shuffle, shuffle, without
from bot.games.errors import Illegal
from bot.games.sequence.board import SQUARES, Chips
from bot.games.sequence.view import LastPlay, Line, sequences_needed

HAND_SIZES = {2: 7, 3: 6, 4: 6, 6: 5, 8: 4, 9: 4, 10: 3, 12: 3}
ROUNDS_OF_PASSES = 3
"""So many rounds of nothing but passes draw the game."""


@dataclass(frozen=True, slots=True)
class SequenceState:
    """Fields that a view has too are explained there."""

    seed: str = field(repr=False)
    teams: int
    strict: bool
    hands: tuple[Cards, ...]
    stock: Cards
    """Top card first."""
    discards: tuple[Cards, ...]
    shuffles: int = 1
    """How many there have been, which is the number of the next."""
    chips: Chips = (0,) * len(SQUARES)
    lines: tuple[Line, ...] = ()
    last: LastPlay | None = None
    turns: int = 0
    """How many have ended."""
    traded: bool = False
    passes: int = 0
    owed: tuple[int, ...] = ()
    """In the order in which they played."""
    forfeiting: tuple[int, ...] = ()

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def on_turn(self) -> int:
        return self.turns % len(self.hands) + 1

    @property
    def winner(self) -> int:
        # Only the team that made the latest sequence can have won.
        team = self.lines[-1].team if self.lines else 0
        return team if team and self.score(team) == sequences_needed(self.teams) else 0

    @property
    def over(self) -> bool:
        return self.passes >= ROUNDS_OF_PASSES * len(self.hands) or self.winner != 0

    def score(self, team: int) -> int:
        return [line.team for line in self.lines].count(team)


def start(setup: Setup) -> SequenceState:
    deck = first_shuffle(DECK * 2, setup.seed, setup.stack)
    hands, stock = deal(deck, [HAND_SIZES[setup.players]] * setup.players)
    teams, strict = setup.options["teams"], bool(setup.options["strict"])
    return SequenceState(setup.seed, teams, strict, hands, stock, discards=((),) * setup.players)


def discarded(state: SequenceState, seat: int, card: str) -> SequenceState:
    """With a card moved from the seat's hand to its pile. Raises `Illegal` if it is not there."""
    hand, pile = state.hands[seat - 1], state.discards[seat - 1]
    if card not in hand:
        raise Illegal(f"There is no {pretty(card)} in your hand.")
    hands, discards = _with(state.hands, seat, without(hand, card)), _with(state.discards, seat, (*pile, card))
    return replace(state, hands=hands, discards=discards)


def drawn(state: SequenceState, seat: int) -> SequenceState:
    """With the stock's top card in the seat's hand. An empty stock is first made anew from every pile."""
    if not state.stock:
        stock = shuffle(chain.from_iterable(state.discards), state.seed, state.shuffles)
        state = replace(state, stock=stock, discards=((),) * state.players, shuffles=state.shuffles + 1)
    hand = (*state.hands[seat - 1], state.stock[0])
    return replace(state, hands=_with(state.hands, seat, hand), stock=state.stock[1:])


def _with(piles: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*piles[: seat - 1], cards, *piles[seat:])
