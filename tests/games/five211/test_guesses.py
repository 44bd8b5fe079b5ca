"""What `hard` takes its rivals to be and to hold, and how it plays them out."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bot.engine.model import load
from bot.games.five211.computer.features import round_features
from bot.games.five211.computer.guesses import Guesser
from bot.games.five211.computer.playouts import OWN
from bot.games.five211.computer.rounds import KINDS
from bot.games.five211.computer.styles import BLIND, FOLLOWER, LOOSE, PILER, RECKONER
from bot.games.five211.computer.tactics import pick_features, play_out
from bot.games.five211.game import FIVE211
from bot.games.five211.rules.cards import DECK
from tests.games.five211.tables import play_round, whole_game
from training.five211_deals import new_round, shuffled


def guesses(state, seat=1, count=200):
    return Guesser(FIVE211.view(state, seat), np.random.default_rng(0)).guess(count)


def played(player, rounds):
    state, rng, computer = whole_game(2)[0], Random(0), FIVE211.computer
    while len(state.finished) < rounds:
        view = FIVE211.view(state, seat := FIVE211.waiting(state)[0])
        pick = computer.greedy(view, rng) if player == "greedy" else computer.choose(view, player, rng)
        yield state, seat, pick
        state, _ = FIVE211.play(state, seat, pick)


@pytest.mark.parametrize(
    ("player", "styles"), [("greedy", [FOLLOWER]), ("normal", [RECKONER]), ("easy", [LOOSE, PILER, BLIND])]
)
def test_a_rivals_style_is_read_from_its_picks(player, styles):
    *_, (state, _, _) = played(player, 6)
    assert np.isin(guesses(state).styles[1], styles).mean() > 0.8


@pytest.mark.parametrize(("player", "style"), [("greedy", FOLLOWER), ("normal", RECKONER)])
def test_a_style_picks_as_its_player_does(player, style):
    """But for ties, which each breaks by chance."""
    agreed = []
    for state, seat, pick in played(player, 4):
        playouts = guesses(state, seat, 30)
        hands = replace(playouts, styles=np.full_like(playouts.styles, style)).picked(OWN)[0, :, : len(pick.cards)]
        agreed.append(sorted(pick.cards) in [sorted(KINDS[card] for card in cards) for cards in hands])
    assert all(agreed)


def test_a_rival_that_passed_a_colour_over_is_guessed_not_to_hold_it():
    state, _ = play_round(["B2 Y2 O2", "G5 G6 P2"], turns=2)
    kept = Counter(KINDS[card][0] for card in guesses(state).hands[1, :, :4].ravel())
    assert kept["G"] < kept["O"] / 2


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_no_guess_deals_a_card_that_is_shown_or_deals_one_twice(players):
    for state in whole_game(players)[-1 - 6 * players : -1 : players]:
        playouts = guesses(state, 2, 10)
        shown = [card for rows in (*state.finished, state.shown) for row in rows for card in row]
        assert playouts.hands.shape == (players, 10, len(state.hands[0]))
        for cards in np.concatenate([playouts.hands, playouts.draws], axis=2).swapaxes(0, 1):
            assert tuple(KINDS[card] for card in cards[0, : len(state.hands[1])]) == state.hands[1]
            assert Counter(shown + [KINDS[card] for card in cards.ravel()]) <= Counter(DECK)


def second_turns():
    rng = np.random.default_rng(1)
    cards = shuffled(2, 2000, rng)
    playouts = new_round(cards[..., :5], cards[..., 5:9], np.full((2, 2000), RECKONER), False, rng)
    return playouts.after(playouts.picked(slice(None)))


def test_own_picks_in_a_playout_do_not_see_the_guessed_cards():
    playouts = second_turns()
    hands = np.array([playouts.hands[0], playouts.hands[1, ::-1]])
    other = replace(playouts, hands=hands, draws=playouts.draws[:, ::-1])
    assert np.array_equal(pick_features(playouts), pick_features(other))


def test_the_learnt_picks_do_better_than_normals():
    ends = play_out(second_turns(), load("five211/picks")), second_turns().by_style()
    learnt, normal = (load("five211/game").chances(round_features(end.gains(), end.hands, 5)).mean() for end in ends)
    assert learnt > normal + 0.01
