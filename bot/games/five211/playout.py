"""Playing a round out on a guess at the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations
from math import exp, sqrt
from random import Random

from bot.games.deck import Cards, deal
from bot.games.five211.cards import DECK
from bot.games.five211.odds import LANE, STAKE, STEP, VALUE, counts_of, odds_for, stakes_of, unpack
from bot.games.five211.reckoning import thrift_in, worth
from bot.games.five211.rules import own_index, this_round
from bot.games.five211.state import PICKS
from bot.games.five211.view import View

FOLLOWERS = 0.5
"""How often a rival is taken to follow the leading colour, rather than reckon as the normal player does."""
KEPT = 0.35
"""What each point left in hand is worth in later rounds."""
SWING = 3.0
"""The points by which one round can be expected to move a lead."""


@dataclass(frozen=True, slots=True)
class Guess:
    """One way that the round might stand. Each field has an entry a seat."""

    hands: tuple[Cards, ...]
    draws: tuple[Cards, ...]
    """The cards that each seat will draw in this round, in order."""
    follows: tuple[bool, ...]


class Playouts:
    """Guesses and playouts for one decision. Seats are indexes here, from 0."""

    def __init__(self, view: View) -> None:
        rows = this_round(view)
        self._view = view
        self._me = own_index(view)
        self._odds = odds_for(view.players, view.limits)
        self._counts = sum(map(counts_of, rows))
        self._stakes = [stakes_of(row) for row in rows]
        self._sizes = PICKS[view.turn - 1 :]
        self._unseen = _unseen(view)
        self._reckon = cache(partial(worth, self._odds, thrift=thrift_in(view)))
        self._follow = cache(self._following)

    def guess(self, rng: Random) -> Guess:
        view, seats = self._view, range(self._view.players)
        drawn = sum(self._sizes) if view.round < view.rounds else 0
        sizes = [0 if seat == self._me else len(view.hand) for seat in seats] + [drawn] * view.players
        piles, _ = deal(tuple(rng.sample(self._unseen, sum(sizes))), sizes)
        return Guess(
            hands=tuple(hand or view.hand for hand in piles[: view.players]),
            draws=piles[view.players :],
            follows=tuple(seat != self._me and rng.random() < FOLLOWERS for seat in seats),
        )

    def win_chances(self, guess: Guess, picks: list[Cards]) -> list[float]:
        """The seat's chance of winning the game after each of these picks, if the guess is right."""
        now = self._everyone_picks(guess, list(map(list, guess.hands)), self._counts, self._stakes, self._sizes[0])
        return [self._play_out(guess, [*now[: self._me], pick, *now[self._me + 1 :]]) for pick in picks]

    def _play_out(self, guess: Guess, picks: list[Cards]) -> float:
        hands, stakes, counts, drawn = list(map(list, guess.hands)), self._stakes.copy(), self._counts, 0
        for turn, size in enumerate(self._sizes):
            if turn:
                picks = self._everyone_picks(guess, hands, counts, stakes, size)
            for seat, hand in enumerate(hands):
                for card in picks[seat]:
                    hand.remove(card)
                    counts += STEP[card]
                    stakes[seat] += STAKE[card]
                hand += guess.draws[seat][drawn : drawn + size]
            drawn += size
        return self._win_chance(counts, stakes, hands)

    def _everyone_picks(
        self, guess: Guess, hands: list[list[str]], counts: int, stakes: list[int], size: int
    ) -> list[Cards]:
        total, picks = sum(stakes), []
        for hand, own, follows in zip(hands, stakes, guess.follows, strict=True):
            merit: Callable[[Cards], float] = (
                partial(self._follow, counts) if follows else partial(self._reckon, counts, own, total - own)
            )
            picks.append(max(combinations(hand, size), key=merit))
        return picks

    def _following(self, counts: int, cards: Cards) -> float:
        """A follower likes a colour with many cards and with room, and after that a high card."""
        after = unpack(counts + counts_of(cards))
        return sum(VALUE[card] + 4 * after[LANE[card]] for card in cards if after[LANE[card]] <= self._odds.limits.most)

    def _win_chance(self, counts: int, stakes: list[int], hands: list[list[str]]) -> float:
        """A lead counts for more as the rounds run out, and good cards in hand count while any are left."""
        view, lane = self._view, self._odds.scoring(counts)
        left = view.rounds - view.round
        kept = KEPT if left else 0
        totals = [
            score + (0 if lane is None else unpack(stake)[lane]) + kept * sum(map(VALUE.__getitem__, hand))
            for score, stake, hand in zip(view.scores, stakes, hands, strict=True)
        ]
        spread = SWING * sqrt(left) + 0.5
        return 1 / sum(exp((total - totals[self._me]) / spread) for total in totals)


def _unseen(view: View) -> list[str]:
    rounds = (this_round(view), *(each.shown for each in view.finished))
    seen = Counter(card for shown in rounds for row in shown for card in row) + Counter(view.hand)
    return list((Counter(DECK) - seen).elements())
