from itertools import combinations, product
from random import Random
from statistics import correlation

import pytest

from bot.tables.model.skill import NEWCOMER, Entrant, rate, taken_back


def changes(*entrants):
    """Of newcomers, each given as (side, place) or (side, place, left)."""
    return [rating.shown - 1500 for rating in rate([Entrant(NEWCOMER, *entrant) for entrant in entrants])]


def test_a_win_moves_two_newcomers_apart_and_a_draw_does_not():
    gain, loss = changes((1, 1), (2, 2))
    assert gain == -loss > 0
    assert changes((1, 1), (2, 1)) == [0, 0]


def test_a_draw_costs_the_favourite():
    strong, weak = rate([Entrant(NEWCOMER, 1, 1), Entrant(NEWCOMER, 2, 2)])
    after = rate([Entrant(strong, 1, 1), Entrant(weak, 2, 1)])
    assert after[0].shown < strong.shown
    assert after[1].shown > weak.shown


def test_many_players_are_rated_by_place_and_ties_share():
    first, second, tied, last = changes((1, 1), (2, 2), (3, 2), (4, 4))
    assert first > second == tied > last


@pytest.mark.parametrize(("sides", "size"), [(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (2, 6), (3, 4)])
def test_from_equal_ratings_a_better_place_gains_more_and_equal_places_the_same(sides, size):
    for steps in product((0, 1), repeat=sides - 1):
        places = [1 + sum(steps[:side]) for side in range(sides)] * size
        gains = changes(*((seat % sides, place) for seat, place in enumerate(places)))
        for (place, gain), (other_place, other_gain) in combinations(zip(places, gains, strict=True), 2):
            assert (gain > other_gain, gain == other_gain) == (place < other_place, place == other_place)
        assert max(map(abs, gains)) <= changes((1, 1), (2, 2))[0]


def test_a_favourite_who_shares_the_win_loses_nothing():
    strong, weak = rate([Entrant(NEWCOMER, 1, 1), Entrant(NEWCOMER, 2, 2)])
    assert rate([Entrant(strong, 1, 1, won=True), Entrant(weak, 2, 1, won=True)])[0].shown == strong.shown


@pytest.mark.parametrize(("teams", "size"), [(2, 2), (2, 6), (3, 2), (3, 4)])
def test_a_leaver_loses_like_the_last_team_and_costs_teammates_nothing(teams, size):
    seats = [(seat % teams + 1, seat % teams + 1) for seat in range(teams * size)]
    ordinary = changes(*seats)
    leaver, *others = changes((1, 1, True), *seats[1:])
    assert others == ordinary[1:]
    assert leaver == min(ordinary) < 0


def test_leavers_do_not_soften_each_other_s_loss():
    last = changes((1, 1), (2, 2), (3, 3))[-1]
    assert changes((1, 1), (2, 2, True), (3, 2, True))[1:] == [last, last]
    assert changes((1, 1, True), (2, 1, True)) == [changes((1, 1), (2, 2))[-1]] * 2


def test_taking_back_the_latest_game_restores_the_rating():
    before, other = rate([Entrant(NEWCOMER, 1, 1), Entrant(NEWCOMER, 2, 2)])
    after, _ = rate([Entrant(before, 1, 2), Entrant(other, 2, 1)])
    restored = taken_back(after, after.mu - before.mu, after.variance - before.variance)
    assert vars(restored) == pytest.approx(vars(before))


@pytest.mark.parametrize(
    ("sides", "gap"), [((1, 2), 0.5), ((1, 2, 3, 4, 5), 0.5), ((1, 2, 1, 2), 0.75)], ids=["duels", "five", "teams"]
)
def test_ratings_put_players_of_known_strength_in_order(sides, gap):
    """Eight players play about 300 games each. `gap` is the step between them, where one game's luck is 1."""
    rng, strengths = Random(1), [number * gap for number in range(8)]
    ratings = [NEWCOMER] * len(strengths)
    for _ in range(2400 // len(sides)):
        seated = list(zip(rng.sample(range(len(strengths)), len(sides)), sides, strict=True))
        form = dict.fromkeys(sides, 0.0)
        for player, side in seated:
            form[side] += rng.gauss(strengths[player], 1)
        order = sorted(form, key=form.get, reverse=True)
        rated = rate([Entrant(ratings[player], side, order.index(side) + 1) for player, side in seated])
        for (player, _), rating in zip(seated, rated, strict=True):
            ratings[player] = rating
    shown = [rating.shown for rating in ratings]
    assert shown == sorted(shown)
    assert correlation(strengths, shown) > 0.97
