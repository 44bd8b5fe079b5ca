import pytest

from bot.engine.base import Setup
from bot.engine.deck import shuffle
from bot.engine.errors import Illegal, Malformed, Unplayable
from bot.engine.positions import after
from bot.games.five211.game import FIVE211
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.state import Pick, Reveal, Score
from tests.games.five211.tables import dealt, play_round, whole_game
from tests.games.refusing import raises_saying

HANDS = "B2 B3 G2 G3 Y2  P2 P3 O2 O3 O4"


def test_each_colour_has_the_cards_of_the_box():
    assert len(DECK) == 100
    for colour in "BGYOP":
        assert "".join(card[1] for card in DECK if card[0] == colour) == "11111222222333334456"


@pytest.mark.parametrize(("players", "put_away"), [(2, 10), (3, 13), (4, 0), (5, 15)])
def test_hands_are_dealt_in_blocks_after_the_cards_put_away(players, put_away):
    cards = shuffle(DECK, "abc", 0)[put_away:]
    state = FIVE211.start(Setup(players, FIVE211.options(players, {}), "abc"))
    assert [sorted(hand) for hand in state.hands] == [sorted(cards[5 * seat : 5 * seat + 5]) for seat in range(players)]
    assert state.stock == cards[5 * players :]


@pytest.mark.parametrize(("players", "rounds"), [(2, 11), (3, 7), (4, 6), (5, 4)])
def test_the_round_that_starts_without_a_stock_is_the_last(players, rounds):
    states = whole_game(players)
    last_round = [state for state in states[:-1] if len(state.finished) == rounds - 1]
    view = FIVE211.view(states[-1], None)
    assert not last_round[0].stock and states[states.index(last_round[0]) - 1].stock
    assert (view.over, view.round, view.rounds, len(view.finished)) == (True, rounds, rounds, rounds)
    assert FIVE211.turn(states[-1]) == 3 * rounds
    assert [len(hand) for hand in states[-1].hands] == [1] * players
    assert view.scores == tuple(map(sum, zip(*(each.gains for each in view.finished), strict=True)))


def test_the_highest_total_wins_and_equal_totals_share():
    outcomes = [FIVE211.outcome(whole_game(5, seed)[-1]) for seed in range(40)]
    for outcome in outcomes:
        best = max(outcome.scores)
        assert outcome.winners == tuple(seat for seat, score in enumerate(outcome.scores, 1) if score == best)
    assert any(len(outcome.winners) > 1 for outcome in outcomes)


@pytest.mark.parametrize(
    ("players", "options"), [(1, {}), (6, {}), (2, {"bust_at_limit": 1}), (2, {"strict": True})], ids=str
)
def test_unplayable_tables(players, options):
    with pytest.raises(Unplayable):
        FIVE211.options(players, options)


def test_a_pick_tells_only_that_the_seat_has_picked():
    state, event = FIVE211.play(dealt(2, HANDS), 2, Pick(("O2", "O3")))
    changed, change = FIVE211.play(state, 2, Pick(("P2", "P3")))
    assert event is change is None
    assert FIVE211.waiting(changed) == (1,) and FIVE211.turn(changed) == 0
    assert changed.hands == dealt(2, HANDS).hands
    for seat in (None, 1):
        assert FIVE211.view(changed, seat) == FIVE211.view(state, seat)
        assert FIVE211.view(changed, seat).picked == (False, True)
    assert FIVE211.view(changed, 2).pick == ("P2", "P3")


def test_the_last_pick_reveals_the_latest_picks_and_refills_seat_one_first():
    state = after(FIVE211, dealt(2, f"{HANDS} Y5 Y6 B5 B6"), [(2, "pick O2 O3"), (2, "pick P2 P3")])
    state, event = FIVE211.play(state, 1, Pick(("B2", "B3")))
    assert event == Reveal(1, (("B2", "B3"), ("P2", "P3")), None)
    assert state.hands == (("G2", "G3", "Y2", "Y5", "Y6"), ("B5", "B6", "O2", "O3", "O4"))
    assert FIVE211.waiting(state) == (1, 2)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([(1, "pick B2")], "Pick 2 cards"),
        ([(1, "pick B2 B3 G2")], "Pick 2 cards"),
        ([(1, "pick B2 B3"), (2, "pick P2 P3"), (1, "pick G2 G3")], "Pick 1 card"),
        ([(1, "pick B2 B2")], "only one B2"),
        ([(1, "pick B2 P2")], "do not hold P2"),
        ([(3, "pick B2 B3")], "seats 1 to 2"),
        ([(0, "pick P2 P3")], "seats 1 to 2"),
    ],
)
def test_a_refusal_names_the_rule(moves, reason):
    with raises_saying(Illegal, reason):
        after(FIVE211, dealt(2, HANDS), moves)


