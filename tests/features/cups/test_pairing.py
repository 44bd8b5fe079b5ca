"""Seeded properties of every size of cup."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.cups.model import entries, pairing
from bot.features.cups.model.league_table import standings
from tests.features.cups.playing import moved_on, play_round, started


def for_every_size(check):
    def test():
        for size in range(3, 65):
            check(size)

    return test


def meetings(cup):
    return Counter(frozenset(pair) for match in cup.matches for pair in combinations(match.seeds, 2))


def byes(cup):
    return Counter(match.seeds[0] for match in cup.matches if match.decided == "bye")


def seated(cup, number):
    return sorted(seed for match in cup.in_round(number) for seed in match.seeds)


def played_out(cup, rng):
    while cup.status == "running":
        play_round(cup, lambda seed: rng.randrange(4))
    return cup


@for_every_size
def test_a_knockout_gives_its_byes_to_the_top_seeds_and_keeps_them_apart(size):
    cup = started(size)
    assert seated(cup, 1) == list(cup.seeds)
    assert sorted(byes(cup)) == list(range(1, 2**cup.rounds - size + 1))
    while cup.status == "running":
        play_round(cup)
    for number in range(2, cup.rounds + 1):
        assert seated(cup, number) == list(range(1, 2 ** (cup.rounds - number + 1) + 1))
    assert (cup.champion, meetings(cup).total()) == (1, size - 1)


@for_every_size
def test_in_a_round_robin_everyone_meets_everyone_once(size):
    schedule = pairing.round_robin(range(1, size + 1))
    groups = [group for each in schedule for group in each]
    assert all(sorted(seed for group in each for seed in group) == list(range(1, size + 1)) for each in schedule)
    assert sorted(group for group in groups if len(group) == 2) == list(combinations(range(1, size + 1), 2))
    assert sorted(group for group in groups if len(group) == 1) == [(seed,) for seed in range(1, size + 1) if size % 2]


@for_every_size
def test_a_league_plays_all_its_rounds_with_no_repeat_and_no_second_bye(size):
    """A small one goes to the last round short of a round robin, where a careless pairing runs out of opponents."""
    everyone = pairing.round_robin_rounds(size)
    for wanted in [everyone - 1, everyone - 1, 20] if size <= 12 else [3]:
        cup = played_out(started(size, format="league", rounds=wanted), Random(f"{size} {wanted}"))
        assert cup.round == min(wanted, everyone)
        assert all(seated(cup, number) == list(cup.seeds) for number in range(1, cup.round + 1))
        assert max(meetings(cup).values()) == 1
        assert list(byes(cup).values()) == [1] * (cup.round if size % 2 else 0)
        assert cup.champion == standings(cup)[0].seed


@for_every_size
def test_any_cup_ends_whoever_stays_away_or_withdraws(size):
    rng = Random(size)
    plan = rng.choice([{"games": 3}, {"format": "league", "rounds": 4}, {"format": "league", "rounds": 3, "seats": 4}])
    cup = started(size, **plan)
    while cup.status == "running":
        entries.leave(cup, rng.randint(1, size))
        moved_on(cup)
        play_round(cup, lambda seed: rng.randrange(4), absent=rng.sample(cup.seeds, size // 3))
    assert all(match.decided and not match.live for match in cup.matches)
    assert all(len(set(seeds := seated(cup, number))) == len(seeds) for number in range(1, cup.round + 1))
    assert max(byes(cup).values(), default=1) == 1
    assert cup.plan.seats > 2 or max(meetings(cup).values()) == 1
    assert cup.champion is None or (cup.entrant(cup.champion).came and not cup.entrant(cup.champion).out)


@for_every_size
def test_larger_tables_seat_everyone_evenly_and_mix_them(size):
    seats, ranked = 3 + size % 3, Random(size).sample(range(1, size + 1), size)
    first = pairing.tables(ranked, seats, [])
    second = pairing.tables(ranked, seats, first)
    for groups in first, second:
        assert sorted(seed for group in groups for seed in group) == sorted(ranked)
        assert max(2, max(map(len, groups)) - 1) <= min(map(len, groups)) <= max(map(len, groups)) <= seats
    repeats = max(len(set(one) & set(other)) for one in first for other in second)
    assert repeats == 1 or size < seats * seats


def test_swiss_pairs_equal_points_and_gives_the_bye_to_the_lowest_who_came():
    cup = started(17, format="league", rounds=4)
    assert [match.seeds for match in cup.in_round(1)] == [*([seed, seed + 8] for seed in range(1, 9)), [17]]
    play_round(cup, absent=[16])
    points = {line.seed: line.points for line in standings(cup) if line.seed != 15}
    assert cup.in_round(2)[-1].seeds == [15]
    assert sum(len({points[seed] for seed in match.seeds}) > 1 for match in cup.in_round(2)[:-1]) == 1


def first_move_lead(cup):
    """For each seed, how many first moves it has beyond its fair share."""
    played = [match.seeds for match in cup.matches if len(match.seeds) > 1]
    return [sum((each[0] == seed) - 1 / len(each) for each in played if seed in each) for seed in cup.seeds]


@for_every_size
def test_a_slow_league_gives_everyone_as_many_different_opponents_of_mixed_strength_at_once(size):
    for wanted in 2, 5, 20:
        cup = started(size, format="league", pace="daily", rounds=wanted)
        assert cup.undecided == cup.matches and max(meetings(cup).values()) == 1
        opponents = [[each for pair in meetings(cup) if seed in pair for each in pair - {seed}] for seed in cup.seeds]
        (count,) = set(map(len, opponents))
        assert min(wanted, size - 1) - size % 2 <= count <= wanted
        assert count < 4 or all(min(own) <= size / 2 < max(own) for own in opponents)
        assert max(map(abs, first_move_lead(cup))) <= 0.5


def test_a_slow_league_of_larger_tables_is_one_round_too():
    cup = started(13, format="league", pace="daily", seats=4, rounds=3)
    assert cup.rounds == 1 and seated(cup, 1) == sorted([*cup.seeds] * 3)
    assert max(map(abs, first_move_lead(cup))) == pytest.approx(0, abs=1.01)
    assert played_out(cup, Random(1)).champion == standings(cup)[0].seed


def test_a_live_league_shares_first_moves_evenly():
    for size in range(3, 13):
        for rounds, most in (20, 0.5), (4, 1):
            cup = played_out(started(size, format="league", rounds=rounds), Random(size))
            assert max(map(abs, first_move_lead(cup))) <= most
