"""Guesses at what a seat cannot see: each rival's style and hand, and the cards to be drawn."""

from collections import Counter

import numpy as np

from bot.engine.model import Floats, Ints
from bot.games.five211.computer.playouts import WHIMS, Playouts
from bot.games.five211.computer.rounds import FREQUENCY, numbered, tables_for
from bot.games.five211.computer.tells import standing, tells
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.rules import own_index, this_round
from bot.games.five211.rules.state import PICKS
from bot.games.five211.rules.view import View

_UNLIKELY = 0.02
"""A style that is less likely than this is never guessed."""


class Guesser:
    def __init__(self, view: View, rng: np.random.Generator) -> None:
        self._view, self._rng = view, rng
        self.seats = [(own_index(view) + each) % view.players for each in range(view.players)]
        """These are the seats in the order in which playouts hold them, the view's own first."""
        rounds = (*(each.shown for each in view.finished), this_round(view))
        seen = Counter([*view.hand, *(card for shown in rounds for row in shown for card in row)])
        self._unseen = np.array(numbered((Counter(DECK) - seen).elements()))
        self._tells = tells(rounds, view.limits)
        self._counts, self._stakes = standing(rounds[-1], view.limits)

    def guess(self, count: int) -> Playouts:
        view, final = self._view, self._view.round == self._view.rounds
        styles = np.array([self._styles(seat, count) for seat in self.seats])
        dealt = np.zeros((count, len(self._unseen)), np.float32)
        kept = [self._kept(seat, style, dealt) for seat, style in zip(self.seats[1:], styles[1:], strict=True)]
        drawn, to_draw = self._tells.drawn, 0 if final else sum(PICKS[view.turn - 1 :])
        cards = self._deal(self._rng.random(dealt.shape, np.float32), dealt, view.players * (drawn + to_draw) - drawn)
        new, draws = np.split(cards, [len(kept) * drawn], axis=1)
        rivals = np.concatenate([kept, new.reshape(count, len(kept), drawn).swapaxes(0, 1)], axis=2)
        return Playouts(
            tables_for(view.players, view.limits),
            view.turn,
            final,
            self._counts[np.zeros(count, np.intp)],
            self._stakes[self.seats, None].repeat(count, 1),
            np.concatenate([np.tile(numbered(view.hand), (1, count, 1)), rivals]),
            draws.reshape(count, view.players, to_draw).swapaxes(0, 1),
            styles,
            self._rng.integers(WHIMS.shape[1], size=styles.shape),
        )

    def _styles(self, seat: int, count: int) -> Ints:
        """Returns a style for each guess, so that each style gets a share of the guesses as large as its likelihood."""
        likely = self._tells.styles[seat]
        shares = np.cumsum(likely * (likely > _UNLIKELY))
        styles: Ints = np.searchsorted(shares, (self._rng.permutation(count) + 0.5) * shares[-1] / count)
        return styles

    def _kept(self, seat: int, styles: Ints, dealt: Floats) -> Ints:
        """Guess the cards that a rival kept.

        Each card gets a random wait, shorter if it is likelier, and the first are taken.
        """
        slowness = (FREQUENCY / self._tells.kept[seat])[:, self._unseen].astype(np.float32)
        waits = -np.log1p(-self._rng.random(dealt.shape, np.float32)) * slowness.take(styles, 0)
        return self._deal(waits, dealt, len(self._view.hand) - self._tells.drawn)

    def _deal(self, waits: Floats, dealt: Floats, cards: int) -> Ints:
        """Returns, for each guess, the unseen cards with the shortest waits, and marks them in `dealt`."""
        # Sorting numbers is much quicker than sorting places, so each place rides in its number's lowest bits.
        marked = (waits + dealt).view(np.int32) & ~127 | np.arange(waits.shape[1], dtype=np.int32)
        places = np.sort(marked)[:, :cards] & 127
        np.put_along_axis(dealt, places, np.inf, 1)
        return self._unseen.take(places)
