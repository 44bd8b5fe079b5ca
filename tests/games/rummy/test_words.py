from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from bot.engine.options import PER_PLAYER
from bot.engine.positions import reach
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.melds import Meld
from bot.games.rummy.rules.scoring import DealResult, tally
from bot.games.rummy.rules.state import State
from tests.games.refusing import english
from tests.games.rummy.tables import RUMMY51, cards, new_game, play, seen, table

NAMES = ("Ana", "Ben")
WORDS = english(RUMMY)


def plain(text):
    return text.replace("\ufe0e", "")


def test_the_discard_tells_the_whole_turn():
    state = table("KS KH KD QS QH QD 7S 9C 9D", melds=["6S JK 8S"], top="KC")
    state = play(state, "take", "meld KS KH KD", "meld QS QH QD", "add 2 KC", "swap 1 7S")
    _, event = RUMMY.play(state, 1, RUMMY.read("discard 9C JK"))
    assert plain(WORDS.event(event, NAMES)) == (
        "Ana took K♣. **Opened** with 60: K♠K♥K♦, Q♠Q♥Q♦. Added K♣\xa0→\xa0#2. "
        "Swapped 7♠ for the joker in #1. Discarded 9♣ over a joker."
    )


def test_going_out_is_told_in_the_order_in_which_it_happened():
    state = play(table("KS KH KD 9C", melds=["6S 7S 8S"], opened=True), "meld KS KH KD")
    _, event = RUMMY.play(state, 1, RUMMY.read("discard 9C"))
    assert plain(WORDS.event(event, NAMES)) == "Ana drew. Melded K♠K♥K♦. Discarded 9♣. **Out!**"


def test_a_deals_final_table_stays_until_each_seat_has_moved_in_the_next():
    state = table("9C", melds=["6S 7S 8S"], opened=True, rival="AS 3C JK", deals=2)
    state, last_turn = RUMMY.play(state, 1, RUMMY.read("discard 9C"))
    for seat in (None, 1, 2):
        final = RUMMY.recap(seen(state, seat))
        assert ([meld.cards for meld in final.melds], final.pile[-1]) == ([cards("6S 7S 8S")], "9C")
        assert RUMMY.belongs(last_turn, final) and not RUMMY.belongs(last_turn, seen(state, seat))
        assert WORDS.position(final, NAMES).replace("\xa0", " ").splitlines() == [
            f"**How deal 1 ended** · {'You' if seat == 1 else 'Ana'} went out.",
            "Ana **−40** · went out",
            "Ben **+33** · 3 cards left",
        ]
        assert "Cards left: A of spades, 3 of clubs, 1 joker." in WORDS.alt(final)
    state = play(state, f"discard {seen(state, 2).hand[0]}")
    assert [bool(RUMMY.recap(seen(state, seat))) for seat in (None, 1, 2)] == [False, True, False]
    assert RUMMY.recap(seen(play(state, "draw"), 1)) is None


def test_a_snapshot_from_before_final_tables_were_kept_equals_its_replay():
    state = play(table("9C", melds=["6S 7S 8S"], opened=True, deals=2), "discard 9C")
    stored = TypeAdapter(State).dump_python(state, mode="json", exclude={"last_table"})
    older = TypeAdapter(State).validate_python(stored)
    assert older == state and RUMMY.recap(seen(older)) is None


def test_melds_are_told_with_their_suits_and_jokers():
    view = seen(table("9C 2D", melds=["6S JK 8S", "KH KD JK"]))
    for text in (WORDS.alt(view), WORDS.describe(view, NAMES)):
        assert "Meld 1: 6 to 8 of spades, joker as 7." in text
        assert "Meld 2: K of hearts, K of diamonds, joker as K of spades or K of clubs." in text


@pytest.mark.parametrize("deals_played", [11, 12])
def test_the_longest_texts_fit(deals_played):
    hand = cards("9S 10S 10S 9H 10H 10H 9D 10D 10D KD 9C 10C 10C JK")
    result = DealResult((tally(hand, RUMMY51, opened=False, doubled=True),) * 6, doubled=False)
    state = replace(new_game(6, "long", deals=12), results=(result,) * deals_played, turns=290)
    assert len(WORDS.position(seen(state, 6), [""] * 6)) <= 1000
    crowded = replace(state, melds=(Meld(cards("10D 10C JK"), 1),) * 4 + (Meld(cards("9D 9S 9C"), 1),) * 28)
    assert len(WORDS.describe(seen(crowded, 6), [""] * 6)) <= 3000
    assert len(WORDS.alt(seen(replace(state, melds=(Meld(cards("10D JK QD"), 1),) * 28)))) <= 1024


def test_the_last_page_names_the_house_rules():
    pages = english(RUMMY).pages({"deals": PER_PLAYER, "opening": 71, "use_taken": True, "double_hand": True})
    assert all(len(page.text) <= 500 and reach(RUMMY, page.example) for page in pages)
    for phrase in ("A deal for each player", "71", "must go in a new meld", "doubles"):
        assert phrase in pages[-1].text
    assert "doubles" not in english(RUMMY).pages({})[-1].text
