"""From one round to the next, and to the end."""

from collections import defaultdict
from fractions import Fraction

from bot.features.cups.model import matches, pairing
from bot.features.cups.model.cup import Cup, Match, Note
from bot.features.cups.model.league_table import standings
from bot.features.cups.model.pairing import Group


def round_count(cup: Cup) -> int:
    if cup.is_knockout:
        return pairing.knockout_rounds(len(cup.entrants))
    if cup.plan.is_slow:
        return 1
    if cup.plan.seats > 2:
        return cup.plan.rounds
    return min(cup.plan.rounds, pairing.round_robin_rounds(len(cup.entrants)))


def is_round_robin(cup: Cup) -> bool:
    return cup.plan.seats == 2 and cup.rounds == pairing.round_robin_rounds(len(cup.entrants))


def can_advance(cup: Cup) -> bool:
    return cup.status == "running" and not cup.undecided and not cup.to_stop


def follow_change(cup: Cup, now: float) -> None:
    """Decide the matches that a change has finished, and add a knockout's matches that follow.

    `advance` may then be due.
    """
    matches.decide_finished(cup)
    cup.stuck = cup.stuck and any(match.needs_deal for match in cup.undecided)
    if cup.status == "running" and cup.is_knockout and cup.round > 1:
        _add_matches(cup, _winners(cup), now)


def advance(cup: Cup, now: float, *, may_search: bool = True) -> None:
    """Pair the next round, or end the cup. Without `may_search`, it stops before a pairing that can take a while."""
    while can_advance(cup):
        staying = sum(not entrant.out for entrant in cup.entrants)
        if cup.round == cup.rounds or (staying < 2 and not cup.is_knockout):
            _finish(cup)
            return
        if _needs_a_search(cup) and not may_search:
            return
        cup.round, cup.due = cup.round + 1, None
        if (groups := _pair(cup)) is None:
            cup.round -= 1
            cup.notes.append(Note("no_pairing", now))
            _finish(cup)
            return
        _add_matches(cup, groups, now)


def champion_of(cup: Cup) -> int | None:
    """Returns the seed who has won, unless they left the cup or never came to it."""
    first = cup.in_round(cup.rounds)[0].winner if cup.is_knockout else standings(cup)[0].seed
    return first if first and cup.entrant(first).came and not cup.entrant(first).out else None


def _needs_a_search(cup: Cup) -> bool:
    """Says whether the next round is paired by the standings. The first has no earlier meetings to avoid."""
    return bool(cup.round) and not (cup.is_knockout or is_round_robin(cup))


def _finish(cup: Cup) -> None:
    cup.status, cup.due, cup.champion = "over", None, champion_of(cup)


def _pair(cup: Cup) -> dict[int, Group] | None:
    """Returns the present round's groups by slot, each in the order of play, or None if there is no pairing."""
    if cup.is_knockout:
        return _winners(cup) if cup.round > 1 else dict(enumerate(pairing.bracket(len(cup.entrants))))
    size, plan = len(cup.entrants), cup.plan
    groups: list[Group] | None
    if cup.is_all_at_once and plan.seats > 2:
        groups = _sharing_first_moves(cup, pairing.all_tables(size, plan.seats, plan.rounds))
    elif cup.is_all_at_once:
        groups = [pairing.first_mover_first(group, size) for group in pairing.fixtures(size, plan.rounds)]
    elif is_round_robin(cup):
        groups = [pairing.first_mover_first(group, size) for group in pairing.round_robin(cup.seeds)[cup.round - 1]]
    elif (groups := _by_standings(cup)) is not None:
        groups = _sharing_first_moves(cup, groups)
    return None if groups is None else dict(enumerate(groups))


def _by_standings(cup: Cup) -> list[Group] | None:
    lines = [line for line in standings(cup) if not cup.entrant(line.seed).out]
    ranked, before = [line.seed for line in lines], [tuple(match.seeds) for match in cup.matches]
    if cup.plan.seats > 2:
        return pairing.tables(ranked, cup.plan.seats, before)
    points, missed = {line.seed: line.points for line in lines}, {line.seed for line in lines if line.missed}
    return pairing.swiss(ranked, points, before, missed, cup.rounds - cup.round)


def _winners(cup: Cup) -> dict[int, Group]:
    """Returns the matches that this round lacks, and whose players are known.

    A replay can leave one missing for a while.
    """
    last, have = cup.in_round(cup.round - 1), {match.slot for match in cup.in_round(cup.round)}
    groups = {
        slot: tuple(sorted(match.winner for match in feeding if match.winner))
        for slot, feeding in enumerate(zip(last[::2], last[1::2], strict=True))
        if slot not in have and all(match.decided for match in feeding)
    }
    return dict(zip(groups, _sharing_first_moves(cup, list(groups.values())), strict=True))


def _sharing_first_moves(cup: Cup, groups: list[Group]) -> list[Group]:
    """In each group, whoever is furthest below their fair share of first moves goes first."""
    owed = defaultdict[int, Fraction](Fraction)

    def count(seeds: Group) -> Group:
        for place, seed in enumerate(seeds):
            owed[seed] += Fraction(1, len(seeds)) - (place == 0)
        return seeds

    for match in cup.matches:
        count(tuple(match.seeds))
    return [count(tuple(sorted(group, key=lambda seed: -owed[seed]))) for group in groups]


def _add_matches(cup: Cup, groups: dict[int, Group], now: float) -> None:
    for slot, group in groups.items():
        cup.matches.append(match := Match(round=cup.round, slot=slot, seeds=list(group)))
        matches.begin(cup, match, now)
    matches.decide_finished(cup)
