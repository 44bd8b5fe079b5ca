"""Each reason is checked against the chips themselves, before and after its move."""

from collections import Counter
from random import Random
from typing import get_args

from bot.games.sequence.computer import reasons
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.board import CORNERS, FACES, FIVES, ONE_EYED, SQUARES_OF
from bot.games.sequence.rules.moves import Draw, Pass, Trade
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH
from tests.games.sequence.tables import seen, table, whole_game

WORDS = WORDINGS["sequence"](ENGLISH)


def held(state, team, five):
    """How many of a five's squares count for a team; None if another's chip is in the way."""
    assert five in FIVES
    if any(state.chips[square] not in (0, team) for square in five):
        return None
    return sum(state.chips[square] == team or square in CORNERS for square in five)


def is_true(reason, before, seat, move):
    after, team = SEQUENCE.play(before, seat, move)[0], seen(before, seat).team
    hand, rivals = before.piles.hands[seat - 1], set(range(1, before.teams + 1)) - {team}
    match reason:
        case reasons.Wins():
            return after.winner == team
        case reasons.Completes(five):
            return not after.winner and [line.squares for line in after.lines[len(before.lines) :]] == [five]
        case reasons.Builds(five, length, cards):
            gaps = {FACES[square] for square in five if not after.chips[square]}
            return move.square in five and held(after, team, five) == length and set(cards) <= gaps & set(hand)
        case reasons.Stops(how, five, length):
            left = length - 1 if how == "breaks" else None
            return any((held(before, rival, five), held(after, rival, five)) == (length, left) for rival in rivals)
        case reasons.Reopens(five, length):
            return held(before, team, five) is None and held(after, team, five) == length
        case reasons.Clears(square):
            return move.card in ONE_EYED and square == move.square and FACES[square] in hand
        case reasons.Dead(card):
            return move == Trade(card) and all(before.chips[square] for square in SQUARES_OF[card])
        case reasons.Owed():
            return move == Draw() and seat in before.owed
        case reasons.Stuck():
            return set(SEQUENCE.moves(seen(before, seat))) <= {Pass(), Draw()}


def test_every_reason_is_true():
    rng, checked = Random(0), Counter()
    games = [whole_game(2, 0), whole_game(3, 1), whole_game(4, 2), whole_game(2, 3, strict=True), whole_game(6, 4)]
    for state in (*(state for states in games for state in states[:-1]), table("JS", "2C")):
        view = seen(state, seat := state.on_turn)
        moves = SEQUENCE.moves(view)
        for move in (SEQUENCE.computer.greedy(view, rng), *rng.sample(moves, min(7, len(moves)))):
            if reason := SEQUENCE.computer.reason(view, move):
                assert is_true(reason, state, seat, move), (SEQUENCE.write(move), reason)
                assert WORDS.reason(reason).endswith(".")
                checked[type(reason)] += 1
    assert set(checked) == set(get_args(reasons.Reason)) and checked.total() > 2000


def test_a_reason_names_the_five_that_was_chosen():
    view = seen(table("6S", "2C", blue="C1-E1 G1-H1"))
    reason = SEQUENCE.computer.reason(view, SEQUENCE.read("play 6S F1 D1-H1"))
    assert WORDS.reason(reason) == "Completes the sequence D1-H1."
