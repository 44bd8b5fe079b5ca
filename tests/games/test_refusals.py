"""A refusal is a whole sentence to its reader, and keeps its cards out of logs."""

import pickle
from random import Random
from traceback import format_exception

import pytest

from bot.engine.base import Setup
from bot.engine.errors import Illegal, NotYourTurn, Refusal
from bot.engine.wording import explain
from bot.games.registry import GAMES
from bot.i18n import ENGLISH, msg


def test_a_log_gets_the_sentence_without_its_values():
    refusal = Illegal(msg("You hold no {card}.", card="7♠"))
    assert explain(refusal, ENGLISH) == "You hold no 7♠."
    assert "7♠" not in "".join([str(refusal), repr(refusal), *format_exception(refusal)])


def test_the_player_on_turn_is_named_where_names_are_known():
    assert explain(NotYourTurn(2), ENGLISH) == "It is not your turn: seat 2 is to play."
    assert explain(NotYourTurn(2), ENGLISH, ["Ana", "Ben"]) == "It is not your turn: Ben is to play."


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_refusal_of_a_misplaced_move_is_a_sentence_and_can_come_from_a_worker(game):
    rng, seen, said = Random(1), [], set()
    state = game.start(Setup(2, game.options(2, {}), "refusals"))
    while (waiting := game.waiting(state)) and len(seen) < 600:
        view = game.view(state, waiting[0])
        seen += game.moves(view)[:5]
        for move in rng.sample(seen, min(len(seen), 10)):
            try:
                game.play(state, rng.choice((1, 2)), move)
            except Refusal as refusal:
                said.add(str(refusal))
                sentence = explain(refusal, ENGLISH)
                assert sentence.endswith(".") and "{" not in sentence
                assert explain(pickle.loads(pickle.dumps(refusal)), ENGLISH) == sentence
        state, _ = game.play(state, waiting[0], game.computer.greedy(view, rng))
    assert len(said) > 1
