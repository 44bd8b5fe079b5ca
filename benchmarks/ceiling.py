"""How far cheating gets in Sequence: `python -m benchmarks.ceiling [GAMES]`.

Both players appraise plays as `hard` does, but with the truth in place of its odds. One sees its rival's hand, and the
other also sees every card that either will draw. Each meets the greedy player, with every deal played from both seats.
"""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from bot.cli.arena_play import share
from bot.cli.arena_table import interval
from bot.games.base import Setup
from bot.games.cards import DECK
from bot.games.sequence.board import TWO_EYED
from bot.games.sequence.computer.odds import Odds, counted
from bot.games.sequence.computer.player import appraiser, best_move
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.state import SequenceState
from bot.games.sequence.view import SequenceView

FADE = 0.85
"""What is left of a card's weight for each turn until it is drawn."""


def coming(draws: Iterable[str]) -> dict[str, float]:
    weights = dict.fromkeys(DECK, 0.02)
    for turns, card in enumerate(draws, 1):
        weights[card] = max(weights[card], 0.9 * FADE**turns)
    return weights


def true_odds(state: SequenceState, sees_stock: bool, view: SequenceView) -> Odds:
    fair, stock = counted(view), state.piles.stock
    rival_hand = state.piles.hands[2 - view.on_turn]
    own = coming(stock[::2]) | dict.fromkeys(view.hand, 1.0) if sees_stock else fair.own
    later = coming(stock[1::2]) if sees_stock else {card: weight / 4 for card, weight in fair.rival.items()}
    by_jack = 0.5 * any(jack in rival_hand for jack in TWO_EYED)
    return Odds(own, {card: 1.5 if card in rival_hand else max(later[card], by_jack) for card in DECK})


def play(sees_stock: bool, number: int) -> float:
    deal, seat = divmod(number, 2)
    state, rng = SEQUENCE.start(Setup(2, SEQUENCE.options(2, {}), f"ceiling-{deal}")), Random(number)
    while waiting := SEQUENCE.waiting(state):
        view = SEQUENCE.view(state, waiting[0])
        if waiting[0] == seat + 1:
            move = best_move(view, appraiser(partial(true_odds, state, sees_stock)), rng)
        else:
            move = SEQUENCE.computer.greedy(view, rng)
        state, _ = SEQUENCE.play(state, waiting[0], move)
    return share(SEQUENCE.outcome(state), (1, 2), seat + 1)


def main(games: int) -> None:
    with ProcessPoolExecutor() as pool:
        for sees_stock, name in ((False, "Sees its rival's hand"), (True, "Sees every card")):
            won = fmean(pool.map(partial(play, sees_stock), range(games), chunksize=20))
            low, high = interval(won, games)
            print(f"{name}: {won:.1%} of {games} games ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
