"""How long Rummy's opening solver takes, from cold."""

from collections.abc import Callable
from itertools import product
from random import Random
from time import process_time

from benchmarks.load.figures import Figure, percentile
from benchmarks.load.testbed import Bench
from bot.engine.cards import DECK, JOKER, RANKS, SUITS, in_order
from bot.engine.deck import Cards
from bot.games.rummy.rules.opening import best_melds
from bot.games.rummy.rules.rule_sets import RULE_SETS, RuleSet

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


async def opening(bench: Bench) -> list[Figure]:
    """CPU time of Rummy's best opening, under each rule set, for ordinary hands and for the hardest."""
    figures = []
    for (name, rule_set), deal in product(RULE_SETS.items(), (dealt, every_joker, few_ranks, two_suits)):
        rng = Random(deal.__name__)
        times = [milliseconds(deal, rule_set, rng) for _ in range(bench.hands)]
        figures.append(Figure(f"{name}, {deal.__name__}: p99", percentile(times, 99), "ms", most=TARGET_MS))
    return figures
