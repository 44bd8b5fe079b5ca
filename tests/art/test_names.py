"""Names that fit a picture, and tell its players apart."""

from random import Random

import pytest

from bot.art.names import NAME_SIZE, labels
from bot.art.tiles import font_has, text_width


@pytest.mark.parametrize(
    ("display", "drawn"),
    [
        ("Łukasz Żółć", "Łukasz Żółć"),
        ("Ana 🌹", "Ana"),
        ("𝓔𝓶𝓶𝓪", "Emma"),
        ("Ame\u0301lie", "Amélie"),
        ("さくら", "user"),
        ("Aさくら", "user"),
        ("Иван", "user"),
        ("🎉🎉", "user"),
        ("...", "user"),
        ("Maximilian Alexander von Hohenzo", "Maximilian Alex…"),
    ],
)
def test_a_name_is_drawn_if_the_font_has_its_letters_and_otherwise_the_username(display, drawn):
    assert labels(((display, "user"),), 1, 290) == (drawn,)


def test_names_that_are_clipped_alike_give_way_to_usernames():
    names = (("Christopher Jones", "cj"), ("Christopher Smith", "smithy"), ("Ana", "ana_b"), ())
    assert labels(names, 4, 200) == ("cj", "smithy", "Ana", "#4")


@pytest.mark.parametrize("seed", range(5))
def test_labels_always_fit_and_differ(seed):
    rng, parts = Random(seed), ["Ana", "ana", "WWWWWWWW", "さ", "🎉", " ", "#2", "2 ", "é", "\u0301", "_", ""]
    for _ in range(40):
        names = tuple(tuple("".join(rng.choices(parts, k=rng.randint(0, 4))) for _ in range(2)) for _ in range(12))
        found = labels(names, 12, width := rng.choice((130, 200, 400)))
        assert len({label.casefold() for label in found}) == 12
        assert all(label.strip() and text_width(label, NAME_SIZE) <= width for label in found)
        assert all(map(font_has, "".join(found)))
