import re
from random import Random

import pytest

from bot.games.cards import pretty
from bot.games.sequence.board import CORNERS, FACES, FIVES, ONE_EYED, TWO_EYED, five_name, square_name
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.moves import PlayCard
from bot.games.sequence.view import TEAM_NAMES
from tests.games.sequence.tables import play, seen, sequences, table, whole_game

COMPUTER = SEQUENCE.computer
LENGTHS = {"two": 2, "three": 3, "four": 4}
TEAMS = {name: team for team, name in TEAM_NAMES.items()}
RIVAL = "2C 3C 4C"
ONE_TO_WIN = {"blue": "B1-E1 C3-F3", "green": "B3", "locked": ["A1-E1"]}
"""A chip on G3, which shows 6D, wins."""
ONE_TO_LOSE = {"blue": "B3", "green": "B1-E1 C3-F3", "locked": ["A1-E1"]}

careful = pytest.mark.parametrize("level", ["normal", "hard"])


def choices(state, level):
    return {SEQUENCE.write(COMPUTER.choose(seen(state), level, Random(seed))) for seed in range(3)}


def regret(state, move):
    return COMPUTER.regret(seen(state), SEQUENCE.read(move), Random(0))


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


@careful
def test_a_teammates_chips_are_built_on(level):
    state = table("6D 9C KS AC", "2C QS", "2D 3D 4D", "10S 7D", strict=True)
    state = play(state, "play AC A9", "play 2C E2", "play 2D C3", "play 10S J2")
    state = play(state, "play KS J4", "play QS B5", "play 3D D3", "play 7D H10")
    assert choices(play(state, (1, "draw")), level) == {"play 6D G3"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_what_costs_nothing_is_done_before_the_play(level):
    assert choices(table("7S 9C", RIVAL, green="G1 B9"), level) == {"dead 7S"}
    assert choices(play(table("7S 9C", RIVAL, strict=True), "play 7S G1", "play 2C E2"), level) == {"draw"}


@careful
def test_a_dead_card_is_the_one_to_forfeit(level):
    state = table("JD 7S 9C", RIVAL, "5C", "6C", green="G1 B9", strict=True)
    assert choices(play(state, (0, "penalty 1")), level) == {"forfeit 7S"}


@pytest.mark.parametrize(("hand", "win"), [("6D 9C", "play 6D G3"), ("JD 9C", "play JD G3")])
def test_a_review_flags_a_missed_win_and_passes_the_win(hand, win):
    state = table(hand, RIVAL, **ONE_TO_WIN)
    missed = regret(state, "play 9C A5")
    assert SEQUENCE.write(missed.better) == win and missed.loss > 0
    assert regret(state, win) is None


def test_a_review_flags_a_missed_block_and_a_wasted_jack():
    state = table("6D JD 9C", RIVAL, **ONE_TO_LOSE)
    assert [SEQUENCE.write(regret(state, move).better) for move in ("play 9C A5", "play JD G3")] == ["play 6D G3"] * 2
    assert regret(state, "play 6D G3") is None


def test_a_review_passes_a_matter_of_taste():
    view = seen(table("9C KH 2D", RIVAL))
    assert {COMPUTER.regret(view, move, Random(0)) for move in SEQUENCE.moves(view)} == {None}


def lengths(view, team, square, place):
    """How much the team holds of each five through a square, in the place named, that no rival's chip is on."""

    def lies_there(five):
        names = [square_name(each) for each in five]
        return place == five_name(five) or all(place in (name[0], name[1:]) for name in names)

    return {
        sum(view.chips[each] == team or each in CORNERS for each in five)
        for five in FIVES
        if square in five and lies_there(five) and all(view.chips[each] in (0, team) for each in five)
    }


def claims(state, move):
    """Each thing that a play's reason says, and whether it is true."""
    seat = state.on_turn
    later = SEQUENCE.play(state, seat, move)[0]
    before, after, square = seen(state, seat), seen(later, seat), move.square
    reason = COMPUTER.reason(before, move)
    place = r"(?:in row|in column|on the diagonal) ([\w-]+)"
    if reason.startswith("Wins") or later.winner:
        yield "wins", reason.startswith("Wins") and later.winner == before.team
    if found := re.match(r"Completes the sequence ([\w-]+)", reason):
        yield "completes", sequences(later) == [*sequences(state), found[1]]
    if found := re.match(rf"Makes (\w+) of five {place}", reason):
        yield "makes", LENGTHS[found[1]] in lengths(after, before.team, square, found[2])
    if found := re.match(rf"(Blocks|Breaks) (\w+)'s (\w+) {place}", reason):
        yield found[1].lower(), LENGTHS[found[3]] in lengths(before, TEAMS[found[2]], square, found[4])
    if found := re.match(rf"(?:Starts a line|Opens a line for you) {place}", reason):
        yield "opens", bool(lengths(after, before.team, square, found[1]))
    if reason.startswith("Clears"):
        yield "clears", move.card in ONE_EYED and FACES[square] in before.hand and pretty(FACES[square]) in reason
    if "you also hold" in reason:
        yield "holds", set(re.findall(r"\w+[♠♥♦♣]\ufe0e", reason)) <= set(map(pretty, before.hand))
    if "keeps your jack" in reason:
        yield "keeps", move.card not in TWO_EYED and any(jack in after.hand for jack in TWO_EYED)


def test_reasons_are_true():
    rng, checked = Random(0), set()
    for state in (*whole_game(2, 0)[:-1], *whole_game(3, 1)[:-1], *whole_game(4, 2)[:-1]):
        view = seen(state, state.on_turn)
        moves = SEQUENCE.moves(view)
        for move in (COMPUTER.greedy(view, rng), *rng.sample(moves, min(3, len(moves)))):
            for claim, true in claims(state, move) if isinstance(move, PlayCard) else ():
                assert true, (SEQUENCE.write(move), COMPUTER.reason(view, move))
                checked.add(claim)
    assert checked >= {"wins", "completes", "makes", "blocks", "breaks", "opens", "holds", "keeps"}


def test_a_reason_names_the_five_that_was_chosen():
    view = seen(table("6S", RIVAL, blue="C1-E1 G1-H1"))
    assert "D1-H1" in COMPUTER.reason(view, SEQUENCE.read("play 6S F1 D1-H1"))
