import pytest

from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.board import JACKS, square_name
from bot.games.sequence.rules.moves import PlayCard
from bot.i18n import ENGLISH
from bot.ui.controls import GAME_COMPONENTS, LONGEST_ACTION, LONGEST_PROMPT, ROW_WIDTH, Display, Play, Show
from cogs.sequence import PLUGIN
from tests.games.sequence.tables import EVERY_SQUARE, play, seen, table, whole_game

PANEL = PLUGIN.panel
SIX_IN_A_ROW = "C1-E1 G1-H1"


def buttons(view, page=""):
    """A page's buttons by label, once it is known to fit a message."""
    controls = PANEL.controls(view, page, ENGLISH)
    found = [button for row in controls.rows for button in row]
    assert len(controls.rows) + len(found) <= GAME_COMPONENTS and len(controls.prompt) <= LONGEST_PROMPT
    assert all(1 <= len(row) <= ROW_WIDTH for row in controls.rows)
    assert all(len(button.label) <= 80 and len(button.action) <= LONGEST_ACTION for button in found)
    assert len({button.action for button in found}) == len({button.label for button in found}) == len(found)
    return {button.label.replace("\ufe0e", ""): button for button in found}


def tap(view, *labels):
    result = Show()
    for label in labels:
        result = PANEL.resolve(view, buttons(view, result.page)[label].action, ())
    return result


def fewest_taps(view):
    """How many taps each move that the panel can make takes."""
    taps, depths, pages = {}, {"": 0}, [""]
    for page in pages:
        offered = buttons(view, page)
        assert not page or "Back" in offered
        for button in offered.values():
            result = PANEL.resolve(view, button.action, ())
            if isinstance(result, Play):
                (move,) = result.moves
                taps.setdefault(move, depths[page] + 1)
            elif result.page not in depths:
                depths[result.page] = depths[page] + 1
                pages.append(result.page)
    return taps


def taps_allowed(move):
    return (3 if move.card in JACKS else 1) + bool(move.ends) if isinstance(move, PlayCard) else 1


def sampled(players, seed, **options):
    states = whole_game(players, seed, **options)
    return states[::9] + [state for state in states if state.forfeiting]


POSITIONS = {
    "two": lambda: sampled(2, 0),
    "three": lambda: sampled(3, 1),
    "twelve, strict": lambda: sampled(12, 3, strict=True),
    "every jack": lambda: [table("JD JC JS JH 6S", "2C", blue=SIX_IN_A_ROW, green="A2-J2 A4-J4")],
    "four fives": lambda: [table("JD 5S", "2C", blue="B1-D1 F1-H1")],
    "fourteen squares": lambda: [table("2S 3S 4S 5S 6S 7S 8S", "2C")],
    "owed a card": lambda: [play(table("2S 3S 4S 5S 6S JD JS", "2C", strict=True), "play 2S B1", "play 2C E2")],
    "dead cards alone": lambda: [table("2S 3S 4S 5S 6S 7S 8S", "2C", green=EVERY_SQUARE)],
    "nothing to play": lambda: [table("JS", "2C")],
}


@pytest.mark.parametrize("states", POSITIONS.values(), ids=POSITIONS)
def test_the_panel_makes_every_legal_move_and_no_other_in_few_taps(states):
    for state in states():
        for view in (seen(state, seat) for seat in {1, state.on_turn, *state.owed, *state.forfeiting}):
            taps = fewest_taps(view)
            assert set(taps) == set(SEQUENCE.moves(view))
            assert [move for move, needed in taps.items() if needed > taps_allowed(move)] == []


def test_squares_come_in_board_order_and_other_buttons_say_what_they_do():
    view = seen(table("2C 7S 7S 8S JD JS", "3C", green="H1 B8"))
    assert list(buttons(view)) == [
        *("G1 · 7♠", "E2 · 2♣", "G4 · 2♣", "B9 · 7♠"),
        *("Trade 8♠", "J♦ · place anywhere", "J♠ · remove a chip"),
    ]


def test_a_jack_goes_by_column_and_row_and_back():
    view = seen(table("JD", "2C"))
    assert tap(view, "J♦ · place anywhere", "E", "E5") == Play((SEQUENCE.read("play JD E5"),))
    assert tap(view, "J♦ · place anywhere", "E", "Back") == Show()


def test_a_second_tap_chooses_among_fives():
    view = seen(table("6S", "2C", blue=SIX_IN_A_ROW))
    assert list(buttons(view, tap(view, "F1 · 6♠").page)) == ["C1-G1", "D1-H1", "Back"]
    assert tap(view, "F1 · 6♠", "D1-H1") == Play((SEQUENCE.read("play 6S F1 D1-H1"),))


@pytest.mark.parametrize("labels", [["F1 · 6♠"], ["J♦ · place anywhere"], ["J♦ · place anywhere", "E"]])
def test_a_page_that_no_longer_applies_gives_way_to_the_first(labels):
    state = table("6S JD", "2C", blue=SIX_IN_A_ROW)
    page, later = tap(seen(state), *labels).page, seen(play(state, "play 6S C9"))
    assert PANEL.controls(later, page, ENGLISH) == PANEL.controls(later, "", ENGLISH)


def test_a_seat_out_of_turn_is_told_when_it_is_up_and_can_read_the_discards():
    view = seen(play(table("7S", "2C", "3C", "4C"), "play 7S G1"))
    assert PANEL.controls(view, "", ENGLISH).prompt == "You're up in 3."
    (discards,) = PANEL.controls(view, "", ENGLISH).extras
    page, names = PANEL.resolve(view, discards.action, ()).page, Display(names=["Ana", "Ben", "Cy", "Dee"])
    assert "**Ana** 7♠" in PANEL.controls(view, page, ENGLISH, names).prompt


@pytest.mark.parametrize("hand", ["8S 7S 2D", "JD 7S", "JS 7S", "8S JD JS 7S"])
def test_a_second_tap_in_the_same_place_plays_no_square(hand):
    state = table(hand, "3C", green="H1 B8")
    pages = {PANEL.resolve(seen(state), each.action, ()) for each in buttons(seen(state)).values()}
    for page in ("", *(each.page for each in pages if isinstance(each, Show))):
        for height, row in enumerate(reversed(PANEL.controls(seen(state), page, ENGLISH).rows), 1):
            for button in (button for button in row if not button.action.startswith("play")):
                meant = PANEL.resolve(seen(state), button.action, ())
                view, then = (
                    (seen(state), meant.page) if isinstance(meant, Show) else (seen(play(state, "dead 8S")), "")
                )
                assert not any(
                    each.action.startswith("play") for each in PANEL.controls(view, then, ENGLISH).rows[-height]
                )


def test_a_finished_game_has_no_controls():
    assert buttons(seen(whole_game(2, 0)[-1]), "discards") == {}


@pytest.mark.parametrize("hand", ["7S 2C 3C 4C 5C 6C 8H", "7S 2C 3C 4C 5C 6C JD", "7S 2C"])
def test_a_hand_that_fits_many_squares_keeps_to_four_rows_and_offers_them_all(hand):
    view = seen(table(hand, "2H"))
    rows = PANEL.controls(view, "", ENGLISH).rows
    assert len(rows) <= 4
    assert {button.label.split()[0] for row in rows for button in row} >= set(map(square_name, view.playable))
