"""The puzzles that ship are played out on the rules, with the hidden cards dealt afresh. No judge is asked."""

from importlib import import_module
from random import Random

import pytest

from bot.engine.computer import WIN_PASSED_UP
from bot.engine.positions import after
from bot.features.review.store.stock import from_stock
from bot.games.registry import FOLDER_OF, GAMES
from bot.games.sequence.computer.faults import WIN_LEFT_OPEN
from training.puzzles import FIRST, STOCK, puzzles_of

PLAY_OUTS = 20


def worlds(game, position, rng, number=PLAY_OUTS):
    redeal, state = import_module(f"tests.games.{FOLDER_OF[game.key]}.hidden").redeal, position.state(game)
    return (redeal(state, position.seat, rng) for _ in range(number))


def wins(game, state, seat, rng):
    """Whether the seat's side has won alone, once the others have finished this turn at random."""
    while game.simultaneous and (waiting := game.waiting(state)):
        state, _ = game.play(state, waiting[0], rng.choice(game.moves(game.view(state, waiting[0]))))
    outcome = game.outcome(state)
    if game.key == "rummy":
        return bool(state.results) and state.results[-1].out == seat
    return seat in outcome.winners and (game.key == "sequence" or len(outcome.winners) == 1)


def next_seat_can_win(game, state):
    (rival,) = game.waiting(state)
    return any(
        rival in game.outcome(game.play(state, rival, move)[0]).winners for move in game.moves(game.view(state, rival))
    )


def check(game, position, rng):
    seat, view = position.seat, game.view(position.state(game), position.seat)
    one_move = [[game.write(move)] for move in game.moves(view) if game.computer.solves(view, move)]
    for answer in (position.answer, *one_move[:3]):
        for world in worlds(game, position, rng):
            assert game.view(world, seat).hand == view.hand
            state = after(game, world, [(seat, move) for move in answer])
            assert (
                not next_seat_can_win(game, state) if position.fault == WIN_LEFT_OPEN else wins(game, state, seat, rng)
            )
    wrong = [move for move in game.moves(view) if game.computer.solves(view, move) is False]
    assert wrong or game.key == "rummy", "in Rummy, a turn that must first lay its taken card goes wrong only later"
    if game.key == "sequence" and position.fault == WIN_PASSED_UP:
        assert not any(wins(game, game.play(position.state(game), seat, move)[0], seat, rng) for move in wrong)


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize(
    "numbers", [range(15), pytest.param(range(STOCK), marks=pytest.mark.slow)], ids=["first", "all"]
)
def test_a_puzzles_answer_works_wherever_the_hidden_cards_are(key, numbers):
    positions = [from_stock(key, number) for number in numbers]
    assert len({each.snapshot for each in positions}) == len(numbers)
    assert all(each.grade == 1 for each in positions[:FIRST]) and max(each.grade for each in positions) > 1
    for number, position in enumerate(positions):
        check(GAMES[key], position, Random(number))


def test_a_wrong_answer_fails_the_play_outs():
    game, rng = GAMES["sequence"], Random(0)
    position = next(
        each for n in range(STOCK) if (each := from_stock("sequence", n)).fault == WIN_LEFT_OPEN and each.players == 2
    )
    view = game.view(position.state(game), position.seat)
    wrong = next(move for move in game.moves(view) if not game.computer.solves(view, move))
    assert any(
        next_seat_can_win(game, game.play(world, position.seat, wrong)[0]) for world in worlds(game, position, rng, 200)
    )


def test_self_play_still_finds_puzzles():
    for position in (found := puzzles_of(GAMES["sequence"], "puzzles-0")):
        check(GAMES["sequence"], position, Random(0))
    assert found
