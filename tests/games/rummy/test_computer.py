from dataclasses import replace
from random import Random

import pytest

from bot.engine.cards import JOKER
from bot.engine.computer import LEVELS
from bot.engine.review import CLEAR_LOSS
from bot.games.rummy.computer.groups import NUMBER
from bot.games.rummy.computer.outlook import OUT, Outlook
from bot.games.rummy.computer.prospects import Prices, unseen_cards
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.melds import additions, replacements
from bot.games.rummy.rules.moves import DRAW, TAKE, Discard, Swap
from bot.games.rummy.rules.packing import DISCARD, UNIT, Packer, code_of
from bot.games.rummy.rules.plans import Table
from bot.games.rummy.rules.scoring import DealResult, Tally
from tests.games.rummy.tables import cards, play, seen, table, wander

COMPUTER = RUMMY.computer
RIVAL = "2C 7D 8C QD 3S"
OPENER = "KS KH KD QS QH QD"


def choose(state, level):
    return COMPUTER.choose(seen(state), level, Random(0))


def finish_turn(state, player):
    """The moves with which a player ends the turn, and the state after them."""
    seat, turn, moves = state.mover, RUMMY.turn(state), []
    while RUMMY.turn(state) == turn:
        moves.append(player(seen(state, seat)))
        assert moves[-1] in RUMMY.moves(seen(state, seat))
        state, _ = RUMMY.play(state, seat, moves[-1])
        assert len(moves) < 40
    return [RUMMY.write(move) for move in moves], state


def at(level):
    return lambda view: COMPUTER.choose(view, level, Random(0))


def greedy(view):
    return COMPUTER.greedy(view, Random(0))


def timed_out(view):
    return RUMMY.timed_out(view, Random(0))


@pytest.mark.parametrize("options", [{}, {"use_taken": True, "deals": 2, "opening": 30}])
def test_every_player_ends_a_turn_that_was_half_played(options):
    states = list(wander(3, "half", **options))[:-1]
    for state in states[::2]:
        for player in (at("easy"), at("normal"), greedy, timed_out):
            finish_turn(state, player)
    for state in states[-4:]:
        finish_turn(state, at("hard"))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "state",
    [
        table("4H 5H 9S 10S 2D", melds=["6S 7S 8S"], opened=True, top="6H"),
        table(f"{OPENER} 10S JK 2D", melds=["6S 7S 8S"]),
        table("JK JK 2D", melds=["6S 7S 8S"], opened=True),
        table("JK 2D", opened=True),
    ],
)
def test_every_level_goes_out_when_it_can(level, state):
    assert finish_turn(state, at(level))[1].results[0].out == 1


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_careful_players_swap_for_a_joker(level):
    assert choose(table("7S 2D 9H KC", melds=["6S JK 8S"], opened=True), level) == Swap(1, "7S")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_careful_players_break_the_pair_whose_cards_are_gone(level):
    for gone, broken in (("3H 3H 6H 6H", "4H 5H"), ("8D 8D JD JD", "9D 10D")):
        state = replace(table("4H 5H 9D 10D KS KH KC", opened=True, rival="2C"), pile=cards(gone))
        assert choose(state, level).cards[0] in cards(broken)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_careful_players_do_not_feed_the_table(level):
    assert choose(table("9S 9S 2D", melds=["6S 7S 8S"]), level) == Discard(("2D",))


def test_hard_waits_to_open_only_when_points_do_not_matter():
    hand = f"{OPENER} 2D 5C 9H"
    assert not finish_turn(table(hand), at("hard"))[1].melds
    assert finish_turn(table(hand, deals=2), at("hard"))[1].melds
    assert finish_turn(table(hand), at("normal"))[1].melds


def test_hard_opens_with_cheaper_sets_rather_than_offer_a_joker():
    state = table("KS KH KD KC 6S 6H 6D 6C QD JD JK 2C 3H 9S 9H", rival=RIVAL, deals=2)
    laid = finish_turn(state, at("hard"))[1].melds
    assert sorted(meld.cards[0] for meld in laid) == ["6S", "KS"] and not any(JOKER in meld.cards for meld in laid)


def test_hard_opens_and_swaps_to_go_out():
    state = table(f"{OPENER} 7S 2D 3D 2C", melds=["6S JK 8S"], rival=RIVAL)
    assert COMPUTER.chance(seen(state)) == 1
    assert finish_turn(state, at("hard"))[1].results[0].out == 1


