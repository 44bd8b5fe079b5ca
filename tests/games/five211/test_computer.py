import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.cli.arena_play import Bout, Match, play
from bot.games import advice
from bot.games.five211.cards import COLOUR_NAMES
from bot.games.five211.game import FIVE211
from bot.games.five211.odds import KODODO_LANE, counts_of, odds_for
from bot.games.five211.scoring import limits_for, tally
from bot.games.five211.state import Pick
from tests.games.five211.tables import play_round, whole_game

COMPUTER = FIVE211.computer
LETTERS = {name: letter for letter, name in COLOUR_NAMES.items()}


def last_turn(own, rival, hand):
    """Seat 1's view with three cards each shown."""
    state, _ = play_round([own, rival], turns=2)
    return FIVE211.view(replace(state, hands=(tuple(hand.split()), state.hands[1])), 1)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("own", "rival", "hand", "best", "reason"),
    [
        ("G2 G2 Y3", "G6 G5 G4", "B3 G2 Y2 O3 P3", "G2", "Busts green, and others have 15 points in it."),
        ("G1 Y1 O1", "B6 B5 B4", "B2 G3 Y3 O3 P1", "P1", "Brings the Kododos to exactly 4"),
        ("B6 B5 B4", "G2 Y2 O2", "B4 G3 Y3 O3 P2", "B4", "Gives you 19 points in blue"),
        ("B2 B2 G2", "G6 G5 Y2", "B2 Y2 O2 O3 P2", "B2", "Leaves green tied at 3 cards"),
    ],
)
def test_busts_kododos_and_ties_are_reckoned_with(level, own, rival, hand, best, reason):
    hint = advice.hint(COMPUTER, last_turn(own, rival, hand), level)
    assert hint.move == Pick((best,))
    assert hint.reason.startswith(reason)


def test_greedy_plays_high_in_the_leading_colour_that_has_room():
    assert COMPUTER.greedy(last_turn("B2 B2 G2", "B3 G3 Y2", "B3 B4 G6 Y5 P6"), Random(0)) == Pick(("B4",))
    assert COMPUTER.greedy(last_turn("B2 B2 B2", "B3 B3 G2", "B3 B4 G3 Y5 P6"), Random(0)) == Pick(("G3",))


def test_a_review_finds_a_blunder_and_passes_the_best_pick():
    view = last_turn("G2 G2 Y3", "G6 G5 G4", "B3 G2 Y2 O3 P3")
    view = replace(view, scores=(8, 0))
    regret = COMPUTER.regret(view, Pick(("P3",)), Random(0))
    assert regret.better == Pick(("G2",)) and 0.04 <= regret.loss < 1
    assert COMPUTER.regret(view, Pick(("G2",)), Random(0)) is None


def test_a_review_passes_a_pick_that_is_as_good():
    view = last_turn("B6 B5 B4", "B2 G2 G3", "Y2 Y2 O2 P2 P2")
    assert [COMPUTER.regret(view, pick, Random(0)) for pick in FIVE211.moves(view)] == [None] * 3


@pytest.mark.parametrize(("player", "rival"), [("easy", "random"), ("normal", "easy"), ("normal", "greedy")])
def test_each_level_beats_the_one_below(player, rival):
    match = Match("5211", 2, {"bust_at_limit": False}, player, rival)
    assert sum(play(Bout(match, str(deal), side)).share for deal in range(20) for side in (1, 2)) >= 28


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_odds_of_a_finished_round_are_its_score(players):
    for seed in (0, 1):
        limits = limits_for(players, seed == 1)
        for shown in whole_game(players, seed)[-1].finished:
            counts, scoring = sum(map(counts_of, shown)), tally(shown, limits).scoring
            odds = odds_for(players, limits)
            assert odds.scoring(counts) == ("BGYOPK".index(scoring) if scoring else None)
            assert odds.chances(counts) == tuple(lane == odds.scoring(counts) for lane in range(KODODO_LANE + 1))


class Claims:
    """Each sentence that a reason can be, checked against the cards themselves."""

    def __init__(self, state, seat, pick):
        self.own = [*state.shown[seat - 1], *pick.cards]
        self.others = [card for index, row in enumerate(state.shown, 1) if index != seat for card in row]
        self.counts = Counter(card[0] for card in self.own + self.others)
        self.kododos = sum(card[1] == "1" for card in self.own + self.others)
        self.limits = limits_for(len(state.hands), state.bust_at_limit)
        self.picked, self.kept = pick.cards, Counter(state.hands[seat - 1]) - Counter(pick.cards)

    def points(self, cards, colour):
        return sum(int(card[1]) for card in cards if card[0] == colour)

    def bust(self, colour):
        return self.counts[colour] > self.limits.most

    def tied(self, colour):
        return list(self.counts.values()).count(self.counts[colour]) > 1

    def leader(self):
        return max((c for c in self.counts if not self.bust(c) and not self.tied(c)), key=self.counts.get)

    def checks(self):
        return {
            r"Brings the Kododos to exactly (\d+),": lambda n: n == self.kododos == self.limits.kododos,
            r"Takes the Kododos past (\d+),": lambda n: n == self.limits.kododos < self.kododos,
            r"Busts (\w+), and others have (\d+)": lambda c, n: self.bust(c) and n == self.points(self.others, c),
            r"Leaves (\w+) tied at (\d+) .* others have (\d+)": lambda c, cards, n: (
                self.tied(c) and (cards, n) == (self.counts[c], self.points(self.others, c))
            ),
            r"Gives you (\d+) points? in (\w+), .* leads with (\d+)": lambda n, c, cards: (
                (c, n, cards) == (self.leader(), self.points(self.own, c), self.counts[c])
            ),
            r"Risks less now, and keeps your (\w+) (\d)": lambda c, n: (
                f"{c}{n}" in self.kept and all(int(card[1]) < n for card in self.picked)
            ),
            r"Leaves (\w+) bust,": lambda c: self.bust(c) and all(self.bust(card[0]) for card in self.picked),
            r"Gives you (\d+) points? if (\w+) scores": lambda n, c: n == self.points(self.own, c) and not self.bust(c),
        }


def test_every_reason_is_true():
    used = set()
    states = [state for players in (2, 3) for seed in range(12) for state in whole_game(players, seed)[:-1:players]]
    rare = (["B2 B2 B2 B6", "B3 B3 B3"], ["B1 B1 G1 G1", "Y1 Y2 O3"])
    states += [play_round(rows, turns=2)[0] for rows in rare]
    for state in states:
        view = FIVE211.view(state, 1)
        for pick in FIVE211.moves(view):
            reason, checks = COMPUTER.reason(view, pick), Claims(state, 1, pick).checks()
            (pattern,) = (pattern for pattern in checks if re.match(pattern, reason))
            assert checks[pattern](*(LETTERS.get(word) or int(word) for word in re.match(pattern, reason).groups()))
            used.add(pattern)
    assert used == set(checks)
