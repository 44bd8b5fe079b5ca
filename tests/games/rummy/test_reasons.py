"""Each reason is checked by trying what it says on the rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.engine import advice
from bot.engine.cards import DECK, JOKER, in_order
from bot.engine.deck import without
from bot.engine.errors import Refusal
from bot.games.rummy.computer import reasons
from bot.games.rummy.computer.offers import any_way_out
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import is_pure, points, value_of
from bot.games.rummy.rules.moves import TAKE, Add, Discard, Lay, Swap
from bot.games.rummy.rules.opening import best_melds
from bot.games.rummy.rules.plans import fullest_split
from bot.games.rummy.rules.turn import after_taking
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH
from tests.games.rummy.tables import can_finish, new_game, play, seen, table, wander

WORDS = WORDINGS["rummy"](ENGLISH)
OPENER = "KS KH KD QS QH QD"
EMPTY_TABLE = table("2D 3S", opened=True)


def accepted(state, move):
    try:
        RUMMY.play(state, state.mover, move)
    except Refusal:
        return False
    return True


def holding(state, cards):
    """Seat 1 to lay, opened, with these cards at that table."""
    seat = replace(EMPTY_TABLE.seats[0], hand=(*cards, "2D"))
    return replace(
        EMPTY_TABLE, rules=state.rules, seats=(seat, EMPTY_TABLE.seats[1]), melds=seen(state, state.mover).melds
    )


@cache
def is_meld(cards, rules=EMPTY_TABLE.rules):
    return accepted(holding(replace(EMPTY_TABLE, rules=rules), cards), Lay(cards))


@cache
def are_partners(one, other):
    near = (card for card in DECK if card[:-1] == one[:-1] or card[-1] == one[-1])
    return (one[:-1] == other[:-1] or one[-1] == other[-1]) and any(is_meld((one, other, card)) for card in near)


def is_true_of_card(fact, card, state, hand):
    view = seen(state, state.mover)
    match fact:
        case "cannot open":
            owed = card if view.rule_set.take == "bound" else None
            best = best_melds(in_order((*hand, card)), view.rule_set, owed, view.rule_set.pure_run)
            return not view.opened and not view.first_round and best.points < view.rules.opening
        case "cannot lay":
            return view.opened and not can_finish(after_taking(view), set())
        case "no use":
            near = [each for each in hand if each == JOKER or are_partners(card, each)]
            onto = [kind(number, card) for kind in (Add, Swap) for number in range(1, len(view.melds) + 1)]
            fits = any(accepted(holding(state, [card]), move) for move in onto)
            return not fits and not any(is_meld((card, *two), state.rules) for two in combinations(near, 2))
        case "twin":
            return card in hand
        case "no partner":
            return not any(are_partners(card, other) for other in hand if other != JOKER)
        case "left over":
            return (card,) in [group.cards for group in fullest_split(view, keep=0) if group.kind == "single"]


def is_plainly_true(fact, state, move):
    seat, later = state.mover, RUMMY.play(state, state.mover, move)[0]
    before, after = seen(state, seat), seen(later, seat)
    match fact:
        case "can go out":
            return play(later, *map(RUMMY.write, any_way_out(after))).results[len(state.results)].out == seat
        case "goes out":
            return later.results[len(state.results)].out == seat
        case "wins a joker":
            return after.hand.count(JOKER) == before.hand.count(JOKER) + 1
        case "cannot finish":
            return not any(accepted(state, Discard((card,))) for card in before.hand)
        case "cannot take":
            return not accepted(state, TAKE)
        case "pure run":
            return before.lacks_pure_run and is_pure(move.cards)


def is_true(reason, state, move):
    seat, later = state.mover, RUMMY.play(state, state.mover, move)[0]
    before, after = seen(state, seat), seen(later, seat)
    match reason:
        case reasons.Plain(fact):
            return is_plainly_true(fact, state, move)
        case reasons.OfCard("lays the taken card", card):
            return before.took and card == before.drawn and unfinished(before) and not unfinished(after)
        case reasons.OfCard(fact, card) if isinstance(move, Discard):
            return (card,) == move.cards and is_true_of_card(fact, card, state, without(before.hand, card))
        case reasons.OfCard(fact, card):
            return card == before.pile[-1] and is_true_of_card(fact, card, state, before.hand)
        case reasons.Fits(card, number, swaps):
            return card == after.drawn and accepted(holding(state, [card]), (Swap if swaps else Add)(number, card))
        case reasons.MakesMeld(meld):
            return after.drawn in meld and Counter(meld) <= Counter(after.hand) and is_meld(meld, state.rules)
        case reasons.MakesPair(card, partner):
            return card == after.drawn and partner in before.hand and are_partners(card, partner)
        case reasons.Opens(laid, needed):
            return (laid, needed) == (before.laid_points + points(move.cards, before.rule_set), state.rules.opening)
        case reasons.Sheds(shed):
            return shed == value_of(before.hand, before.rule_set) - value_of(after.hand, before.rule_set) > 0


@pytest.mark.parametrize(
    ("name", "kinds", "fewest"),
    [
        ("rummy51", 14, 2000),
        pytest.param("rami", 17, 1900, marks=pytest.mark.slow),
        pytest.param("remik", 18, 2000, marks=pytest.mark.slow),
        pytest.param("romme", 13, 900, marks=pytest.mark.slow),
    ],
)
def test_every_reason_is_true(name, kinds, fewest):
    rng, checked = Random(0), Counter()
    games = [list(wander(players, seed, deals=2, rules=name))[:-1] for players, seed in ((2, "a"), (3, "b"), (4, "c"))]
    rare = table("4H 9D", top="7S", melds=["6S JK 8S"], opened=True), table("7S 9D KC", melds=["6S JK 8S"], opened=True)
    for state in (*(state for states in games for state in states), *rare):
        view = seen(state, state.mover)
        moves = RUMMY.moves(view)
        for move in rng.sample(moves, min(7, len(moves))):
            if reason := RUMMY.computer.reason(view, move):
                assert is_true(reason, state, move), (RUMMY.write(move), reason, view)
                assert WORDS.reason(reason).endswith(".")
                checked[getattr(reason, "fact", type(reason))] += 1
    assert len(checked) == kinds and checked.total() > fewest, checked


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (table("4H 5H 9D", top="6H"), "draw", "Taking 6♥ would oblige you to open, and you cannot yet."),
        (table("4H 5H 9D", top="6H", opened=True), "take", "You can then go out in this same turn."),
        (
            table("2H 7H 8H KD", top="10H", melds=["KS KH JK"], opened=True),
            "take",
            "You can then go out in this same turn.",
        ),
        (table("4H 5H 9D KS", top="6H", opened=True), "take", "You then hold the meld 4♥5♥6♥."),
        (table("4H 9D", top="9S", melds=["6S 7S 8S"], opened=True), "take", "9♠ fits meld 1."),
        (table(f"{OPENER} 2D 9H"), "meld KS KH KD", "Brings your opening to 30; you need 51."),
        (table("KS KH JK 2D 9H", opened=True), "meld KS KH JK", "Takes 40 points out of your hand."),
        (table("4H 5H KS"), "discard KS", "K♠ goes with none of your other cards, jokers aside."),
        (table("4H 5H 5H"), "discard 5H", "You hold another 5♥."),
    ],
)
def test_reasons_in_words(state, move, reason):
    assert WORDS.reason(RUMMY.computer.reason(seen(state), RUMMY.read(move))).replace("\ufe0e", "") == reason


def test_a_hint_takes_only_a_card_that_fits_something_and_then_keeps_it():
    takes = 0
    for seed in range(25):
        state = new_game(3, seed)
        for _ in range(2):
            state = play(state, RUMMY.write(RUMMY.computer.choose(seen(state, state.mover), "easy", Random(0))))
            if not (view := seen(state, state.mover)).must_draw:
                continue
            if (hint := advice.hint(RUMMY.computer, view)).move == TAKE:
                assert isinstance(hint.reason, reasons.MakesMeld | reasons.MakesPair)
                then = advice.hint(RUMMY.computer, seen(play(state, "take"), state.mover))
                assert then.move != Discard(view.pile[-1:])
                takes += 1
    assert takes
