import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.errors import Refusal
from bot.engine.positions import after, reach
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.moves import UNDO, Lay
from bot.games.rummy.rules.opening import best_opening
from bot.games.rummy.rules.sorting import hand_in_groups
from bot.games.rummy.words.card_words import tight
from bot.i18n import ENGLISH
from bot.ui.controls import (
    GAME_COMPONENTS,
    LONGEST_ACTION,
    LONGEST_PROMPT,
    ROW_WIDTH,
    SELECT_LENGTH,
    Display,
    Play,
    Select,
    Show,
)
from cogs.rummy.panel import RummyPanel
from tests.games.refusing import english, raises_saying
from tests.games.rummy.tables import cards, crowded_hand, play, seen, table, wander

PANEL = RummyPanel()
OPENER = "KS KH KD QS QH QD"


def controls_in(controls):
    return [control for row in controls.rows for control in ([row] if isinstance(row, Select) else row)]


def label(control):
    return (control.placeholder if isinstance(control, Select) else control.label).replace("\ufe0e", "")


def is_idle_undo(control):
    return control.action == "undo" and control.disabled


def labels(state, page=""):
    return [
        label(control)
        for control in controls_in(PANEL.controls(seen(state), page, ENGLISH))
        if not is_idle_undo(control)
    ]


def find(state, name, page=""):
    return next(c for c in controls_in(PANEL.controls(seen(state), page, ENGLISH)) if label(c).startswith(name))


def tap(state, name, *values, page=""):
    return PANEL.resolve(seen(state), find(state, name, page).action, values)


def made(state, played):
    return play(state, *map(RUMMY.write, played.moves))


def check_limits(controls):
    items = controls_in(controls)
    assert len(controls.rows) + len(items) <= GAME_COMPONENTS
    assert len(controls.prompt) <= LONGEST_PROMPT
    assert len({item.action for item in items}) == len(items)
    assert all(isinstance(row, Select) or 1 <= len(row) <= ROW_WIDTH for row in controls.rows)
    for item in items:
        assert 0 < len(item.action) <= LONGEST_ACTION
        if isinstance(item, Select):
            assert 1 <= item.least <= item.most <= len(item.choices) <= SELECT_LENGTH
            assert all(len(c.label) <= 100 and len(c.description) <= 100 and len(c.value) <= 80 for c in item.choices)
        else:
            assert len(item.label) <= 80


def taps(view, control):
    """The values of each way to use a control. Of all that could be ticked by hand, only melds are tried."""
    if not isinstance(control, Select):
        return [] if control.disabled else [()]
    if control.most == 1:
        return [(choice.value,) for choice in control.choices]
    return {tuple(sorted(move.cards)) for move in RUMMY.moves(view) if isinstance(move, Lay)}


def reachable(view):
    """Every `Play` that taps lead to, checking each page on the way."""
    plays, pages, visited = set(), [""], {""}
    while pages:
        controls = PANEL.controls(view, pages.pop(), ENGLISH)
        check_limits(controls)
        for control in controls_in(controls):
            for values in taps(view, control):
                result = PANEL.resolve(view, control.action, values)
                if isinstance(result, Play):
                    plays.add(result.moves)
                elif result.page not in visited:
                    visited.add(result.page)
                    pages.append(result.page)
    return plays


def leads_nowhere(state, move):
    """Whether only `undo` could end the turn after this move."""
    view = seen(RUMMY.play(state, state.mover, move)[0], state.mover)
    return bool(unfinished(view)) and best_opening(view) is None


def check_panel(state):
    view = seen(state, state.mover)
    legal, plays = set(RUMMY.moves(view)), reachable(view)
    assert plays
    for moves in plays:
        assert moves[0] in legal
        if len(moves) > 1:
            made(state, Play(moves))
    assert all(leads_nowhere(state, move) for move in legal if (move,) not in plays)


