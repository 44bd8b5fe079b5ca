"""The faults that a review names: oversights, which the rules prove, and bad habits."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from bot.engine import advice
from bot.engine.computer import WIN_PASSED_UP, Fault
from bot.engine.findings import Finding, Made, examine
from bot.engine.review import ROOM_ON_THE_GRAPH, summarise
from bot.games.five211.computer.faults import COLOUR_CROWDED, sure_wins
from bot.games.five211.game import FIVE211
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.scoring import tally
from bot.games.registry import GAMES
from bot.games.rummy.computer import faults as rummy_faults
from bot.games.rummy.game import RUMMY
from bot.games.sequence.computer import faults as sequence_faults
from bot.games.sequence.game import SEQUENCE
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH
from tests.games import habits
from tests.games.five211.tables import whole_game
from tests.games.rummy import tables as rummy
from tests.games.sequence import tables as sequence
from tests.games.sequence.test_computer import FILLER, FULL_RIVAL, ONE_TO_LOSE, ONE_TO_WIN
from tests.games.test_review import flawless, played, review_of

OPENER = "KS KH KD QS QH QD"
RUN = ["6S 7S 8S"]


def finding_of(game, state, move):
    return examine(game, state, [Made(1, move, "person")], [1])[1][0]


def shown_faults(findings, result=1):
    review = summarise(findings, 1, (1, 2), result, "played out")
    return [point.fault for point in review.turning_points]


@pytest.mark.parametrize(
    ("hand", "board", "move", "fault"),
    [
        ("6D 9C", ONE_TO_WIN, "play 9C A5", WIN_PASSED_UP),
        ("JD 9C", ONE_TO_WIN, "play JD A5", WIN_PASSED_UP),
        ("6D 9C", ONE_TO_WIN, "play 6D G3", None),
        ("6D 9C", ONE_TO_LOSE, "play 9C A5", sequence_faults.WIN_LEFT_OPEN),
        ("JS 9C", ONE_TO_LOSE, "play JS C3", None),
        ("KH 9C", ONE_TO_LOSE, "play 9C A5", None),
        ("6D 9C", ONE_TO_LOSE | {"blue": "J9"}, "play 9C A5", sequence_faults.LINE_LEFT_OPEN),
        ("6D 9C", {"blue": "B3", "green": "C3-F3"}, "play 9C A5", sequence_faults.LINE_LEFT_OPEN),
    ],
)
def test_sequence_faults(hand, board, move, fault):
    view = sequence.seen(sequence.table(f"{hand} {FILLER}", FULL_RIVAL, **board))
    best = SEQUENCE.read("play 6D G3" if "6D" in hand else move)
    assert SEQUENCE.computer.fault(view, SEQUENCE.read(move), best) == fault


def test_a_square_that_no_card_is_left_for_is_no_threat():
    view = sequence.seen(sequence.table("6D 9C", FULL_RIVAL, **ONE_TO_LOSE))
    gone = ("6D", "JD", "JD", "JC", "JC")
    assert not sequence_faults.threats(replace(view, discards=(gone, ())), view.chips)
    assert sequence_faults.threats(replace(view, discards=(gone[:-1], ())), view.chips)


def test_a_risk_that_the_hint_takes_too_is_shown_only_if_it_lost_the_game():
    """Red threatens to win, and the hint leaves it to green to block."""
    state = sequence.table(f"JD 9C {FILLER}", "2C 3C", "4C 5C", blue="B3", red="C3-F3")
    hint = SEQUENCE.write(advice.hint(SEQUENCE.computer, sequence.seen(state)).move)
    assert "G3" not in hint and not shown_faults([finding_of(SEQUENCE, state, hint)], result=0)
    other = finding_of(SEQUENCE, state, "play 9C A5")
    assert sequence_faults.WIN_LEFT_OPEN not in shown_faults([other]) + shown_faults([other, *flawless(1)], result=0)
    (point,) = summarise([other], 1, (1, 2, 3), 0, "played out").turning_points
    assert (point.fault, SEQUENCE.write(other.if_lost.mistake.judgement.best)) == (
        sequence_faults.WIN_LEFT_OPEN,
        "play JD G3",
    )


@pytest.mark.parametrize(
    ("state", "move", "fault"),
    [
        (rummy.table("4H 5H 6H KS", opened=True), "discard KS", rummy_faults.OUT_PASSED_UP),
        (rummy.table("4H 5H KS", top="6H", opened=True), "draw", rummy_faults.OUT_PASSED_UP),
        (rummy.table("4H 5H 6H 7H 7S 7D KS", opened=True), "meld 4H 5H 6H 7H", rummy_faults.OUT_PASSED_UP),
        (rummy.table("4H 5H 6H 7H 7S 7D KS", opened=True), "meld 7S 7H 7D", None),
        (rummy.table("AD AD 2D KD 3C KC JK JK", melds=["KS KH JK", *RUN], opened=True), "meld 2D JK JK", None),
        (rummy.table("9S 2D 3D KC", melds=RUN, rival="2C"), "discard 9S", rummy_faults.RIVAL_LET_OUT),
        (rummy.table("9S 2D 3D KC", melds=RUN, rival="2C 7D"), "discard 9S", None),
        (rummy.table("9S 5S", melds=RUN, rival="2C"), "discard 9S", None),
        (rummy.table(f"{OPENER} 2D 5C 9H", deals=12), "discard 2D", rummy_faults.NOT_OPENED),
        (rummy.table(f"{OPENER} 2D 5C 9H"), "discard 2D", None),
        (rummy.table("7S 2D 9H KC", melds=["6S JK 8S"], opened=True), "discard KC", rummy_faults.NOT_SWAPPED),
        (rummy.table("KS KH KD 2D 5C 9H", opened=True, deals=2), "discard 9H", rummy_faults.NOT_LAID),
        (rummy.table("JK 2D 3D 9H KC", opened=True), "discard JK KC", rummy_faults.JOKER_THROWN),
    ],
)
def test_rummy_faults_are_named_and_charged(state, move, fault):
    finding = finding_of(RUMMY, state, move)
    assert finding.fault == fault
    if fault:
        assert finding.loss > 0 and WORDINGS["rummy"](ENGLISH).reason(fault).startswith("You ")


def test_hard_does_not_discard_what_lets_the_next_player_out():
    """Both nines are loose, and the other cards are melds."""
    view = rummy.seen(rummy.table("9S 9S 2D 3D 4D 2H 3H 4H", melds=RUN, rival="2C"))
    assert advice.hint(RUMMY.computer, view).move.cards != ("9S",)


def wins_against_all(view, pick):
    shown = [card for table in (*view.finished, view.table) for row in table.shown for card in row]
    unseen = Counter(DECK) - Counter([*view.hand, *shown])
    for others in product(unseen, repeat=view.players - 1):
        rows = tuple((*row, card) for row, card in zip(view.table.shown, (*pick.cards, *others), strict=True))
        own, *rivals = map(sum, zip(view.scores, tally(rows, view.limits).gains, strict=True))
        if own <= max(rivals) and Counter(others) <= unseen:
            return False
    return True


def test_a_sure_win_in_5211_is_one_against_every_card_that_a_rival_could_hold():
    choices = 0
    for players, seed, lead in product((2, 3), range(4), (0, 4, 8)):
        view = replace(FIVE211.view(whole_game(players, seed)[-1 - players], 1), scores=(lead, 0, 1)[:players])
        picks = FIVE211.moves(view)
        sure = tuple(pick for pick in picks if wins_against_all(view, pick))
        assert sure_wins(view) == sure
        if sure and sure != picks:
            choices += 1
            best = advice.hint(FIVE211.computer, view).move
            assert best in sure
            assert all(FIVE211.computer.fault(view, pick, best) == WIN_PASSED_UP for pick in set(picks) - set(sure))
    assert choices >= 3


def faulty(turn, fault, loss=0.0):
    return Finding(1, turn, "person", 0.5, loss, mistake="one", fault=fault)


def test_an_oversight_is_shown_beside_costlier_moves_though_it_cost_nothing():
    costly = [faulty(turn, None, 0.03) for turn in range(10, 17)]
    assert shown_faults([*costly, faulty(17, WIN_PASSED_UP)]) == [None] * 5 + [WIN_PASSED_UP]
    review = summarise([*flawless(10), faulty(10, WIN_PASSED_UP)], 1, (1, 2), 1, "played out")
    assert (review.praised, review.accuracy, review.faults) == (False, 0.9, ((WIN_PASSED_UP, 1),))


def test_oversights_that_find_no_room_are_counted_and_crowd_out_no_other_fault():
    block = sequence_faults.WIN_LEFT_OPEN
    findings = [*(faulty(turn, WIN_PASSED_UP, 0.01) for turn in range(20)), faulty(20, block)]
    assert shown_faults(findings) == [WIN_PASSED_UP] * (ROOM_ON_THE_GRAPH - 1) + [block]
    assert summarise(findings, 1, (1, 2), 1, "played out").faults == ((WIN_PASSED_UP, 20), (block, 1))


@pytest.mark.parametrize(("losses", "named"), [((0.01,), False), ((0.001, 0.001), True), ((0.02,), True)])
def test_another_fault_is_named_if_it_is_repeated_or_costly(losses, named):
    slips = [faulty(10 + turn, Fault("slip"), loss) for turn, loss in enumerate(losses)]
    review = summarise(flawless(10) + slips, 1, (1, 2), 1, "played out")
    assert (bool(review.faults), review.praised) == (named, not named) and review.turning_points


HABITS = [
    ("sequence", habits.never_wins, 1, {WIN_PASSED_UP}),
    ("sequence", habits.never_blocks, 13, {sequence_faults.WIN_LEFT_OPEN, sequence_faults.LINE_LEFT_OPEN}),
    ("sequence", habits.wastes_jacks, 4, {sequence_faults.JACK_WASTED}),
    ("rummy", habits.never_opens, 0, {rummy_faults.NOT_OPENED, rummy_faults.OUT_PASSED_UP}),
    ("rummy", habits.never_swaps, 33, {rummy_faults.NOT_SWAPPED, rummy_faults.OUT_PASSED_UP}),
    ("rummy", habits.throws_jokers, 10, {rummy_faults.JOKER_THROWN}),
    ("rummy", habits.adds_jokers_at_once, 25, {rummy_faults.JOKER_WASTED}),
    ("5211", habits.always_busts, 4, {COLOUR_CROWDED}),
]


def first_game_lost_by(key, habit, first_seed):
    """One that the hints win from the same deal. `first_seed` only shortens the search."""
    for seed in map(str, range(first_seed, first_seed + 60)):
        first, moves, last = played(key, habit, seed)
        if not has_won(key, last) and has_won(key, played(key, habits.hinted, seed)[2]):
            return first, moves, last
    pytest.fail("The habit lost no game.")


def has_won(key, last):
    return 1 in GAMES[key].outcome(last).winners


@pytest.mark.parametrize(("key", "habit", "first_seed", "faults"), HABITS, ids=[each[1].__name__ for each in HABITS])
def test_a_habit_that_loses_a_game_is_named(key, habit, first_seed, faults):
    review = review_of(key, *first_game_lost_by(key, habit, first_seed))
    named = faults & set(dict(review.faults)) & {point.fault for point in review.turning_points}
    assert named and not review.praised and (review.accuracy or 0) <= 0.9
    assert all(WORDINGS[key](ENGLISH).reason(fault).startswith("You ") for fault in named)
