"""How `rami`, `remik` and `romme` differ from Rummy 51."""

from random import Random

import pytest

from bot.engine.computer import LEVELS
from bot.engine.errors import Refusal, Unplayable
from bot.games.rummy.computer import reasons
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import points
from bot.games.rummy.rules.moves import TAKE
from bot.games.rummy.rules.rule_sets import RULE_SETS
from bot.games.rummy.rules.taking import can_use_take, ways_to_lay_owed
from bot.games.rummy.rules.turn import after_laying, after_taking
from tests.games.rummy.tables import can_finish, cards, new_game, play, seen, table, wander

OTHERS = ("rami", "remik", "romme")


def refusal(state, *moves):
    with pytest.raises(Refusal) as refused:
        play(state, *moves)
    return refused.value.message.template


@pytest.mark.parametrize(
    ("name", "hand", "pack", "opening", "doubles"),
    [
        ("rummy51", 14, 108, 51, False),
        ("rami", 13, 108, 51, True),
        ("remik", 13, 108, 51, True),
        ("romme", 13, 110, 40, True),
    ],
)
def test_each_has_its_deal_and_its_defaults_which_a_given_option_overrides(name, hand, pack, opening, doubles):
    state = new_game(2, 1, rules=name)
    assert ([len(seat.hand) for seat in state.seats], len(state.stock)) == ([hand + 1, hand], pack - 2 * hand - 1)
    assert (state.rules.opening, state.rules.double_hand) == (opening, doubles)
    rules = new_game(2, 1, rules=name, opening=71, double_hand=not doubles).rules
    assert (rules.opening, rules.double_hand) == (71, not doubles)


@pytest.mark.parametrize("name", ["gin", "", 1, None, ["rami"]])
def test_any_other_name_is_unplayable(name):
    with pytest.raises(Unplayable):
        RUMMY.options(2, {"rules": name})


@pytest.mark.parametrize("name", OTHERS)
def test_an_ace_counts_one_at_the_low_end_of_a_run_and_eleven_anywhere_else(name):
    melds = {"AS AH AD": 33, "AS AH JK": 33, "AS 2S 3S": 6, "JK 2S 3S": 6, "QS KS AS": 31, "QS KS JK": 31}
    assert {meld: points(cards(meld), RULE_SETS[name]) for meld in melds} == melds


@pytest.mark.parametrize("name", ["rami", "remik"])
def test_nothing_follows_an_opening_until_it_has_a_pure_run(name):
    state = table("KS KH KD QS JK AS 2H 3H 4H 9D 5C", melds=["6D 7D 8D"], name=name)
    state = play(state, "meld KS KH KD", "meld QS JK AS")
    assert all("pure run" in refusal(state, move) for move in ("add 1 9D", "discard 5C"))
    assert play(state, "meld 2H 3H 4H", "add 1 9D", "discard 5C").seats[0].opened


@pytest.mark.parametrize(
    ("name", "meld", "allowed"),
    [
        ("rami", "4S 5S 6S JK JK", False),
        ("remik", "4S 5S 6S JK JK", True),
        ("remik", "4S 5S JK JK", False),
        ("romme", "4S 4H JK JK", False),
        ("rummy51", "4S JK JK", True),
    ],
)
def test_the_limit_on_jokers_holds_for_a_meld_and_for_an_add(name, meld, allowed):
    state = table("4S 4H 5S 6S JK JK 9C 2D", opened=True, name=name)
    in_two = (f"meld {meld.removesuffix(' JK')}", "add 1 JK")
    for moves in ([f"meld {meld}"], *([in_two] if "5S" in meld else [])):
        assert play(state, *moves).steps if allowed else "joker" in refusal(state, *moves)


@pytest.mark.parametrize("name", OTHERS)
def test_a_sets_joker_is_swapped_only_beside_three_real_cards_and_a_joker_is_discarded_alone(name):
    state = table("KD KC JK 2D", melds=["KS KH JK"], opened=True, name=name)
    assert "three real cards" in refusal(state, "swap 1 KD")
    assert seen(play(state, "add 1 KD", "swap 1 KC")).hand == cards("2D JK JK")
    assert "just one card" in refusal(state, "discard JK 2D") and play(state, "discard JK").pile[-1] == "JK"


def test_only_romme_lays_in_the_first_round_even_before_any_draw():
    hand = "KS KH KD QS QH QD 2C"
    state = play(table(hand, top="4C", turns=0, name="romme", opening=40), "meld KS KH KD", "meld QS QH QD")
    assert seen(state).hand == ("2C",) and seen(state, 2).melds == ()
    assert "first round" in refusal(table(hand, top="4C", turns=0, name="rami"), "meld KS KH KD")


def test_a_bound_take_must_be_laid_and_a_free_one_obliges_nothing():
    state = table("7D 2C 9H", melds=["4D 5D 6D"], top="8D", opened=True, name="remik")
    assert "must lay it" in refusal(state, "take", "add 1 7D", "discard 2C")
    assert can_use_take(seen(state)) and play(state, "take", "add 1 7D", "add 1 8D", "discard 2C").turns == 3
    assert not can_use_take(seen(table("2C 9H", melds=["4D 5D 6D"], top="8D", opened=True, name="remik")))
    assert "first round" in refusal(play(table("2C 9H", top="8D", turns=0, name="rami"), "discard 2C"), "take")
    assert play(table("2C 9H", top="8D", name="romme"), "take", "discard 8D").turns == 3


@pytest.mark.parametrize(("name", "scores"), [("rami", [0, 100]), ("remik", [-10, 43]), ("romme", [0, 38])])
def test_each_scores_going_out_and_a_hand_that_never_opened(name, scores):
    state = play(table("2C", opened=True, rival="AS 7D JK", name=name), "discard 2C")
    assert [tally.score for tally in state.results[0].tallies] == scores


@pytest.mark.parametrize("name", ["rami", "remik"])
def test_a_bound_take_is_offered_exactly_when_the_turn_can_then_be_ended(name):
    verdicts = []
    for state in (state for seed in range(8) for state in wander(3, seed, rules=name) if state.mover):
        view = seen(state, state.mover)
        if view.must_draw and view.opened:
            verdicts.append(can_use_take(view))
            assert verdicts[-1] == can_finish(taken := after_taking(view), set())
            assert not any(unfinished(after_laying(taken, way)) for way in ways_to_lay_owed(taken))
    assert min(verdicts.count(True), verdicts.count(False)) > 5


@pytest.mark.parametrize("name", OTHERS)
def test_every_level_and_the_clock_play_on_from_any_position(name):
    rng = Random(name)
    for state in (state for seed in range(2) for state in wander(2 + 2 * seed, seed, rules=name) if state.mover):
        view = seen(state, state.mover)
        for move in (RUMMY.timed_out(view, rng), *(RUMMY.computer.choose(view, level, rng) for level in LEVELS)):
            assert move in RUMMY.moves(view) or RUMMY.play(state, state.mover, move)
            assert move != TAKE or can_use_take(view) or reasons.reason(view, move) == reasons.Plain("can go out")


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_of_jokers_alone_can_be_played_and_judged(name, level):
    view = seen(table("JK JK", opened=True, name=name))
    assert RUMMY.write(RUMMY.computer.choose(view, level, Random(0))) == "discard JK"
    assert RUMMY.computer.judge(view).best and RUMMY.computer.judge(seen(table("JK", top="2C", opened=True, name=name)))
