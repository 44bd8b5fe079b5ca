from dataclasses import replace

import pytest

from bot.engine.base import Setup
from bot.engine.deck import shuffle
from bot.engine.errors import Illegal, Malformed, Unplayable
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.fives import stalled
from tests.games.refusing import raises_saying
from tests.games.sequence.tables import EVERY_SQUARE, new_game, play, seen, sequences, table


def written(state, seat=1):
    return [SEQUENCE.write(move) for move in SEQUENCE.moves(seen(state, seat))]


def sizes(state):
    return seen(state).hand_sizes


def with_piles(state, **piles):
    return replace(state, piles=replace(state.piles, **piles))


@pytest.mark.parametrize(
    ("players", "cards", "teams"),
    [(2, 7, 2), (3, 6, 3), (4, 6, 2), (6, 5, 2), (8, 4, 2), (9, 4, 3), (10, 3, 2), (12, 3, 2)],
)
def test_the_deal(players, cards, teams):
    state = new_game(players, 0)
    assert (sizes(state), state.teams) == ((cards,) * players, teams)


@pytest.mark.parametrize(
    ("players", "options"),
    [(9, {"teams": 2}), (2, {"teams": 3}), (4, {"teams": 4}), (2, {"teams": True}), (2, {"strict": 1})],
)
def test_wrong_options(players, options):
    with pytest.raises(Unplayable):
        SEQUENCE.options(players, options)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("  PLAY  7s,g1 ", "play 7S G1"),
        ("play7sg1", "play 7S G1"),
        ("play T♥\ufe0f i2", "play 10H I2"),
        ("play 10 ♦ e 10", "play 10D E10"),
        ("play 7S G1 g1 – c1", "play 7S G1 C1-G1"),
        ("play JC A6 A10-A6", "play JC A6 A6-A10"),
        ("Dead, a♣", "dead AC"),
        ("Forfeit t♠", "forfeit 10S"),
        ("penalty2", "penalty 2"),
        ("Pass\n", "pass"),
    ],
)
def test_lenient_spellings(text, meant):
    assert SEQUENCE.write(SEQUENCE.read(text)) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("", "7S G1", "play 7S", "play G1 7S", "play 1S G1", "play 7S K1", "play 7S G0", "play 7S G11"),
        *("play 7S G1 now", "play 7S G1 C1", "play 7S G1 C1-G1 C1-G1", "dead 7S 8S", "pass 1", "draw 7S", "penalty"),
    ],
)
def test_malformed_moves(text):
    with pytest.raises(Malformed):
        SEQUENCE.read(text)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("play 8S H1", "no 8♠"),
        ("play 7S H1", "is on G1 and B9"),
        ("play JD C3", "already has a chip"),
        ("play JS D4", "there is none"),
        ("play JS A1", "there is none"),
        ("play JS C3 C1-C5", "no ends to name"),
        ("play 7S G1 C1-G1", "not a sequence"),
        ("dead JS", "never dead"),
        ("draw", "drawn for you"),
        ("forfeit 7S", "no penalty"),
        ((2, "play 2C E2"), "not your turn"),
        ((0, "pass"), "seats 1 to 2"),
        ((-1, "draw"), "seats 1 to 2"),
        ((0, "penalty 1"), "strict rules"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with raises_saying(Illegal, cause):
        play(table("7S JD JS", "2C", green="C3"), move)


@pytest.mark.parametrize(
    ("blue", "move", "made"),
    [
        ("C2-C4 C6-C7", "play JD C5", "C2-C6"),
        ("C2-C4 C6-C7", "play JD C5 C7-C3", "C3-C7"),
        ("H3-G4 E6-C8", "play JD F5", "H3-D7"),
        ("B2-D4 F6", "play JD E5", "A1-E5"),
        ("B9-C8 E6-F5", "play JD D7 A10-E6", "E6-A10"),
    ],
)
def test_of_overlapping_fives_the_highest_counts_unless_one_is_named(blue, move, made):
    assert sequences(play(table("JD", "2C", blue=blue), move)) == [made]


def test_a_choice_of_fives_is_listed_unless_the_play_wins():
    assert written(table("6S", "2C", blue="C1-E1 G1-H1")) == ["play 6S F1 C1-G1", "play 6S F1 D1-H1", "play 6S C9"]
    for winning in (table("6S", "2C", blue="B1-E1 G1-I1"), table("6S", "2C", "3C", blue="C1-E1 G1-H1")):
        assert written(winning) == ["play 6S F1", "play 6S C9"]
        assert SEQUENCE.outcome(play(winning, "play 6S F1")).winners == (1,)


def test_naming_one_five_of_nine_does_not_cost_the_other():
    state = play(table("6S", "2C", blue="B1-E1 G1-I1"), "play 6S F1 F1-J1")
    assert sequences(state) == ["B1-F1", "F1-J1"]


def test_a_second_sequence_shares_one_square_at_most():
    state = table("6S JD", "2C", blue="B1-E1 G1-H1 C2-C4", locked=["A1-E1"])
    assert sequences(play(state, "play 6S F1")) == ["A1-E1"]
    with raises_saying(Illegal, "not a sequence"):
        play(state, "play 6S F1 D1-H1")
    assert sequences(play(state, "play JD C5")) == ["A1-E1", "C1-C5"]


def test_a_corner_may_be_the_shared_square():
    state = play(table("JD", "2C", blue="B1-E1 A2-A4", locked=["A1-E1"]), "play JD A5")
    assert SEQUENCE.outcome(state).scores == (2, 0)


def test_a_score_is_never_more_than_the_number_needed():
    crossing = "C5-D5 F5-G5 E3-E4 E6-E7"
    assert SEQUENCE.outcome(play(table("JD", "2C", "3C", blue=crossing), "play JD E5")).scores == (1, 0, 0)
    state = table("JD", "2C", blue=f"B1-E1 {crossing}", locked=["A1-E1"])
    assert SEQUENCE.outcome(play(state, "play JD E5")).scores == (2, 0)


@pytest.mark.parametrize("strict", [False, True])
def test_nothing_is_drawn_or_moved_after_the_winning_play(strict):
    state = play(table("5S 2C", "3C", "4C", blue="B1-D1", strict=strict), "play 5S E1")
    assert SEQUENCE.hands(state)[0] == ("2C",)
    for move in ((1, "draw"), "play 3C D2"):
        with raises_saying(Illegal, "over"):
            play(state, move)


def test_an_empty_stock_is_remade_from_all_discards_and_the_latest():
    state = with_piles(table("7S", "8S"), stock=("2H",), discards=(("3H", "4H"), ("3H", "5H")))
    state = play(state, "play 7S G1")
    assert (seen(state).stock, seen(state).discards[0]) == (0, ("3H", "4H", "7S"))
    state = play(state, "play 8S H1")
    assert state.piles.hands[1] + state.piles.stock == shuffle(["3H", "3H", "4H", "5H", "7S", "8S"], "test", 1)
    assert seen(state).discards == ((), ())


def test_a_dead_card_must_be_traded_before_a_pass():
    state = with_piles(table("7S JS", "2C", blue="G1 B9"), stock=("7S", "2H"))
    with raises_saying(Illegal, "trade"):
        play(state, "pass")
    state = play(state, "dead 7S")
    assert SEQUENCE.forced(seen(state)) == SEQUENCE.read("pass")
    assert play(state, "pass").piles == state.piles
    assert written(play(state, "pass", "play 2C E2")) == ["dead 7S", "play JS E2"]


def test_three_rounds_of_passes_are_a_draw_whatever_is_traded():
    state = with_piles(table("7S", "JD", blue=EVERY_SQUARE), stock=("8S", "9S", "2S"))
    state = play(state, "dead 7S", "pass", "pass", "dead 8S", "pass", "pass", "dead 9S", "pass")
    assert SEQUENCE.waiting(state) == (2,)
    outcome = SEQUENCE.outcome(play(state, "pass"))
    assert (outcome.over, outcome.winners, outcome.places) == (True, (), (1, 1))


def test_a_play_starts_the_count_of_passes_again():
    state = play(replace(table("", "7S", strict=True), passes=4), "pass", "play 7S G1", *["pass"] * 5)
    assert not state.over and play(state, "pass").over


def test_a_board_is_stalled_when_no_team_has_an_open_five():
    def board(*empty):
        # Pairs that shift by two in each row leave no three of a colour in any line.
        covered = [name for name in EVERY_SQUARE.split() if name not in empty]
        blue = {name for name in covered if (ord(name[0]) + 2 * int(name[1:])) % 4 < 2}
        return seen(table("7S", "8S", blue=" ".join(blue), green=" ".join(set(covered) - blue)))

    assert stalled(board()) and stalled(board("E5"))
    assert not stalled(board("C5", "D5", "E5", "F5", "G5"))


def test_strict_a_card_is_owed_once_and_a_trade_draws_at_once():
    state = play(table("7S 8S", "2C", green="G1 B9", strict=True), "dead 7S")
    assert sizes(state) == (2, 1)
    state = play(state, "play 8S H1")
    assert (sizes(state), SEQUENCE.waiting(state), written(state)) == ((1, 1), (2,), ["draw"])
    with raises_saying(Illegal, "not owed"):
        play(state, (1, "draw"), (1, "draw"))


def test_strict_only_the_next_seats_draw_for_a_later_play_costs_the_card():
    state = play(table("7S", "8S", "9S", strict=True), "play 7S G1", "play 8S H1", "play 9S I1")
    state = play(state, (3, "draw"), (1, "draw"))
    assert sizes(state) == (1, 0, 1) and written(state, 2) == []
    state = play(table("7S 2S", "8S", strict=True), "play 7S G1", "play 8S H1", "play 2S B1")
    assert sizes(play(state, (2, "draw"), (1, "draw"))) == (1, 1)


@pytest.mark.parametrize(("hand", "again", "left"), [("7S", "pass", []), ("7S 2S", "play 2S B1", ["draw"])])
def test_strict_moving_again_costs_the_card(hand, again, left):
    state = play(table(hand, "8S", strict=True), "play 7S G1", "play 8S H1", again)
    assert written(state) == left
    assert written(play(state, *[(1, move) for move in left])) == []


def test_table_talk_holds_the_game_until_every_holder_has_forfeited():
    state = table("7S 2S", "8S 3S", "9S", "", "4S", "5S 6S", green="H1 B8", strict=True)
    state = play(state, "play 7S G1", "dead 8S", (0, "penalty 2"))
    assert SEQUENCE.waiting(state) == (2, 6)
    for move in ((1, "draw"), (2, "play 3S C1"), (0, "penalty 1"), (1, "forfeit 2S"), (6, "forfeit 2S")):
        with pytest.raises(Illegal):
            play(state, move)
    state = play(state, (6, "forfeit 5S"), (2, "forfeit 3S"))
    assert (SEQUENCE.waiting(state), sizes(state)) == ((2,), (1, 1, 1, 0, 1, 1))
    assert seen(state).traded and seen(state).discards[5] == ("5S",) and written(state) == ["draw"]


def test_a_penalty_on_empty_hands_holds_nothing_up():
    assert SEQUENCE.waiting(play(table("7S", "", "8S", "", strict=True), (0, "penalty 2"))) == (1,)


@pytest.mark.parametrize(
    ("players", "move", "cause"),
    [
        (3, (0, "penalty 1"), "two or more players"),
        (4, (1, "penalty 2"), "Only the table"),
        (4, (0, "penalty 3"), "no team 3"),
        (4, (0, "penalty 0"), "no team 0"),
    ],
)
def test_a_wrong_penalty(players, move, cause):
    with raises_saying(Illegal, cause):
        play(new_game(players, 0, strict=True), move)


@pytest.mark.parametrize("one_sequence", [False, True])
def test_with_one_sequence_the_first_sequence_wins_between_two_teams(one_sequence):
    stack = ("2S", "3S", "4S", "5S", "2C", "2C", "3C", "AD", "KD", "QD")
    state = SEQUENCE.start(Setup(2, SEQUENCE.options(2, {"one_sequence": one_sequence}), "seed", stack))
    for turn, text in enumerate(["2S B1", "AD B10", "3S C1", "KD C10", "4S D1", "QD D10", "5S E1"]):
        state, _ = SEQUENCE.play(state, turn % 2 + 1, SEQUENCE.read(f"play {text}"))
    assert SEQUENCE.outcome(state).scores == (1, 0)
    assert SEQUENCE.outcome(state).winners == ((1,) if one_sequence else ())
