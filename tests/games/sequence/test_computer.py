from random import Random

import pytest

from bot.engine.review import CLEAR_LOSS
from bot.games.sequence.game import SEQUENCE
from tests.games.sequence.tables import play, seen, table

COMPUTER = SEQUENCE.computer
RIVAL = "2C 3C 4C"
FULL_RIVAL, FILLER = f"{RIVAL} 5C 6C 7C 8C", "2S 8S QD AH"
ONE_TO_WIN = {"blue": "B1-E1 C3-F3", "green": "B3", "locked": ["A1-E1"]}
"""A chip on G3, which shows 6D, wins."""
ONE_TO_LOSE = {"blue": "B3", "green": "B1-E1 C3-F3", "locked": ["A1-E1"]}

careful = pytest.mark.parametrize("level", ["normal", "hard"])


def choices(state, level):
    return {SEQUENCE.write(COMPUTER.choose(seen(state), level, Random(seed))) for seed in range(3)}


def judged(state, move):
    """The best move, and what this one loses."""
    judgement = COMPUTER.judge(seen(state), SEQUENCE.read(move))
    return SEQUENCE.write(judgement.best), judgement.losses[SEQUENCE.read(move)]


@careful
@pytest.mark.parametrize(("hand", "best"), [("6D 9C KH", "play 6D G3"), ("JD 9C KH", "play JD G3")])
def test_a_win_is_taken(level, hand, best):
    assert choices(table(hand, RIVAL, **ONE_TO_WIN), level) == {best}


@careful
def test_a_win_comes_before_a_block(level):
    state = table("6D 8H JS", RIVAL, "5C", blue="C3-F3", green="E7-H7")
    assert choices(state, level) == {"play 6D G3"}


@careful
@pytest.mark.parametrize(
    ("hand", "blocks"),
    [
        ("6D 9C KH", {"play 6D G3"}),
        ("JD 9C KH", {"play JD G3"}),
        ("JS 9C KH", {f"play JS {column}3" for column in "CDEF"}),
    ],
)
def test_a_four_that_would_win_is_stopped(level, hand, blocks):
    assert choices(table(hand, RIVAL, **ONE_TO_LOSE), level) <= blocks


def test_hard_stops_a_four_that_would_win_though_its_maker_has_played_elsewhere_since():
    state = table(f"AC JD 9C {FILLER}", "KS 2C 3C 4C 5C 6C 7C", **ONE_TO_LOSE)
    assert choices(play(state, "play AC A9", "play KS J4"), "hard") == {"play JD G3"}


@careful
def test_a_first_four_is_blocked_too(level):
    assert choices(table("6D 9C KH", RIVAL, blue="B3", green="C3-F3"), level) == {"play 6D G3"}


@careful
@pytest.mark.parametrize("board", [ONE_TO_LOSE, {"blue": "C3-F3", "green": "B3"}], ids=["block", "sequence"])
def test_a_two_eyed_jack_is_saved_when_a_plain_card_does_as_well(level, board):
    assert choices(table("JD JC 6D KH", RIVAL, **board), level) == {"play 6D G3"}


@careful
def test_no_jack_is_spent_on_an_empty_board(level):
    assert not any(" JD " in move for move in choices(table("JD 9C KH", RIVAL), level))


def test_normal_builds_on_a_teammates_chips():
    state = table("6D 9C KS AC", "2C QS", "2D 3D 4D", "10S 7D", strict=True)
    state = play(state, "play AC A9", "play 2C E2", "play 2D C3", "play 10S J2")
    state = play(state, "play KS J4", "play QS B5", "play 3D D3", "play 7D H10")
    assert choices(play(state, (1, "draw")), "normal") == {"play 6D G3"}


@careful
def test_a_line_is_built_on_for_a_teammate_to_finish(level):
    """Seat 1 holds no card for the last gap."""
    hands = ("6D 9C KS AC 8S QD", "2C QS 3C 4C 5C 6C", "5D 7C 8C 2H 3H 4H", "10S 7D 5H 6H 7H 8H")
    assert choices(table(*hands, blue="C3-E3", green="J2 B5 H10"), level) == {"play 6D G3"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_what_costs_nothing_is_done_before_the_play(level):
    assert choices(table("7S 9C", RIVAL, green="G1 B9"), level) == {"dead 7S"}
    assert choices(play(table("7S 9C", RIVAL, strict=True), "play 7S G1", "play 2C E2"), level) == {"draw"}


@pytest.mark.parametrize(("level", "given_up"), [("normal", {"forfeit 7S"}), ("hard", {"forfeit 7S", "forfeit 9C"})])
def test_a_jack_is_not_the_card_to_forfeit(level, given_up):
    state = table("JD 7S 9C", RIVAL, "5C", "6C", green="G1 B9", strict=True)
    assert choices(play(state, (0, "penalty 1")), level) <= given_up


@pytest.mark.parametrize(("hand", "win"), [("6D 9C", "play 6D G3"), ("JD 9C", "play JD G3")])
def test_the_judge_faults_a_missed_win_and_passes_the_win(hand, win):
    state = table(hand, RIVAL, **ONE_TO_WIN)
    assert COMPUTER.chance(seen(state)) == 1
    best, loss = judged(state, "play 9C A5")
    assert best == win and loss > 0
    assert judged(state, win) == (win, 0)


def test_the_judge_faults_a_missed_block_and_a_wasted_jack():
    state = table(f"6D JD 9C {FILLER}", FULL_RIVAL, **ONE_TO_LOSE)
    for move in ("play 9C A5", "play JD G3", "play JD J9"):
        best, loss = judged(state, move)
        assert best == "play 6D G3" and loss >= CLEAR_LOSS


def test_the_judge_passes_a_matter_of_taste():
    assert judged(table(f"9C KH 2D {FILLER}", FULL_RIVAL), "play KH G6")[1] < CLEAR_LOSS
