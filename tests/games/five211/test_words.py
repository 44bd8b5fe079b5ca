import pytest

from bot.engine.positions import after, reach
from bot.games.five211.game import FIVE211
from tests.games.five211.tables import play_round, whole_game
from tests.games.refusing import english

NAMES = ("Ana", "Ben", "Cy", "Di")


def described(state, seat=None):
    return english(FIVE211).describe(FIVE211.view(state, seat), NAMES[: len(state.hands)])


def board(state, seat=None):
    return english(FIVE211).position(FIVE211.view(state, seat), NAMES[: len(state.hands)])


@pytest.mark.parametrize(
    ("rows", "explanation"),
    [
        (
            ["G2 G2 G2 O4", "G3 G3 G3 O3", "G4 G4 B2 B2", "B3 Y2 Y2 Y2"],
            [
                "Green ×8: bust (over 7).",
                "Blue and yellow tie at 3: out.",
                "Orange ×2: the most cards left.",
                "🟧 Orange scores: Ana +4, Ben +3.",
            ],
        ),
        (["B1 G1 Y1 B6", "B1 B5 B4 G2"], ["Exactly 4 Kododos beat every colour.", "🦎 Kododos score: Ana +3, Ben +1."]),
        (
            ["B1 G1 Y1 B6", "B1 O1 B4 G2"],
            ["Kododos ×5: not exactly 4.", "Blue ×4: the most cards.", "🟦 Blue scores: Ana +7, Ben +5."],
        ),
        (["B2 B2 G2 G2", "B3 B3 G3 G3"], ["Blue and green tie at 4: out.", "Nothing scores."]),
    ],
)
def test_the_board_says_why_a_round_scored(rows, explanation):
    state, event = play_round(rows)
    *reasons, verdict = explanation
    assert board(state).splitlines() == [" ".join(reasons)]
    assert english(FIVE211).event(event, NAMES[: len(rows)]).splitlines()[1:] == [verdict]


@pytest.mark.parametrize(("at_limit", "most"), [(False, 5), (True, 4)])
def test_a_description_gives_the_counts_against_their_limits(at_limit, most):
    state, _ = play_round(["B2 B2 G1", "B3 B4 Y2"], at_limit, turns=2)
    assert f"busts above {most} cards" in board(state)
    for told in (f"blue 4 of {most}, leads", f"green 1 of {most}, tied", "Kododos: 1; exactly 4 score."):
        assert told in described(state)
    assert "Ana: 0 points. Shown: blue 2, blue 2, green Kododo." in described(state)


def test_only_its_maker_reads_a_pick():
    state, _ = play_round(["B5 B6", "G2 G3"], turns=0)
    state = after(FIVE211, state, [(1, "pick B5 B6")])
    assert "Your pick: blue 5, blue 6." in described(state, 1)
    for seat in (None, 2):
        assert "Ana: 0 points. Has picked." in described(state, seat)
        assert "blue 5" not in described(state, seat) + english(FIVE211).alt(FIVE211.view(state, seat))


def test_a_reveal_lists_the_picks_under_its_round():
    _, event = play_round(["B2 B3 G6 Y2", "B2 G5 O2 P2"])
    words = english(FIVE211)
    assert words.event(event, NAMES[:2]) == "Ana showed 🟨Y2 · Ben showed 🟪P2\n🟦 Blue scores: Ana +5, Ben +2."
    assert words.section(event) == "Round 1"


def test_the_result_adds_up_each_seats_rounds():
    state = whole_game(4)[-1]
    sums = [line.partition(" = ")[2].split("+") for line in board(state).splitlines() if " = " in line]
    assert [sum(map(int, gains)) for gains in sums] == sorted(FIVE211.outcome(state).scores, reverse=True)


@pytest.mark.parametrize("at_limit", [False, True])
def test_the_rules_pages_show_what_they_say(at_limit):
    pages = english(FIVE211).pages({"bust_at_limit": at_limit})
    tables = [FIVE211.view(reach(FIVE211, page.example), None).table for page in pages[1:]]
    assert [(table.scoring, table.gains) for table in tables] == [
        ("B", (12, 2)),
        ("O", (0, 7)),
        ("K", (3, 1)),
        ("Y", (6, 5)),
    ]
    assert f"that is {5 if at_limit else 6} cards" in pages[2].text
    assert f"is {'on' if at_limit else 'off'}" in pages[-1].text
    assert all(len(page.text) <= 500 for page in pages)
