from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bot.cli.arena_play import Bout, Match, play
from bot.engine import advice
from bot.engine.base import Setup
from bot.engine.review import CLEAR_LOSS
from bot.games.five211.computer.odds import counts_of, odds_for
from bot.games.five211.computer.rounds import Counts, numbered, stakes_in, tables_for
from bot.games.five211.game import FIVE211
from bot.games.five211.rules.scoring import limits_for, tally
from bot.games.five211.rules.state import Pick
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH
from tests.games.five211.tables import play_round, whole_game

COMPUTER = FIVE211.computer


def last_turn(own, rival, hand):
    """Seat 1's view with three cards each shown."""
    state, _ = play_round([own, rival], turns=2)
    return FIVE211.view(replace(state, hands=(tuple(hand.split()), state.hands[1])), 1)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("own", "rival", "hand", "best", "reason"),
    [
        ("G2 G2 Y3", "G6 G5 G4", "B3 G2 Y2 O3 P3", "G2", "Busts 🟩 green, in which others have 15 points."),
        ("G1 Y1 O1", "B6 B5 B4", "B2 G3 Y3 O3 P1", "P1", "Brings the Kododos to exactly 4"),
        ("B6 B5 B4", "G2 Y2 O2", "B4 G3 Y3 O3 P2", "B4", "Gives you 19 points in 🟦 blue"),
        ("B2 B2 G2", "G6 G5 Y2", "B2 Y2 O2 O3 P2", "B2", "Ties 🟩 green"),
    ],
)
def test_busts_kododos_and_ties_are_reckoned_with(level, own, rival, hand, best, reason):
    hint = advice.hint(COMPUTER, last_turn(own, rival, hand), level)
    assert hint.move == Pick((best,))
    assert WORDINGS["5211"](ENGLISH).reason(hint.reason).startswith(reason)


def test_greedy_plays_high_in_the_leading_colour_that_has_room():
    assert COMPUTER.greedy(last_turn("B2 B2 G2", "B3 G3 Y2", "B3 B4 G6 Y5 P6"), Random(0)) == Pick(("B4",))
    assert COMPUTER.greedy(last_turn("B2 B2 B2", "B3 B3 G2", "B3 B4 G3 Y5 P6"), Random(0)) == Pick(("G3",))


def test_the_judge_finds_a_blunder_and_passes_the_best_pick():
    judgement = COMPUTER.judge(replace(last_turn("G2 G2 Y3", "G6 G5 G4", "B3 G2 Y2 O3 P3"), scores=(8, 0)))
    assert judgement.best == Pick(("G2",))
    assert judgement.losses[Pick(("G2",))] == 0 and 0.1 < judgement.losses[Pick(("P3",))] < 1


def test_the_judge_values_equal_picks_alike():
    """Yellow and orange stand alike, on the table and in the hand."""
    losses = COMPUTER.judge(last_turn("B6 B5 B4", "B2 G2 G3", "Y2 Y6 O2 O6 P6")).losses
    assert losses[Pick(("Y2",))] == pytest.approx(losses[Pick(("O2",))], abs=CLEAR_LOSS / 4)


def test_a_judgement_does_not_change_as_others_pick():
    state = whole_game(3)[9]
    later, _ = FIVE211.play(state, 2, FIVE211.moves(FIVE211.view(state, 2))[0])
    assert FIVE211.view(later, 1) != FIVE211.view(state, 1)
    assert COMPUTER.judge(FIVE211.view(later, 1)) == COMPUTER.judge(FIVE211.view(state, 1))


@pytest.mark.parametrize(("players", "moves"), [(2, 0), (2, 62), (2, 64), (4, 56), (5, 55)])
def test_hard_makes_the_judges_pick_and_no_pick_loses_more_than_the_chance(players, moves):
    state = whole_game(players)[moves]
    view = FIVE211.view(state, FIVE211.waiting(state)[0])
    judgement = COMPUTER.judge(view)
    assert COMPUTER.choose(view, "hard", Random(0)) == judgement.best
    assert set(judgement.losses) == set(FIVE211.moves(view))
    assert judgement.losses[judgement.best] == min(judgement.losses.values()) == 0
    assert max(judgement.losses.values()) <= judgement.chance <= 1


@pytest.mark.parametrize("players", [2, 3])
def test_the_seats_chances_at_the_deal_add_up_to_about_one(players):
    deals = [FIVE211.start(Setup(players, {"bust_at_limit": False}, str(seed))) for seed in range(15)]
    chances = [COMPUTER.chance(FIVE211.view(state, seat + 1)) for state in deals for seat in range(players)]
    assert sum(chances) / len(deals) == pytest.approx(1, abs=0.05)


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
            assert odds.chances(counts) == tuple(lane == scoring for lane in "BGYOPK")


@pytest.mark.parametrize("players", [2, 3])
def test_playouts_score_a_round_as_the_rules_do(players):
    for seed in range(4):
        limits = limits_for(players, seed % 2 == 1)
        tables = tables_for(players, limits)
        for shown in whole_game(players, seed)[-1].finished:
            cards = np.array([numbered(row) for row in shown])
            counts = tables.added(Counts(np.zeros(1, int), np.zeros(1, int)), cards.ravel())
            assert tuple(tables.expected(counts, stakes_in(cards))) == tally(shown, limits).gains
