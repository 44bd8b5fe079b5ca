from dataclasses import replace
from itertools import combinations

import pytest

from bot.art.palette import CREAM, INDEX, INK
from bot.engine.marks import Marks
from bot.games.five211.game import FIVE211
from bot.games.five211.picture import picture
from bot.games.five211.picture.pieces import face
from bot.games.five211.rules.view import Limits
from tests.art.looking import changed, played


def first(wanted):
    views = (FIVE211.view(state, 1) for state in played(FIVE211, 2))
    return next(replace(view, hand=("B2", "B2", "G1", "O4", "P6")) for view in views if wanted(view))


@pytest.fixture
def live():
    return first(lambda view: view.turn == 3)


@pytest.fixture
def scored():
    return first(lambda view: view.table.final and view.table.scoring)


@pytest.mark.parametrize(
    "fact",
    [
        {"picked": (False, True)},
        {"scores": (0, 7)},
        {"round": 5},
        {"table_round": 5},
        {"limits": Limits(most=4, kododos=4)},
        {"limits": Limits(most=5, kododos=5)},
        {"hand": ("B2", "B2", "Y1", "O4", "P6")},
    ],
)
def test_each_fact_of_a_turn_is_visible(live, fact):
    assert changed(picture(live), picture(replace(live, **fact)))


@pytest.mark.parametrize("fact", [{"newest": 2}, {"kododos": 9}, {"shown": (("B6",) * 3,) * 2}])
def test_each_fact_of_the_shown_cards_is_visible(live, fact):
    assert changed(picture(live), picture(replace(live, table=replace(live.table, **fact))))


@pytest.mark.parametrize("fact", [{"gains": (20, 21)}, {"points": ((0,) * 4,) * 2}, {"scoring": None}])
def test_a_scored_round_shows_how_it_scored(scored, fact):
    assert changed(picture(scored), picture(replace(scored, table=replace(scored.table, **fact))))


def test_bust_tied_and_behind_look_different(scored):
    def judged(verdict):
        counts = tuple(replace(count, verdict=verdict) for count in scored.table.counts)
        return picture(replace(scored, table=replace(scored.table, counts=counts)))

    assert len({judged(verdict) for verdict in ("bust", "tied", "behind")}) == 3


def test_a_pick_marks_as_many_equal_cards_as_it_holds(live):
    none, one, both = (picture(replace(live, pick=("B2",) * copies)) for copies in range(3))
    assert changed(none, one)[2] < changed(none, both)[2]
    assert changed(none, one)[0] < changed(one, both)[0]


def test_the_winner_is_marked():
    over = first(lambda view: view.over)
    assert changed(picture(replace(over, winners=(1,))), picture(replace(over, winners=(2,))))


@pytest.mark.parametrize(("cards", "ink"), [(("G2", "Y2", "O2"), INK), (("B2", "P2"), CREAM)])
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_sign_tells_the_colours_apart(cards, ink, language):
    corners = [face(card, 128, 156, language).image.crop((10, 10, 40, 46)).tobytes() for card in cards]
    letters = [{place for place, pixel in enumerate(corner) if pixel == INDEX[ink]} for corner in corners]
    assert all(len(one ^ other) > 20 for one, other in combinations(letters, 2))


def test_only_english_cards_bear_an_english_initial():
    view = first(lambda view: view.hand)
    english, french, japanese = (picture(view, Marks(language=code)) for code in ("en", "fr", "ja"))
    assert english != french == japanese
