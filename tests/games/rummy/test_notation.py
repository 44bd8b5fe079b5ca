import pytest

from bot.engine.errors import Malformed
from bot.games.rummy.game import RUMMY


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  DRAW ", "draw"),
        ("Meld 9♥️, t♥, joker", "meld 9H 10H JK"),
        ("meld6s7s8s", "meld 6S 7S 8S"),
        ("meld jk js qs ks", "meld JK JS QS KS"),
        ("meld 10 s, J :spades:, 🃏", "meld 10S JS JK"),
        ("add 2, 9 ♠", "add 2 9S"),
        ("add #12 10h HIGH", "add 12 10H high"),
        ("add110s", "add 1 10S"),
        ("add 2 joker low", "add 2 JK low"),
        ("swap 2 7s", "swap 2 7S"),
        ("discard 4d joker", "discard JK 4D"),
        ("discard jk,jk", "discard JK JK"),
    ],
)
def test_lenient_spellings(typed, written):
    assert RUMMY.write(RUMMY.read(typed)) == written


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "pass",
        "draw 2",
        "take 9S",
        "undo all",
        "meld",
        "meld 1S 2S 3S",
        "meld 6S 7S 8S please",
        "add 9S",
        "add -1 9S",
        "add 2 9S 10S",
        "add 2 9S middle",
        "swap 2 7S low",
        "swap 2",
        "discard",
        "discard 11D",
        "discard 4D now",
    ],
)
def test_malformed_moves(typed):
    with pytest.raises(Malformed):
        RUMMY.read(typed)
