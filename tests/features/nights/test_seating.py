"""Seating, at every size, as people come and go."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.nights.model import attendance, course, seating
from bot.features.nights.model.night import LONGEST_WAIT, LOOK, MOST_PEOPLE, Night
from bot.games.registry import GAMES

KEYS = tuple(GAMES)


class Simulation:
    """The model alone, woken only when it asks to be. A game lasts five to twelve minutes."""

    def __init__(self, people, seed, blocks=0):
        self.rng, self.now, self.people = Random(seed), 1000.0, range(1, people + 1)
        self.night = Night(guild_id=1, channel_id=1, host=1, starts_at=self.now, closes_at=3000, clock_from=self.now)
        self.blocks = {tuple(self.rng.sample(self.people, 2)) for _ in range(blocks)}
        self.events, self.free_since, self.waits = [], {}, []
        course.advance(self.night, self.now)

    def at(self, delay, action):
        self.events.append((self.now + delay, action))

    def arrive(self, user_id):
        if not self.night.closed:
            attendance.join(self.night, user_id, KEYS, KEYS, self.now)

    def run(self):
        while self.night.ended_at is None:
            self.events.sort(key=lambda event: event[0])
            wake = course.next_wake(self.night, self.now)
            self.now, action = self.events.pop(0) if self.events and self.events[0][0] <= wake else (wake, None)
            if action:
                action()
            self._settle()

    def _settle(self):
        night = self.night
        course.advance(night, self.now)
        if not night.started_at or night.closed:
            return
        self.free_since = {index: self.free_since.get(index, self.now) for index in night.unseated}
        present = night.ids_of(night.who("in"))
        seating.seat(night, GAMES, [pair for pair in self.blocks if set(pair) <= set(present)], self.now)
        for game in seating.making_way(night):
            assert game.is_solo
            attendance.free_players(night, game, KEYS, self.now)
        for game in night.undealt:
            self._deal(game)
        assert max(Counter(index for game in night.in_play for index in game.players).values(), default=1) == 1
        assert all(self.now - since < LONGEST_WAIT for since in self.free_since.values())

    def _deal(self, game):
        night = self.night
        assert all((night.players[i].status, night.players[i].next_game) == ("in", game.key) for i in game.players)
        assert len(game.players) <= max(GAMES[game.key].best_sizes)
        assert not any(set(pair) <= set(night.ids_of(game.players)) for pair in self.blocks)
        self.waits += [self.now - self.free_since.pop(index) for index in game.players if index in self.free_since]
        game.table_id = len(self.waits) + len(night.games)
        self.at(
            self.rng.uniform(300, 720), lambda: game.ended_at or attendance.free_players(night, game, KEYS, self.now)
        )


@pytest.mark.parametrize("people", range(2, MOST_PEOPLE + 1))
def test_nobody_waits_a_minute_sits_twice_or_meets_a_block_as_people_come_and_go(people):
    run = Simulation(people, seed=people, blocks=people // 3)
    for user_id in run.people:
        comes = 0 if user_id <= 2 or run.rng.random() < 0.6 else run.rng.uniform(0, 4000)
        run.at(comes, lambda user_id=user_id: run.arrive(user_id))
        if user_id > 2 and run.rng.random() < 0.4:
            run.at(goes := comes + run.rng.uniform(1, 3000), lambda who=user_id: attendance.sit_out(run.night, who))
            run.at(goes + run.rng.uniform(1, 3000), lambda user_id=user_id: run.arrive(user_id))
    run.run()
    assert len(run.night.games) >= 7 and round(max(run.waits)) <= LONGEST_WAIT < 60
    assert {game.key for game in run.night.games} == set(KEYS)


@pytest.mark.parametrize("key", KEYS)
def test_every_crowd_is_split_into_the_games_best_sizes_with_no_needless_computer(key):
    best = GAMES[key].best_sizes
    for people in range(min(best), MOST_PEOPLE + 1):
        sizes = seating.table_sizes(people, best)
        assert sum(sizes) == people and set(sizes) <= set(best) <= set(GAMES[key].player_counts)
        assert people % best[0] or set(sizes) == {best[0]}


def test_two_tables_that_end_together_are_mixed():
    met = Counter(
        {pair: 1 for table in (range(4), range(4, 8)) for a, b in combinations(table, 2) for pair in ((a, b), (b, a))}
    )
    tables = seating.split(range(8), (4, 3, 2), met, set())
    assert [sum(index < 4 for index in table) for table in tables] == [2, 2]


@pytest.mark.parametrize("people", [16, 30, 60])
def test_in_a_crowd_people_meet_more_than_two_tables_of_others(people):
    run = Simulation(people, seed=1)
    for user_id in run.people:
        run.arrive(user_id)
    run.run()
    company = [
        {i for game in run.night.games if index in game.players for i in game.players} for index in range(people)
    ]
    assert sum(len(each) - 1 for each in company) / people > 6
    assert min(wait for wait in run.waits if wait) >= LOOK - 0.1


@pytest.mark.parametrize("seed", range(10))
def test_a_latecomer_plays_computers_only_until_the_next_table(seed):
    run = Simulation(5, seed)
    for user_id in range(1, 5):
        run.arrive(user_id)
    run.at(100, lambda: run.arrive(5))
    run.run()
    first, *later = (game for game in run.night.games if 4 in game.players)
    next_table = next(game for game in run.night.games[1:] if not game.is_solo)
    assert first.is_solo and next_table.key == next(game for game in later if not game.is_solo).key
    assert sum(game.is_solo for game in later) <= 1 < len(later)
