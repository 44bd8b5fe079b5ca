from dataclasses import replace
from random import Random

import pytest

from bot.engine.cards import DECK, in_order
from bot.engine.deck import shuffle
from bot.engine.errors import Ambiguous, Illegal, Refusal, Unplayable
from bot.engine.wording import explain
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import checked
from bot.games.rummy.rules.melds import points
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Add, Discard, Lay, Swap
from bot.i18n import ENGLISH
from tests.games.refusing import raises_saying
from tests.games.rummy.tables import PACK, RUMMY51, cards, new_game, play, seen, table, wander

SPADES = "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"
OPENING = ("meld KS KH KD", "meld QS QH QD")
OPENER = "KS KH KD QS QH QD"


def refusal(state, move):
    with pytest.raises(Refusal) as caught:
        play(state, move)
    return explain(caught.value, ENGLISH).replace("\ufe0e", "")


def lay(written):
    return seen(play(table(f"{written} 9C", opened=True), f"meld {written}")).melds[0].cards


@pytest.mark.parametrize(
    ("written", "laid", "worth"),
    [
        ("AS 2S 3S", "AS 2S 3S", 15),
        ("AS KS QS", "QS KS AS", 30),
        ("JK 5H 6H", "JK 5H 6H", 15),
        ("5H 6H JK", "5H 6H JK", 18),
        ("7H JK 5H", "5H JK 7H", 18),
        ("KH AH JK", "JK KH AH", 30),
        ("JK AH 2H", "AH 2H JK", 15),
        ("JK 2H 3H", "JK 2H 3H", 15),
        ("AH JK JK", "AH JK JK", 15),
        ("JK JK AH", "JK JK AH", 30),
        ("5H JK JK", "5H JK JK", 18),
        ("JK 5D JK 5H", "5H 5D JK JK", 20),
        ("AD JK AS", "AS AD JK", 30),
        (f"AS {SPADES}", f"AS {SPADES}", 94),
        (f"{SPADES} AS", f"{SPADES} AS", 94),
        (f"{SPADES} AS AS", f"AS {SPADES} AS", 104),
        (f"JK {SPADES} AS", f"JK {SPADES} AS", 104),
        (f"AS {SPADES} JK", f"AS {SPADES} JK", 104),
    ],
)
def test_melds_are_arranged_and_valued(written, laid, worth):
    assert lay(written) == cards(laid)
    assert points(cards(laid), RUMMY51) == worth


@pytest.mark.parametrize("written", ["6H 5H JK", "KH JK JK", "JK AH JK", f"{SPADES} AS JK", f"3S 2S AS {SPADES[6:]}"])
def test_cards_that_form_several_melds_must_be_written_in_order(written):
    with raises_saying(Ambiguous, "low to high"):
        lay(written)


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("5H 6H", "at least 3"),
        ("JK JK JK", "not a joker"),
        ("KH AH 2H", "between the king and the 2"),
        ("KH JK 2H", "gap"),
        ("5H 6H 8H", "gap"),
        ("5H 6H 6H 7H", "twice"),
        ("5H 5H JK", "different suits"),
        ("5H 5S 5D 5C JK", "three or four"),
        ("5H 6S 7H", "neither"),
    ],
)
def test_what_is_no_meld(written, why):
    with raises_saying(Illegal, why):
        lay(written)


@pytest.mark.parametrize(
    ("meld", "move", "result"),
    [
        ("6S 7S 8S", "add 1 5S", "5S 6S 7S 8S"),
        ("6S 7S 8S", "add 1 9S high", "6S 7S 8S 9S"),
        ("6S 7S 8S", "add 1 JK", "6S 7S 8S JK"),
        ("6S JK 8S", "add 1 JK low", "JK 6S JK 8S"),
        ("QS KS AS", "add 1 JK", "JK QS KS AS"),
        (SPADES, "add 1 AS", f"{SPADES} AS"),
        (SPADES, "add 1 AS low", f"AS {SPADES}"),
        (f"{SPADES} AS", "add 1 AS", f"AS {SPADES} AS"),
        ("7S 7H JK", "add 1 7C", "7S 7H 7C JK"),
        ("6S JK 8S", "swap 1 7S", "6S 7S 8S"),
        ("JK JK AS", "swap 1 KS", "JK KS AS"),
        ("JK 2S JK", "swap 1 AS", "AS 2S JK"),
        (f"AS {SPADES} JK", "swap 1 AS", f"AS {SPADES} AS"),
        ("7S 7H JK", "swap 1 7C", "7S 7H 7C"),
        ("7H 7D JK JK", "swap 1 7S", "7S 7H 7D JK"),
        ("7S 7H 7D JK", "swap 1 7C", "7S 7H 7D 7C"),
    ],
)
def test_adds_and_swaps(meld, move, result):
    view = seen(play(table(f"{move.split()[2]} 9C", melds=[meld], opened=True), move))
    assert (view.melds[0].cards, view.melds[0].owner) == (cards(result), 2)
    assert view.hand == cards("9C JK" if move.startswith("swap") else "9C")


