"""Each reason is checked against the cards themselves."""

from collections import Counter
from typing import get_args

from bot.games.five211.computer import reasons
from bot.games.five211.game import FIVE211
from bot.games.five211.rules.scoring import limits_for
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH
from tests.games.five211.tables import play_round, whole_game

WORDS = WORDINGS["5211"](ENGLISH)


def points_in(cards, colour):
    return sum(int(card[1]) for card in cards if card[0] == colour)


def is_true(reason, state, pick):
    """For seat 1."""
    own, others = [*state.shown[0], *pick.cards], [card for row in state.shown[1:] for card in row]
    counts, kododos = Counter(card[0] for card in own + others), sum(card[1] == "1" for card in own + others)
    limits, picked = limits_for(len(state.hands), state.bust_at_limit), "".join(pick.cards)
    alive = [c for c, n in counts.items() if n <= limits.most and list(counts.values()).count(n) == 1]
    match reason:
        case reasons.KododosExact(count):
            return "1" in picked and count == kododos == limits.kododos
        case reasons.KododosPast(count):
            return kododos - picked.count("1") <= count == limits.kododos < kododos
        case reasons.Busts(colour, points):
            busts = counts[colour] - picked.count(colour) <= limits.most < counts[colour]
            return busts and points == points_in(others, colour) > points_in(own, colour)
        case reasons.Ties(colour, points):
            tied = list(counts.values()).count(counts[colour]) > 1
            return tied and points == points_in(others, colour) > points_in(own, colour)
        case reasons.Leads(colour, points):
            leads = colour == max(alive, key=counts.get) and kododos != limits.kododos
            return leads and colour in picked and points == points_in(own, colour)
        case reasons.Backs(colour, points):
            return counts[colour] <= limits.most and colour in picked and points == points_in(own, colour)
        case reasons.Keeps(card):
            return card in state.hands[0] and all(each[1] < card[1] for each in pick.cards)


def test_every_reason_is_true():
    states = [state for players in (2, 3) for seed in range(20) for state in whole_game(players, seed)[:-1:players]]
    rare = (["B1 G2 G2 G1", "Y1 Y1 O1"], ["G2 G2 Y3 G2", "G6 G5 G4"])
    checked = Counter()
    for state in states + [play_round(rows, turns=2)[0] for rows in rare]:
        view = FIVE211.view(state, 1)
        for pick in FIVE211.moves(view):
            if reason := FIVE211.computer.reason(view, pick):
                assert is_true(reason, state, pick), (pick, reason)
                assert WORDS.reason(reason).endswith(".")
                checked[type(reason)] += 1
    assert set(checked) == set(get_args(reasons.Reason)) and checked.total() > 2000
