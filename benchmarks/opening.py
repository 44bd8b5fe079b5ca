"""How long Rummy's opening solver takes, from cold: `python -m benchmarks.opening`. The target is 20 ms at p99."""

from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from time import process_time

from bot.engine.cards import DECK, JOKER, RANKS, SUITS, in_order
from bot.engine.deck import Cards
from bot.games.rummy.rules.opening import best_melds
from bot.games.rummy.rules.state import PACK

HANDS = 2000
SIZE = 15
TARGET_MS = 20


def dealt(rng: Random) -> Cards:
    return in_order(rng.sample(PACK, SIZE))


def four_jokers(rng: Random) -> Cards:
    return in_order(rng.sample(DECK * 2, SIZE - 4) + [JOKER] * 4)


def crowded(rng: Random) -> Cards:
    """Four jokers, and the rest from five neighbouring ranks, where nearly every card melds with every other."""
    ranks = (RANKS * 2)[rng.randrange(len(RANKS)) :][:5]
    return in_order(rng.sample([rank + suit for rank in ranks for suit in SUITS] * 2, SIZE - 4) + [JOKER] * 4)


def milliseconds(deal: Callable[[Random], Cards], rng: Random) -> float:
    """One hand that no cache has answered. Half of them owe a taken card, as under `use_taken`."""
    hand = deal(rng)
    owed = hand[rng.randrange(SIZE - 4)] if rng.random() < 0.5 else None
    best_melds.cache_clear()
    began = process_time()
    best_melds(hand, owed)
    return (process_time() - began) * 1000


def main() -> int:
    print(f"{'Hands':<12}{'median':>8}{'p99':>8}{'worst':>8}   (ms of CPU, {HANDS} hands each)")
    slowest = 0.0
    for deal in (dealt, four_jokers, crowded):
        rng = Random(deal.__name__)
        times = [milliseconds(deal, rng) for _ in range(HANDS)]
        p99 = quantiles(times, n=100)[-1]
        slowest = max(slowest, p99)
        print(f"{deal.__name__:<12}{median(times):8.2f}{p99:8.2f}{max(times):8.2f}")
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