@pytest.mark.parametrize(("players", "options"), [(2, {}), (4, {"use_taken": True}), (6, {"opening": 30})])
def test_every_panel_of_a_game_fits_and_offers_every_useful_move(players, options):
    *states, last = wander(players, "panel", **options)
    for state in states:
        check_panel(state)
        assert not reachable(seen(state, state.mover % players + 1))
    assert not reachable(seen(last))


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10_000), jokers=st.integers(0, 4), opened=st.booleans())
def test_so_does_the_panel_of_a_crowded_hand(seed, jokers, opened):
    check_panel(table(" ".join(crowded_hand(Random(seed), jokers)), opened=opened, rival=""))


def test_adds_are_paged():
    runs = [f"{a}{suit} {b}{suit} {c}{suit}" for suit in "SHD" for a, b, c in ("345", "345", "789", "789")]
    state = table("6S 6H 6D 2S 10H JK KC", melds=runs, opened=True, rival="")
    assert "More adds (1 of 2)" in labels(state)
    check_panel(state)


def test_a_turn_with_nothing_to_lay_is_a_draw_and_one_choice():
    state = table("KS KH KD 2D 5C", top="9S")
    assert labels(state) == ["Draw", "Take 9♠ (cannot open)"]
    assert find(state, "Take").disabled
    state = table("KS KH KD 2D 5C")
    assert labels(state) == ["Discard to end your turn"]
    assert "Best so far: 30 of 51" in PANEL.controls(seen(state), "", ENGLISH).prompt


def test_one_tap_opens_and_one_takes_the_turn_back():
    start = table("KS KH KD QS QH 2D 5C", top="QD")
    assert labels(start)[1] == "Take Q♦ (you must open)"
    state = made(start, tap(start, "Take"))
    assert not any(text.startswith("Discard") for text in labels(state))
    state = made(state, tap(state, "Open with 60"))
    assert seen(state).hand == cards("2D 5C")
    assert tap(state, "Undo") == Play((UNDO,))
    assert made(state, tap(state, "Restart turn")) == start


def test_an_opening_that_cannot_be_finished_says_so_and_offers_undo():
    state = play(table("KS KH KD 2D 5C"), "meld KS KH KD")
    assert labels(state) == ["Undo"]
    assert (
        "Your best melds make 30; you need 51 to open. Tap **Undo**." in PANEL.controls(seen(state), "", ENGLISH).prompt
    )


def test_the_first_round_says_why_nothing_can_be_melded():
    state = table(f"{OPENER} 2D", turns=0)
    assert labels(state) == ["Discard to end your turn"]
    assert "first round" in PANEL.controls(seen(state), "", ENGLISH).prompt


def test_building_asks_which_run_is_meant_and_refuses_what_is_no_meld():
    state = table("5H 6H 6H JK KC", opened=True)
    assert [choice.value for choice in find(state, "Build").choices].count("6H") == 2
    page = tap(state, "Build", "5H", "6H", "JK").page
    assert labels(state, page) == ["🃏5♥6♥ (joker as 4♥) · 15", "5♥6♥🃏 (joker as 7♥) · 18", "Back"]
    assert labels(table("2D KC", opened=True), page) == ["Discard to end your turn"]
    with raises_saying(Refusal, "neither"):
        tap(state, "Build", "5H", "6H", "KC")


def test_discards_warn_and_covering_is_a_toggle():
    state = table("9S 4H JK 2D", melds=["6S 7S 8S", "3H JK 5H"])
    notes = [choice.description for choice in find(state, "Discard").choices]
    assert notes == ["⚠ fits meld 1", "⚠ frees the joker in meld 2", "just drawn"]
    page = tap(state, "Cover a joker").page
    assert find(state, "Discard", page).choices[0].value == "discard JK 9S"
    assert tap(state, "Cover a joker", page=page) == Show()


@pytest.mark.parametrize(("action", "values"), [("open", ()), ("melds", ()), ("build", ("@x",)), ("nonsense", ())])
def test_a_tap_that_means_nothing_is_refused(action, values):
    with pytest.raises(Refusal):
        PANEL.resolve(seen(table("5H 6H KC")), action, values)


def test_the_lesson_ends_in_a_win():
    lesson = english(RUMMY).lesson({})
    state = reach(RUMMY, lesson.start)
    for step in lesson.steps:
        state = after(RUMMY, play(state, *step.moves), step.replies)
    assert RUMMY.outcome(state).winners == (1,)


