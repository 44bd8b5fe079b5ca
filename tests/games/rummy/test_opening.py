from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.engine.cards import DECK, in_order
from bot.engine.deck import without
from bot.engine.errors import Refusal
from bot.games.rummy.rules.forming import melds_in, readings
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import is_pure, points
from bot.games.rummy.rules.opening import best_melds, best_opening, best_so_far, thrifty_opening
from bot.games.rummy.rules.rule_sets import RULE_SETS
from bot.games.rummy.rules.turn import after_laying
from tests.games.rummy.tables import RUMMY51, cards, crowded_hand, play, seen, table


def every_meld(hand):
    """Tries every selection of cards of one suit or one rank, with any number of the jokers."""
    naturals = [card for card in hand if card != "JK"]
    families = {
        tuple(card for card in naturals if like in (card[-1], card[:-1])) for c in naturals for like in (c[-1], c[:-1])
    }
    picks = {pick for family in families for size in range(1, len(family) + 1) for pick in combinations(family, size)}
    melds = set()
    for pick in picks:
        for jokers in range(hand.count("JK") + 1):
            try:
                melds.update(readings(pick + ("JK",) * jokers))
            except Refusal:
                continue
    return melds


def brute_force(hand, melds, rule_set, owed):
    """Lays every meld in turn, in every order."""

    @cache
    def most(rest, owing, needs_run):
        ways = [
            points(meld, rule_set)
            + most(without(rest, *meld), owing and owed not in meld, needs_run and not is_pure(meld))
            for meld in melds
            if len(meld) < len(rest) and all(rest.count(card) >= meld.count(card) for card in meld)
        ]
        return max([*ways, -1000 if owing or needs_run else 0])

    return max(0, most(hand, owed is not None, rule_set.pure_run))


@pytest.mark.parametrize(
    ("name", "jokers"), [(name, n) for name, each in RULE_SETS.items() for n in range(each.jokers + 1)]
)
def test_the_solver_agrees_with_brute_force(name, jokers):
    rng, rule_set = Random(jokers), RULE_SETS[name]
    size = rule_set.hand + 1
    for trial in range(16 if jokers < 5 else 6):
        dealt = in_order([*rng.sample(DECK * 2 if trial % 8 else DECK[:26], size - jokers), *["JK"] * jokers])
        hand = crowded_hand(rng, jokers, rng.choice((9, 12, size))) if trial % 4 else dealt
        every = every_meld(hand)
        for opening in (False, True):
            melds = {meld for meld in every if rule_set.allows_jokers(meld, opening=opening)}
            assert {lay.cards for lay in melds_in(hand, rule_set, opening=opening)} == melds
        for owed in (None, rng.choice(hand)):
            best = best_melds(hand, rule_set, owed, rule_set.pure_run)
            assert best.points == brute_force(hand, melds, rule_set, owed), (hand, owed)
            assert after_laying(seen(table(" ".join(hand), name=name)), best.moves).hand
            assert not (owed and best.moves) or any(owed in meld for meld in best.melds)


def test_a_card_is_left_to_discard():
    assert best_melds(cards("KS KH KD QS QH QD"), RUMMY51).points == 30


def test_a_long_run_is_laid_whole():
    run = cards("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS")
    assert best_melds(in_order((*run, "5D")), RUMMY51).melds == [run]


def test_a_half_laid_opening_is_finished_from_what_is_left():
    view = seen(play(table("KS KH KD 7S 8S 9S 2D"), "meld KS KH KD"))
    assert best_opening(view).melds == [cards("7S 8S 9S")]
    assert best_so_far(view) == 54


@pytest.mark.parametrize(
    ("hand", "worth", "jokers"),
    [
        ("5S 6S 7S 8S 9S 10S KH KD KC QH QD JK JK 2C 4D", 75, 0),
        ("KH KD KC QH QD 9S 9C JK JK 2C 4D", 60, 1),
        ("KH KD KC QH QD QC JK", 60, 0),
        ("KH KD KC QH QD QC 9S 9H JK 5C", 87, 1),
    ],
    ids=["none needed", "one of two needed", "a joker is the discard", "it goes out"],
)
def test_the_one_tap_opening_spends_no_joker_that_it_can_spare(hand, worth, jokers):
    opening = thrifty_opening(seen(table(hand)))
    assert (opening.points, sum(meld.count("JK") for meld in opening.melds)) == (worth, jokers)


def test_a_taken_card_can_be_melded_with_a_joker_won_in_the_same_turn():
    state = table("KS KH KD QS QH QD 7S 3H 9C", melds=["6S JK 8S"], top="4H", use_taken=True)
    view = seen(play(state, "take"))
    after = after_laying(view, best_opening(view).moves)
    assert (after.hand, unfinished(after)) == (("9C",), None)
