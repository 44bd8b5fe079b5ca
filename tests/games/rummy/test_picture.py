from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from bot.engine.cards import RANKS, SUITS
from bot.engine.marks import Marks
from bot.games.rummy.picture import picture
from bot.games.rummy.picture.pieces import LARGE, SMALL, WIDE, narrow, standing_in
from bot.games.rummy.rules.melds import Meld
from bot.games.rummy.rules.moves import DRAW, Add, Lay, Swap
from bot.games.rummy.rules.scoring import DealResult, Tally
from bot.games.rummy.rules.view import Player, Rules, View
from tests.art.looking import changed, opened


def melds(*texts):
    return tuple(Meld(tuple(text.split()), 1) for text in texts)


HAND = tuple(f"{rank}H" for rank in (*RANKS, "2"))
OPEN, SHUT = Player(5, True, ()), Player(5, False, ())
VIEW = View(1, Rules(), (OPEN, OPEN), 1, 9, (), melds("6S 7S 8S", "JK 5H 6H"), ("9S",), 40, HAND)
RESULT = DealResult((Tally((), True, -40), Tally(("4S", "JK"), True, 24)), doubled=False)
OVER = replace(VIEW, mover=None, results=(RESULT,))
LONGEST_RUN = " ".join(f"{rank}C" for rank in (*RANKS, "A"))
SHORT_RUNS = [" ".join(rank + suit for rank in RANKS[low : low + 3]) for suit in SUITS for low in range(9)]


@pytest.mark.parametrize(
    "fact",
    [
        {"stock": 39},
        {"pile": ("9S", "9C")},
        {"pile": ()},
        {"mover": 2},
        {"players": (OPEN, SHUT)},
        {"players": (OPEN, replace(OPEN, cards=6))},
        {"melds": VIEW.melds[::-1]},
        {"hand": (*HAND[:-1], "JK")},
        {"drawn": "KH"},
        {"steps": (DRAW, Lay(VIEW.melds[1].cards))},
        {"steps": (DRAW, Add(1, "8S"))},
        {"steps": (DRAW, Swap(1, "8S"))},
    ],
)
def test_each_fact_of_a_turn_is_visible(fact):
    assert changed(picture(VIEW), picture(replace(VIEW, **fact)))


@pytest.mark.parametrize(
    "tally", [Tally(("4H", "JK"), True, 24), Tally(("4S", "JK"), True, 48), Tally(("4S", "JK"), False, 24)]
)
@pytest.mark.parametrize("view", [OVER, replace(OVER, rules=Rules(deals=2))])
def test_a_deals_end_is_visible_even_in_mid_match(view, tally):
    other = replace(RESULT, tallies=(RESULT.tallies[0], tally))
    assert changed(picture(view), picture(replace(view, results=(other,))))


def test_a_joker_shows_what_it_stands_for(placed):
    picture(replace(VIEW, melds=melds("JK 5H 6H", "QS QH JK", "9S 9H 9D JK")))
    tiles = [tile for tile, _, _ in placed]
    assert all(standing_in(rank, suit, LARGE) in tiles for rank, suit in (("4", "H"), ("Q", ""), ("9", "C")))


def test_only_one_of_two_equal_cards_is_marked_as_drawn():
    left, top, right, bottom = changed(picture(VIEW), picture(replace(VIEW, drawn="2H")))
    assert right - left < 140
    assert bottom - top < 170


@pytest.mark.parametrize(("runs", "tallest"), [([*SHORT_RUNS[:23], LONGEST_RUN], 1100), (SHORT_RUNS, 1300)])
def test_a_crowded_table_shows_every_card_whole(runs, tallest, placed):
    view = replace(VIEW, players=(OPEN,) * 6, melds=melds(*runs))
    png = picture(view)
    width, height = opened(png).size
    cards = Counter(card for meld in view.melds for card in meld.cards)
    faces = {narrow(card, SMALL): card for card in cards}
    drawn = [(faces[tile], left, top) for tile, left, top in placed if tile in faces]
    assert Counter(card for card, _, _ in drawn) == cards
    assert all(0 <= left <= width - SMALL.width and 0 <= top <= height - SMALL.height for _, left, top in drawn)
    for (_, left, top), (_, other_left, other_top) in combinations(drawn, 2):
        assert abs(left - other_left) >= SMALL.step or abs(top - other_top) >= SMALL.height
    assert height <= tallest
    assert len(png) < 100_000


@pytest.mark.parametrize(("sort", "order"), [("suit", "4S KS 2H 4H JK"), ("rank", "2H 4S 4H KS JK")])
def test_a_hand_is_sorted_as_asked(sort, order, placed):
    picture(replace(VIEW, hand=("4S", "KS", "2H", "4H", "JK"), pile=()), Marks(sort=sort))
    lefts = {tile: left for tile, left, _ in placed}
    assert sorted(order.split(), key=lambda card: lefts[narrow(card, WIDE)]) == order.split()


def test_nobody_is_crowned_before_the_last_deal_has_ended():
    mid_match = replace(OVER, rules=Rules(deals=2))
    assert picture(mid_match) == picture(mid_match, Marks(winners=()))


def test_a_match_shows_the_totals_so_far():
    second = replace(VIEW, rules=Rules(deals=2), results=(RESULT,))
    assert changed(picture(second), picture(replace(second, results=(replace(RESULT, tallies=RESULT.tallies[::-1]),))))