def test_undo_stays_put_through_a_turn_and_shares_its_row_with_no_move():
    state = table("KS KH KD QS QH JK 2D 5C", top="QD")
    for move in ("take", "meld KS KH KD", "meld QS QH QD", "undo", "undo", "undo", "draw", "meld KS KH KD"):
        undo, *others = PANEL.controls(seen(state), "", ENGLISH).rows[-1]
        assert undo.action == "undo" and all(each.action.startswith(("restart", "show:")) for each in others)
        state = play(state, move)


def test_without_helpers_nothing_is_counted_and_every_move_can_still_be_made():
    plain = Display(helpers=False)
    start = table(f"{OPENER} 9S 2D", melds=["6S 7S 8S"], top="5H")
    for state, seat in ((start, 1), (table("2D 5C"), 2), (play(start, "draw"), 1)):
        shown = repr(PANEL.controls(seen(state, seat), "", ENGLISH, plain))
        assert not re.search("Best so far|fits meld|Open with|can open|cannot open|Lay a meld", shown)
        assert re.search("Best so far|fits meld", repr(PANEL.controls(seen(state, seat), "", ENGLISH)))
    hopeless = PANEL.controls(seen(table("2D 5C", top="9S")), "", ENGLISH, plain)
    assert not hopeless.rows[0][1].disabled
    build = PANEL.controls(seen(play(start, "draw")), "", ENGLISH, plain).rows[0]
    assert label(build).startswith("Build a meld") and not any(choice.chosen for choice in build.choices)


def test_sort_orders_the_lists_and_discards_shows_the_pile():
    view = seen(table("KS 2H 9D"))
    discards, sort = PANEL.controls(view, "", ENGLISH).extras
    assert PANEL.resolve(view, sort.action, ["rank"]) == Show(sort="rank")
    by_rank = PANEL.controls(view, "", ENGLISH, Display(sort="rank"))
    assert [choice.value for choice in by_rank.rows[0].choices] == ["discard 2H", "discard 9D", "discard KS"]
    assert PANEL.resolve(view, sort.action, ["suit"]) == Show(sort="suit")
    page = PANEL.resolve(view, discards.action, ()).page
    assert (
        "newest first: 9♦\ufe0e 4♣" in PANEL.controls(seen(play(table("KS 2H 9D"), "discard 9D")), page, ENGLISH).prompt
    )


def test_a_final_table_is_shown_until_its_player_goes_on():
    view = seen(play(table("9C", melds=["6S 7S 8S"], opened=True, deals=2), "discard 9C"), 2)
    final = PANEL.controls(view, "", ENGLISH, Display(seen=0))
    ((go_on,),) = final.rows
    assert (final.shown, go_on.label, final.prompt) == (RUMMY.recap(view), "Go to deal 2", "**Deal 2 has begun.**")
    dealt = PANEL.controls(view, "", ENGLISH, Display(seen=PANEL.resolve(view, go_on.action, ()).seen))
    assert dealt.shown is None and dealt.prompt.startswith("**Deal 2 has begun.**")


def test_a_hand_sorted_by_melds_shows_those_that_the_text_offers_first():
    view = seen(table("7S 6S 2C 7H KD 6H 7D 6C JK 9S"))
    melds, *_ = groups = hand_in_groups(view, "melds")
    assert sorted(card for group in groups for card in group) == sorted(view.hand) and len(groups) == 3
    controls = PANEL.controls(view, "", ENGLISH, Display(sort="melds"))
    assert " + ".join(tight(group, ENGLISH) for group in groups[:-1]) in controls.prompt
    assert [choice.value for choice in controls.rows[0].choices][:3] == [f"discard {card}" for card in melds[:3]]


def test_a_table_without_helpers_does_not_find_melds_by_sorting():
    sort = PANEL.controls(seen(table("KS 2H 9D")), "", ENGLISH, Display(helpers=False)).extras[1]
    assert [choice.value for choice in sort.choices] == ["suit", "rank"]
