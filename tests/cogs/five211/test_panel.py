import pytest

from bot.engine.errors import Refusal
from bot.engine.positions import after, reach
from bot.games.five211.game import FIVE211
from bot.i18n import ENGLISH
from bot.ui.controls import LONGEST_ACTION, LONGEST_PROMPT, SELECT_LENGTH, Controls, Display, Play
from cogs.five211 import PLUGIN
from tests.games.five211.tables import play_round, whole_game
from tests.games.refusing import english

PANEL = PLUGIN.panel


def select_of(view):
    (select,) = PANEL.controls(view, "", ENGLISH).rows
    return select


def choose(view, choice):
    return PANEL.resolve(view, select_of(view).action, [choice.value])


@pytest.mark.parametrize("players", FIVE211.player_counts)
@pytest.mark.parametrize("seed", range(4))
def test_every_legal_pick_is_one_choice_of_a_select_that_fits(players, seed):
    *states, last = whole_game(players, seed)
    for view in (FIVE211.view(state, seat) for state in states for seat in (1, players)):
        select = select_of(view)
        assert 0 < len(PANEL.controls(view, "", ENGLISH).prompt) <= LONGEST_PROMPT
        assert len(select.choices) <= SELECT_LENGTH and len(select.action) <= LONGEST_ACTION
        assert all(len(text) <= 80 for each in select.choices for text in (each.label, each.value, each.description))
        assert [choose(view, choice) for choice in select.choices] == [Play((move,)) for move in FIVE211.moves(view)]
        marked = [choose(view, choice).moves[0].cards for choice in select.choices if choice.chosen]
        assert marked == ([view.pick] if view.pick else [])
    assert PANEL.controls(FIVE211.view(last, 1), "", ENGLISH) == Controls()


def test_a_choice_says_what_it_does_to_the_counts():
    state, _ = play_round(["B2 B2 B3 B4 G1", "B3 B4 Y1"], turns=2)
    effects = {choice.label: choice.description for choice in select_of(FIVE211.view(state, 1)).choices}
    assert effects["🟦 Blue 4"] == "Makes blue bust"
    assert effects["🟩 Green Kododo"] == "Makes green 1 of 5, Kododos 2 of 4"


def test_a_scored_round_does_not_count_towards_the_next():
    state, _ = play_round(["B2 B2 B3 G4 B6", "B3 B4 B5 G3"])
    assert not any("bust" in choice.description for choice in select_of(FIVE211.view(state, 1)).choices)


@pytest.mark.parametrize(("action", "values"), [("pick", []), ("pick", ["B9"]), ("other", ["pick B2 B3"])])
def test_a_tap_that_the_panel_never_offered_is_refused(action, values):
    with pytest.raises(Refusal):
        PANEL.resolve(FIVE211.view(whole_game(2)[0], 1), action, values)


def test_the_lesson_scores_as_it_says():
    lesson = english(FIVE211).lesson({})
    state = reach(FIVE211, lesson.start)
    for step in lesson.steps:
        state = after(FIVE211, state, [(1, step.moves[0]), *step.replies])
    assert [each.gains for each in FIVE211.view(state, 1).finished] == [(12, 2), (4, 0)]


def test_without_helpers_a_choice_does_no_counting():
    (select,) = PANEL.controls(FIVE211.view(whole_game(2)[0], 1), "", ENGLISH, Display(helpers=False)).rows
    assert not any(choice.description for choice in select.choices)


async def test_no_line_breaks_between_a_computers_mark_and_its_name(club):
    (ana,) = await club.start("5211", club.people(1), bots=3)
    await club.take_turn(ana)
    assert "🤖\N{NO-BREAK SPACE}Acorn showed" in ana.panel.text
