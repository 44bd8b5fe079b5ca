"""Who meets whom. Entrants are seeds, counted from 1, and a group of one is a bye."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import combinations, product
from math import ceil, gcd

Group = tuple[int, ...]
Pair = frozenset[int]

_BYE = 0
_POINT_APART = 10_000
_BYE_AFTER_WALKOVER = 10**9
_HEAVIEST = 10**12


def knockout_rounds(entrants: int) -> int:
    return (entrants - 1).bit_length()


def bracket(entrants: int) -> list[Group]:
    """Returns the first round. The top seeds get the byes, and meet as late as they can."""
    order = [1]
    while len(order) < entrants:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return [tuple(seed for seed in order[top : top + 2] if seed <= entrants) for top in range(0, len(order), 2)]


def round_robin_rounds(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def round_robin(seeds: Collection[int]) -> list[list[Group]]:
    """Returns every round, by the circle method. The top two seeds meet last."""
    return [_groups(pairs) for pairs in _circle(_evened(seeds))]


def first_mover_first(group: Group, entrants: int) -> Group:
    """With the seeds on a circle, each moves first against the half that follows it, and so in half of its matches."""
    if len(group) < 2:
        return group
    low, high = sorted(group)
    twice_apart = 2 * (high - low)
    return (low, high) if twice_apart < entrants or (twice_apart == entrants and low % 2) else (high, low)


def opponents_each(entrants: int, most: int) -> int:
    """Everyone has the same number, so in an odd field it must be even."""
    count = min(most, entrants - 1)
    return max(2, count - 1) if entrants % 2 and count % 2 else count


def fixtures(entrants: int, most: int) -> list[Group]:
    """Pair a whole league at once. With the seeds on a circle, each one's opponents are spread evenly around it."""
    count = opponents_each(entrants, most)
    steps = [number * entrants // (count + 1) for number in range(1, count // 2 + 1)]
    opposite = [entrants // 2] * (count % 2)
    if steps and gcd(entrants, *steps, *opposite) > 1:  # Otherwise the field would fall into groups that never meet.
        steps[0] -= 1
    pairs = {frozenset((at + 1, (at + step) % entrants + 1)) for step in steps + opposite for at in range(entrants)}
    return _groups(pairs)


def all_tables(entrants: int, seats: int, rounds: int) -> list[Group]:
    """Seat a whole league of larger tables at once. Each table begins with a seed from every band of strength."""
    mixed, found = sorted(range(1, entrants + 1), key=lambda seed: seed % ceil(entrants / seats)), list[Group]()
    for _ in range(rounds):
        found += tables(mixed, seats, found)
    return found


def swiss(
    ranked: Sequence[int], points: Mapping[int, int], before: Collection[Group], missed: Collection[int], to_come: int
) -> list[Group] | None:
    """A round with no repeat meeting and no second bye, or None if withdrawals have left none.

    The closest pairing can leave a later round with none, so it is taken only if the `to_come` rounds after it can
    still be paired. Those who have `missed` a match are the last to get a bye.
    """
    nodes = _evened(ranked)
    free = set(map(frozenset, combinations(nodes, 2))) - {frozenset((*group, _BYE)[:2]) for group in before}
    best = _matching(nodes, free, _swiss_cost(ranked, points, missed))
    if best is None:
        return None
    if not _is_roomy(nodes, free, to_come) and _schedule(nodes, free - best, to_come) is None:
        best = (_schedule(nodes, free, to_come + 1) or [best])[0]
    return sorted(_groups(best), key=lambda group: (-len(group), min(map(ranked.index, group))))


def tables(ranked: Sequence[int], seats: int, before: Collection[Group]) -> list[Group]:
    """Split the seeds by rank into tables of nearly equal size, and swap seeds for as long as that saves repeat
    meetings.
    """
    count, total = min(ceil(len(ranked) / seats), len(ranked) // 2), len(ranked)
    groups = [list(ranked[ceil(total * at / count) : ceil(total * (at + 1) / count)]) for at in range(count)]
    met = Counter(
        pair for group in before for one, other in combinations(group, 2) for pair in ((one, other), (other, one))
    )

    def gain(group: list[int], leaves: int, comes: int) -> int:
        return sum(met[leaves, other] ** 2 - met[comes, other] ** 2 for other in group if other != leaves)

    nearest_first, improved = sorted(combinations(range(count), 2), key=lambda two: two[1] - two[0]), True
    while improved:
        improved = False
        for upper, lower in ((groups[one], groups[other]) for one, other in nearest_first):
            for down, up in product(reversed(range(len(upper))), range(len(lower))):
                if gain(upper, upper[down], lower[up]) + gain(lower, lower[up], upper[down]) > 0:
                    upper[down], lower[up], improved = lower[up], upper[down], True
    return [tuple(group) for group in groups]


def _evened(seeds: Collection[int]) -> list[int]:
    return sorted(seeds) + [_BYE] * (len(seeds) % 2)


def _groups(pairs: Collection[Pair]) -> list[Group]:
    return sorted((tuple(sorted(pair - {_BYE})) for pair in pairs), key=lambda group: (-len(group), group))


def _circle(nodes: Sequence[int]) -> list[set[Pair]]:
    first, *rest = nodes
    rings = ([first, *rest[len(rest) - turn :], *rest[: len(rest) - turn]] for turn in range(len(rest)))
    return [{frozenset((ring[at], ring[-1 - at])) for at in range(len(ring) // 2)} for ring in rings]


def _swiss_cost(ranked: Sequence[int], points: Mapping[int, int], missed: Collection[int]) -> Callable[[Pair], int]:
    """Returns what a Swiss pairing costs.

    Equal points meet, their upper half against the lower, and the lowest gets the bye.
    """
    rank, level = {seed: at for at, seed in enumerate(ranked)}, Counter(points[seed] for seed in ranked)

    def cost(pair: Pair) -> int:
        one, other = sorted(pair)
        if one == _BYE:
            above_last = (points[other] + 2) ** 2 * _POINT_APART + (len(ranked) - rank[other]) * _POINT_APART // 10
            return above_last + _BYE_AFTER_WALKOVER * (other in missed)
        apart, ranks = points[one] - points[other], abs(rank[one] - rank[other])
        return apart**2 * _POINT_APART + (ranks if apart else (ranks - level[points[one]] // 2) ** 2)

    return cost


def _is_roomy(nodes: Sequence[int], free: set[Pair], to_come: int) -> bool:
    """By Dirac's theorem, a round can be paired while everyone may still meet half of the field."""
    choices = Counter(node for pair in free for node in pair)
    return 2 * (min(choices[node] for node in nodes) - to_come) >= len(nodes)


def _schedule(nodes: Sequence[int], free: set[Pair], rounds: int) -> list[set[Pair]] | None:
    """Returns some way to pair so many rounds.

    If it finds one, it finds one again after the first of them is played.
    """
    if len(unplayed := [pairs for pairs in _circle(nodes) if pairs <= free]) >= rounds:
        return unplayed[:rounds]
    found = []
    for _ in range(rounds):
        if (pairs := _matching(nodes, free, lambda pair: 0)) is None:
            return None
        found.append(pairs)
        free = free - pairs
    return found


def _matching(nodes: Sequence[int], free: set[Pair], cost: Callable[[Pair], int]) -> set[Pair] | None:
    """Returns the cheapest way to pair everyone."""
    import rustworkx  # Only a Swiss league needs rustworkx, so most installations never spend the memory.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    index = dict(zip(nodes, graph.add_nodes_from(nodes), strict=True))
    graph.add_edges_from(sorted((index[min(pair)], index[max(pair)], _HEAVIEST - cost(pair)) for pair in free))
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return {frozenset((graph[one], graph[other])) for one, other in found} if 2 * len(found) == len(nodes) else None