@pytest.mark.parametrize(
    ("meld", "move", "why"),
    [
        ("6S 7S 8S", "add 1 9H", "takes only 9♠, Joker or 5♠"),
        ("6S 7S 8S", "add 1 9S low", "at its low end"),
        ("6S 7S 8S", "add 2 9S", "the table has 1 meld"),
        ("6S 7S 8S", "add 0 9S", "no meld with that number"),
        ("QS KS AS", "add 1 2S", "takes only J♠"),
        ("AS 2S 3S", "add 1 JK low", "past the ace"),
        (f"AS {SPADES} AS", "add 1 JK", "past the ace"),
        ("7S 7H 7D", "add 1 7C high", "only a run has"),
        ("7S 7H 7D", "add 1 JK", "only to a run"),
        ("7S 7H 7D", "add 1 7D", "takes only 7♣"),
        ("7S 7H 7D JK", "add 1 7C", "no fifth card"),
        ("6S 7S 8S", "swap 1 7S", "no joker"),
        ("6S JK 8S", "swap 1 7H", "Only 7♠"),
        ("6S JK 8S", "swap 1 JK", "Only 7♠"),
        ("7S 7H JK", "swap 1 7H", "Only 7♦ or 7♣"),
    ],
)
def test_refused_adds_and_swaps(meld, move, why):
    assert why in refusal(table(f"{move.split()[2]} 9C", melds=[meld], opened=True), move)


@pytest.mark.parametrize(
    ("hand", "move", "why"),
    [
        ("5H 6H 7H", "meld 5H 6H 7H", "keep a card"),
        ("9S", "add 1 9S", "keep a card"),
        ("5H 6H 9C 9D", "meld 5H 6H 7H", "hold no 7♥"),
        ("5H JK 9C 9D", "meld 5H JK JK", "only 1"),
        ("5H JK", "discard JK", "whole hand"),
        ("JK JK", "discard JK", "whole hand"),
        ("5H JK JK", "discard JK JK", "whole hand"),
        ("5H JK JK", "discard JK JK 5H", "one joker under one"),
        ("5H 6H", "discard 5H 6H", "one joker under one"),
        ("5H 6H", "draw", "one card a turn"),
        ("5H 6H", "take", "one card a turn"),
        ("5H 6H", "undo", "draw is final"),
    ],
)
def test_refused_hands(hand, move, why):
    assert why in refusal(table(hand, melds=["6S 7S 8S"], opened=True), move)


@pytest.mark.parametrize("hand", ["5H", "5H JK", "JK", "JK JK JK JK"])
def test_a_discard_that_empties_the_hand_goes_out(hand):
    state = play(table(hand, melds=["6S 7S 8S"], opened=True, rival="AS KD 3C"), f"discard {hand}")
    assert RUMMY.outcome(state).scores == (-40, 23)
    assert RUMMY.waiting(state) == ()


def test_the_last_card_can_be_swapped():
    assert play(table("7S", melds=["6S JK 8S"], opened=True), "swap 1 7S", "discard JK").mover is None


def test_only_the_mover_moves_and_only_after_drawing():
    state = table("5H 6H", top="9D")
    for seat in (0, 2, 3, -1):
        with raises_saying(Illegal, "not your turn"):
            RUMMY.play(state, seat, DRAW)
    assert "Draw a card" in refusal(state, "discard 5H")
    assert "nothing to undo" in refusal(state, "undo")


def test_the_first_round():
    state = new_game(3, "first")
    assert [len(hand) for hand in RUMMY.hands(state)] == [15, 14, 14]
    assert "without drawing" in refusal(state, "take")
    for turn in range(3):
        state = play(state, "take") if turn else state
        assert "first round" in refusal(state, "meld 2S 3S 4S")
        state = play(state, RUMMY.write(RUMMY.moves(seen(state, state.mover))[0]))
    assert seen(play(state, "take")).took_to_open


def test_an_opening_needs_its_points_before_anything_else():
    state = play(table(f"{OPENER} KC 7S 9C", melds=["6S JK 8S"], opening=61), *OPENING)
    assert refusal(state, "discard 9C") == "Those melds make 60; you need 61 to open."
    assert "make 60, and you need 61" in refusal(state, "add 2 KC")
    assert "only once you have opened" in refusal(state, "swap 1 7S")


def test_the_one_joker_rule_lasts_the_whole_opening_turn_and_binds_only_new_melds():
    state = play(table(f"{OPENER} 4H 5H 6H JK JK 9C 9D", melds=["6S JK 8S"]), *OPENING)
    assert "only one joker" in refusal(state, "meld 4H JK JK")
    state = play(state, "meld 4H 5H JK")
    assert "only one joker" in refusal(state, "add 4 JK")
    assert seen(play(state, "add 1 JK")).melds[0].cards == cards("6S JK 8S JK")
    assert seen(play(state, "swap 4 6H", "add 4 JK")).melds[3].cards == cards("4H 5H 6H JK")


