"""The traps of running a cup, on paper."""

import pytest

from bot.engine.errors import Refusal
from bot.features.cups.model import consent, deadlines, entries, matches, organising
from bot.features.cups.model.league_table import standings
from bot.tables.model.clocks import DAY
from bot.tables.model.outages import Outages
from bot.tables.model.people import Person
from tests.features.cups.playing import ORGANISER, all_ready, deal, moved_on, opened, play, play_round, started
from tests.games.refusing import raises_saying

FORMATS = pytest.mark.parametrize("kind", ["knockout", "league"])


def table(cup):
    return [(line.seed, line.points) for line in standings(cup)]


@FORMATS
def test_when_everyone_withdraws_nobody_is_champion(kind):
    cup = started(6, format=kind)
    for user_id in range(1, 7):
        entries.leave(cup, user_id)
        moved_on(cup)
    assert (cup.status, cup.champion) == ("over", None)


@FORMATS
def test_when_nobody_comes_nobody_is_champion(kind):
    cup = started(5, format=kind)
    while cup.status == "running":
        play_round(cup, absent=cup.seeds)
    assert cup.champion is None


def test_two_absent_players_both_lose():
    knockout, league = started(4), started(4, format="league")
    for cup in knockout, league:
        play_round(cup, absent=[1, 4])
    assert (knockout.champion, knockout.in_round(2)[0].decided) == (2, "walkover")
    assert table(league) == [(2, 2), (3, 0), (1, 0), (4, 0)]


def test_a_no_show_with_a_bye_is_below_someone_who_played_and_lost():
    cup = started(9, format="league", rounds=2)
    for _ in range(2):
        play_round(cup, absent=[9])
    (_, fewest), last = table(cup)[-2:]
    assert (fewest, last, cup.entrant(9).out) == (0, (9, 2), None)


def test_only_two_walkovers_in_a_row_withdraw():
    cup = started(6, format="league")
    for absent, out in ([1], None), ([], None), ([1], None), ([1], "absent"):
        play_round(cup, absent=absent)
        assert cup.entrant(1).out == out
    organising.replay(cup, ORGANISER, 4, next(match.slot for match in cup.in_round(4) if 1 in match.seeds), 0)
    assert not cup.entrant(1).out


@FORMATS
def test_a_cup_does_not_end_while_its_last_game_is_on(kind):
    cup = started(4, format=kind, rounds=1, pace="daily")
    play(cup, cup.undecided[0])
    game = deal(cup, last := cup.undecided[0])
    for user_id in 2, 3, 4:
        entries.leave(cup, user_id)
    assert moved_on(cup, now=99 * DAY).status == "running"
    matches.stop_game(cup, last)
    assert moved_on(cup).status == "running"
    matches.record(cup, game.table_id, {})
    assert moved_on(cup).status == "over"


def test_there_is_no_way_back_in_for_a_free_point():
    cup = started(5, format="league")
    entries.withdraw(cup, 2)
    with raises_saying(Refusal, "already started"):
        entries.enter(cup, Person(2, "P2"), consent.hash_of(cup.plan))
    while moved_on(cup).status == "running":
        play_round(cup)
    assert table(cup)[-1] == (2, 0)


def test_a_cup_takes_64_entrants_and_not_one_who_was_removed():
    cup = opened(64)
    with raises_saying(Refusal, "64 entrants at most"):
        entries.enter(cup, Person(65, "P65"), consent.hash_of(cup.plan))
    organising.remove(cup, ORGANISER, 1, 0)
    with raises_saying(Refusal, "removed you"):
        entries.enter(cup, Person(1, "P1"), consent.hash_of(cup.plan))


@pytest.mark.parametrize(
    ("games", "winners", "winner"), [(1, [0, 0, 4], 4), (3, [4, 4], 4), (3, [1, 4, 0, 1], 1), (5, [4, 0, 4, 0], 4)]
)
def test_a_knockout_match_lasts_until_one_side_cannot_be_caught(games, winners, winner):
    cup = started(4, games=games, pace="daily")
    match, first_moves = cup.undecided[0], []
    for won in winners:
        assert match.needs_deal
        first_moves.append(deal(cup, match).seeds[0])
        play(cup, match, lambda seed, won=won: seed != won)
    assert (match.winner, first_moves) == (winner, [1, 4, 1, 4][: len(winners)])


def test_a_slow_knockout_s_round_ends_only_with_its_last_match():
    cup = started(4, games=3, pace="daily")
    one, other = cup.undecided
    for match in one, one, other:
        play(cup, match, now=99 * DAY)
    assert (cup.round, cup.undecided, deadlines.next_wake(cup)) == (1, [other], None)
    play(cup, other)
    assert sorted(cup.undecided[0].seeds) == [1, 2]


def test_points_by_place_are_the_same_from_first_to_last_at_any_table():
    cup = started(7, format="league", seats=4, rounds=1)
    play_round(cup, lambda seed: min(seed, 6))
    assert dict(table(cup)) == {1: 12, 2: 8, 3: 4, 4: 0, 5: 12, 6: 3, 7: 3}


def test_a_larger_table_plays_without_whoever_is_late():
    cup = started(4, format="league", seats=4, rounds=1)
    play_round(cup, absent=[1])
    assert table(cup) == [(2, 12), (3, 8), (4, 4), (1, 0)]


def test_head_to_head_breaks_a_tie_that_the_opposition_does_not():
    cup, winners = started(4, format="league"), {(1, 2): 2, (1, 3): 1, (1, 4): 1, (2, 3): 2, (2, 4): 4, (3, 4): 3}
    while cup.status == "running":
        all_ready(cup)
        match = cup.undecided[0]
        play(cup, match, winners[min(match.seeds), max(match.seeds)].__ne__)
    assert table(cup) == [(2, 4), (1, 4), (3, 2), (4, 2)]


def test_a_void_from_long_ago_takes_back_its_points_and_no_more():
    cup = started(4, format="league")
    for _ in range(3):
        play_round(cup)
    organising.void(cup, cup.in_round(3)[0].games[0].table_id, 0)
    assert table(cup)[:2] == [(1, 4), (2, 4)]
    with raises_saying(Refusal, "is over"):
        organising.replay(cup, ORGANISER, 3, 0, 0)


def test_a_match_cannot_change_once_its_winner_has_played_on():
    cup = started(8)
    play_round(cup)
    all_ready(cup)
    play(cup, cup.undecided[0])
    with raises_saying(Refusal, "played on"):
        organising.award(cup, ORGANISER, 1, 0, 8, 0)
    organising.award(cup, ORGANISER, 1, 2, 7, 0)
    assert sorted(moved_on(cup).match(2, 1).seeds) == [3, 7]


def test_the_five_minutes_count_from_when_the_call_was_shown():
    cup = started(4)
    for now, shown_at, due in (300, None, 600), (600, 500, 800):
        deadlines.run_due(cup, Outages(), shown_at, now)
        assert cup.due == due and not any(match.absent for match in cup.matches)
    deadlines.run_due(cup, Outages(), 500, 800)
    assert all(match.absent for match in cup.matches)