@pytest.mark.parametrize("text", ["pick B2 G3", "PICK g3,b2", "pickb2g3", " Pick  B 2 , G 3 ", "ｐｉｃｋ Ｂ２ Ｇ３"])
def test_spellings(text):
    assert FIVE211.read(text) == Pick(("B2", "G3"))


@pytest.mark.parametrize("text", ["pick", "B2 G3", "pick B7", "pick B0", "pick R2", "pick B22", "pick B2 and G3"])
def test_malformed_moves(text):
    with raises_saying(Malformed, "pick B2 G3"):
        FIVE211.read(text)


@pytest.mark.parametrize(
    ("rows", "at_limit", "scoring", "gains"),
    [
        (["B2 B3 G6 Y2", "B2 G5 O2 P2"], False, "B", (5, 2)),
        (["B1 G1 Y1 B6", "B1 B5 B4 G2"], False, "K", (3, 1)),
        (["B1 B1 B1 B1", "B2 B2 G2 Y2"], True, "K", (4, 0)),
        (["B1 B1 B1 G6", "G5 Y2 O2 P2"], False, "B", (3, 0)),
        (["B1 G1 Y1 B6", "B1 O1 B4 G2"], False, "B", (7, 5)),
        (["B2 B2 B3 G4", "B3 B4 G3 Y2"], False, "B", (7, 7)),
        (["B2 B2 B3 G4", "B3 B4 G3 Y2"], True, "G", (4, 3)),
        (["B2 B2 B3 G4", "B3 B4 B5 Y2"], False, None, (0, 0)),
        (["B2 B2 B3 B3", "B3 B4 B5 B6"], False, None, (0, 0)),
        (["B2 B2 G2 G2", "Y2 Y2 O2 O2"], False, None, (0, 0)),
        (["B2 B2 G2 G2", "Y2 Y2 O2 P6"], False, None, (0, 0)),
        (["B2 B2 B2 B2", "G2 G2 Y2 Y2"], False, "B", (8, 0)),
        (["B2 B2 B2 G2", "G2 G2 Y2 Y2", "Y3 O2 O3 P6"], False, "O", (0, 0, 5)),
        (["B2 B2 B2 B2", "B3 B3 G2 G2", "Y1 Y1 O1 P1"], False, "B", (8, 6, 0)),
        (["B2 B2 B2 B2", "B3 B3 G2 G1", "Y1 Y1 O1 P1"], False, "K", (0, 1, 4)),
        (["B2 B2 B2 B2", "B3 B3 B3 B3", "G2 G2 G2 G2", "G3 G3 G3 Y6"], False, "G", (0, 0, 8, 9)),
        (["B2 B2 B2 B2", "B3 B3 B3 B3", "G2 G2 G2 G2", "G3 G3 G3 Y6"], True, "Y", (0, 0, 0, 6)),
        (["B2 B2 B2 B2", "B3 B3 B3 B3", "G2 G2 G2 G2", "G3 G3 G3 G3", "Y2 Y2 Y2 P2"], False, "Y", (0, 0, 0, 0, 6)),
    ],
)
def test_scoring(rows, at_limit, scoring, gains):
    state, event = play_round(rows, at_limit)
    assert event.score == Score(scoring, gains)
    assert FIVE211.outcome(state).scores == gains
    assert not any(state.shown)


def test_a_scored_round_stays_in_view_until_the_next_reveal():
    state, _ = play_round(["B2 B2 B3 G4", "B3 B4 B5 G3"])
    for seat in (1, 2):
        view = FIVE211.view(state, None)
        assert (view.round, view.table_round, view.table.final, view.table.newest) == (2, 1, True, 1)
        assert [count.verdict for count in view.table.counts] == ["bust", "top", "absent", "absent", "absent"]
        assert view.table.points == ((0, 0, 0, 4), (0, 0, 0, 3))
        state, _ = FIVE211.play(state, seat, FIVE211.moves(FIVE211.view(state, seat))[0])
    view = FIVE211.view(state, None)
    assert (view.round, view.table_round, view.table.final, view.table.newest) == (2, 2, False, 2)