def test_use_taken_wants_the_card_in_a_meld():
    state = play(table(f"{OPENER} 9C 9D", top="KC", use_taken=True), "take")
    assert "must go in a new meld" in refusal(play(state, *OPENING, "add 1 KC"), "discard 9C")
    assert play(state, "meld KS KH KC", OPENING[1], "discard 9C").seats[0].opened


def test_use_taken_accepts_the_twin_and_spares_a_seat_that_has_opened():
    assert play(table(f"{OPENER} 9C", top="KS", use_taken=True), "take", *OPENING, "discard KS").mover == 2
    assert play(table("9C 9D", top="KS", opened=True, use_taken=True), "take", "discard KS").mover == 2


def test_undo_retraces_every_step_and_nobody_else_sees_any():
    states = [table(f"{OPENER} 7S 9S 9C", melds=["6S JK 8S"], top="KC")]
    for move in ("take", *OPENING, "swap 1 7S", "add 1 JK low", "add 2 KC"):
        state, event = RUMMY.play(states[-1], 1, RUMMY.read(move))
        assert event is None
        assert play(state, "undo") == states[-1]
        assert [seen(state, seat) for seat in (None, 2)] == [seen(states[0], seat) for seat in (None, 2)]
        states.append(state)
    state, event = RUMMY.play(states[-1], 1, Discard(("9C",)))
    assert (event.taken, len(event.laid), event.opened, event.discarded) == ("KC", 5, True, ("9C",))
    assert seen(state, None).players[0].cards == 1


def test_cards_seen_to_enter_a_hand_are_remembered_until_they_leave():
    state = play(table("7S 9C 9D", melds=["6S JK 8S"], opened=True, top="KC"), "take", "swap 1 7S", "discard 9C")
    assert seen(state, 2).players[0].shown == ("KC", "JK")
    state = play(state, "draw", "discard 2C", "draw", "discard JK KC")
    assert seen(state, 2).players[0].shown == ()
    assert state.pile[-2:] == ("JK", "KC")


def test_an_empty_stock_is_made_from_all_discards_but_the_top():
    pile = cards("3D JK 5D 5D 8C KH")
    state = replace(table("9C 9D", top="KH"), stock=(), pile=pile, shuffles=4)
    stock = shuffle(pile[:-1], "test", 4)
    assert seen(play(state, "draw")).drawn == stock[0]
    state, event = RUMMY.play(play(state, "draw"), 1, Discard(("9C",)))
    assert (state.stock, state.pile, state.shuffles, event.reshuffled) == (stock[1:], ("KH", "9C"), 5, True)


def test_the_next_deal_uses_the_next_shuffle_and_starts_one_seat_on():
    state = play(replace(table("9C", opened=True, deals=2), shuffles=3), "discard 9C")
    pack = shuffle(PACK, "test", 3)
    assert RUMMY.hands(state) == (in_order(pack[15:29]), in_order(pack[:15]))
    assert (RUMMY.waiting(state), RUMMY.turn(state), RUMMY.outcome(state).scores) == ((2,), 3, (-40, 100))
    assert (state.pile, state.melds, state.seats[0].opened) == ((), (), False)


def test_a_deal_ends_after_fifty_turns_each_and_equal_totals_share_the_win():
    state = play(table("9C 9D", turns=98), "discard 9C", "draw")
    outcome = RUMMY.outcome(play(state, "discard 2C"))
    assert (outcome.scores, outcome.winners) == ((100, 100), (1, 2))


@pytest.mark.parametrize(("opened", "scores"), [(False, (-80, 18)), (True, (-40, 9))])
def test_double_hand_needs_the_opening_in_the_same_turn(opened, scores):
    state = table(f"{OPENER} 9C", melds=["6S 7S 8S"], opened=opened, double_hand=True)
    assert RUMMY.outcome(play(state, *OPENING, "discard 9C")).scores == scores


@pytest.mark.parametrize("options", [{"deals": 0}, {"deals": 13}, {"opening": 29}, {"opening": 102}, {"use_taken": 1}])
def test_options_out_of_range(options):
    with pytest.raises(Unplayable):
        RUMMY.options(2, options)


def allowed(view, moves):
    found = set()
    for move in moves:
        try:
            found.add(checked(view, move))
        except Refusal:
            continue
    return found


def test_the_list_of_moves_agrees_with_the_checks():
    rng = Random(1)
    for state in list(wander(3, "list", use_taken=True))[:-1]:
        view = seen(state, state.mover)
        listed = RUMMY.moves(view)
        legal = {checked(view, move) for move in listed}
        assert len(legal) == len(listed)
        targets = [(number, card) for number in range(len(view.melds) + 2) for card in set(view.hand)]
        tries = [DRAW, TAKE, UNDO, Discard(view.hand), *(Discard((card,)) for card in view.hand)]
        tries += [Discard(("JK", card)) for card in DECK] + [Swap(*target) for target in targets]
        tries += [Add(*target, end) for target in targets for end in (None, "low", "high")]
        tries += [Lay(tuple(rng.sample(view.hand, min(3, len(view.hand))))) for _ in range(30)]
        assert allowed(view, tries) <= legal
