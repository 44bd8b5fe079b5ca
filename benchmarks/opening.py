"""How long Rummy's opening solver takes, from cold: `python -m benchmarks.opening`. The target is 20 ms at p99."""

from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from time import process_time

from bot.engine.cards import DECK, JOKER, RANKS, SUITS, in_order
from bot.engine.deck import Cards
from bot.games.rummy.rules.opening import best_melds
from bot.games.rummy.rules.rule_sets import RULE_SETS, RuleSet

HANDS = 2000
TARGET_MS = 20


def dealt(rule_set: RuleSet, rng: Random) -> Cards:
    return in_order(rng.sample(rule_set.pack, rule_set.hand + 1))


def every_joker(rule_set: RuleSet, rng: Random) -> Cards:
    return _with_jokers(list(DECK), rule_set, rng)


def few_ranks(rule_set: RuleSet, rng: Random) -> Cards:
    """Every joker, and the rest from five neighbouring ranks, where nearly every card melds with every other."""
    ranks = (RANKS * 2)[rng.randrange(len(RANKS)) :][:5]
    return _with_jokers([rank + suit for rank in ranks for suit in SUITS], rule_set, rng)


def two_suits(rule_set: RuleSet, rng: Random) -> Cards:
    """Every joker, and the rest from two suits, which gives the most long runs."""
    return _with_jokers([rank + suit for rank in RANKS for suit in SUITS[:2]], rule_set, rng)


def _with_jokers(cards: list[str], rule_set: RuleSet, rng: Random) -> Cards:
    return in_order(rng.sample(cards * 2, rule_set.hand + 1 - rule_set.jokers) + [JOKER] * rule_set.jokers)


def milliseconds(deal: Callable[[RuleSet, Random], Cards], rule_set: RuleSet, rng: Random) -> float:
    """One hand that no cache has answered. Where a taken card can be owed, half of them owe one."""
    hand = deal(rule_set, rng)
    owed = hand[rng.randrange(len(hand) - rule_set.jokers)] if rule_set.take != "free" and rng.random() < 0.5 else None
    best_melds.cache_clear()
    began = process_time()
    best_melds(hand, rule_set, owed, rule_set.pure_run)
    return (process_time() - began) * 1000


def main() -> int:
    print(f"{'Rules':<10}{'Hands':<12}{'median':>8}{'p99':>8}{'worst':>8}   (ms of CPU, {HANDS} hands each)")
    slowest = 0.0
    for name, rule_set in RULE_SETS.items():
        for deal in (dealt, every_joker, few_ranks, two_suits):
            rng = Random(deal.__name__)
            times = [milliseconds(deal, rule_set, rng) for _ in range(HANDS)]
            p99 = quantiles(times, n=100)[-1]
            slowest = max(slowest, p99)
            print(f"{name:<10}{deal.__name__:<12}{median(times):8.2f}{p99:8.2f}{max(times):8.2f}")
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