def test_hard_takes_a_card_only_if_that_is_worth_opening_for():
    hand = "QS QH JK 9D 10D JD 4H 4C 2S 6C 7S AC 8H 3D"
    assert choose(table(hand, top="8D", rival=RIVAL, opened=True), "hard") == TAKE
    assert choose(table(hand, top="8D", rival=RIVAL), "hard") == DRAW


def test_a_timeout_undoes_a_short_opening_and_keeps_a_whole_one():
    state = play(table(f"{OPENER} 2D 9H", top="5C"), "take", "meld KS KH KD")
    moves, after = finish_turn(state, timed_out)
    assert (moves[:3], len(moves), after.melds) == (["undo", "undo", "draw"], 4, ())
    moves, after = finish_turn(play(state, "meld QS QH QD"), timed_out)
    assert (moves, len(after.melds)) == (["discard 9H"], 2)


def judged(state, move):
    """The best move, and whether this one is a mistake."""
    judgement = COMPUTER.judge(seen(state), RUMMY.read(move))
    return RUMMY.write(judgement.best), judgement.losses[RUMMY.read(move)] >= CLEAR_LOSS


def test_the_judge_names_clear_mistakes_only():
    state = table("4H 5H 6H 9D 10D KS 2C", opened=True, rival=RIVAL)
    assert judged(state, "discard 5H") == (RUMMY.write(choose(state, "hard")), True)
    assert not any(judged(state, move)[1] for move in ("discard KS", "discard 2C", "meld 4H 5H 6H"))
    assert judged(table("4H 5H 9D KS", top="6H", opened=True, rival=RIVAL), "draw") == ("take", True)
    assert judged(table("4H 5H 6H 9D 10D", top="KS", opened=True, rival=RIVAL), "draw") == ("draw", False)
    melds = ["6S 7S 8S", "4C 5C 6C", "9H 10H JH"]
    assert judged(table("4H 5H 6H 9D", top="KS", melds=melds, opened=True, rival=RIVAL), "take") == ("draw", True)


def test_the_judge_faults_a_missed_way_out_and_a_missed_swap():
    state = table("4H 5H 6H KS", opened=True, rival=RIVAL)
    assert COMPUTER.chance(seen(state)) == 1
    assert judged(state, "discard KS") == ("meld 4H 5H 6H", True)
    state = table("7S 2D 3D 9H KC", melds=["6S JK 8S", "5C 6C 7C"], opened=True, rival=RIVAL)
    assert judged(state, "discard 7S") == ("swap 1 7S", True)


def test_a_lead_in_a_match_raises_the_chance():
    view = seen(table("4H 5H 6H 9D 10D KS 2C", opened=True, rival=RIVAL, deals=3))
    won, lost = Tally((), True, -40), Tally(("2C",), False, 100)
    ahead, behind = (replace(view, results=(DealResult(tallies, False),)) for tallies in ((won, lost), (lost, won)))
    assert COMPUTER.chance(ahead) > COMPUTER.chance(view) + 0.1 > COMPUTER.chance(behind) + 0.2


@pytest.mark.parametrize("name", ["rummy51", "rami", "remik"])
def test_the_search_agrees_with_trying_every_draw(name):
    for state in list(wander(2, "outlook", rules=name))[:-1:12]:
        view = seen(state, state.mover)
        if not view.must_draw:
            continue
        unseen, outlook = unseen_cards(view), Outlook(view)
        wild = {card for meld in view.melds for card in replacements(meld.cards, view.rule_set)}
        packer = Packer(Prices(unseen, view.rule_set, view.shortfall, view.lacks_pure_run).of, Table(view).adds)
        hand = code_of(view.hand) + Table(view).places
        draws = outlook.draws()
        assert outlook.cost() == pytest.approx(packer.cost(hand), abs=1e-4)
        assert draws.hands[0] == pytest.approx(outlook.hands([None])[0], abs=1e-4)
        # The search counts both of the cards that a set with a joker lacks as fitting it, though only one can be added.
        lacking = {card for meld in view.melds if JOKER in meld.cards for card, end in additions(meld.cards) if not end}
        for card in {JOKER if card in wild else card for card in unseen} - lacking:
            cost, lead = packer.cost(hand + DISCARD + UNIT[card]), draws.leads[NUMBER[card]]
            assert (lead == OUT) == (cost <= 0)
            assert lead == OUT or draws.hands[lead, 0] == pytest.approx(cost, abs=0.05)
