"""Rummy's illustrated rules and its lesson."""

from bot.games.guide import Example, Lesson, Page, Script, Step
from bot.games.rummy.view import Rules

_LEARNER = "6S 7S 8S 9S KH KD KC 3H 4H 9C 10C JK 2S QH 5D"
_TEACHER = "10D JK QD AS AH AC 2C 4C 6H 8H 2D 7C 4S 5H"
_DRAWS = "7D 3D 3S 8C JD"
_STACK = tuple(f"{_LEARNER} {_TEACHER} {_DRAWS}".split())

_STEPS = (
    Step(
        "Be first to get rid of your cards, by laying them in **sets** (K♥︎ K♦︎ K♣︎) and **runs** (6♠︎ 7♠︎ 8♠︎). "
        "You start with an extra card, so you only discard. In `Discard`, choose **2♠︎**: it goes with nothing.",
        ("discard 2S",),
        ((2, "draw"), (2, "discard 7D")),
    ),
    Step(
        "Every other turn starts with one card, from the stock or the discard pile. "
        "That 7♦︎ is no use to you, so tap `Draw`.",
        ("draw",),
    ),
    Step(
        "Your first melds must make **51** points together. Cards count their number; J, Q, K and A count 10. "
        "A joker stands for any card. The panel finds your best opening: tap `Open`.",
        ("meld 6S 7S 8S 9S", "meld KH KD KC", "meld 9C 10C JK"),
    ),
    Step(
        "You have opened! A turn always ends with a discard. In `Discard`, choose **Q♥︎**.",
        ("discard QH",),
        ((2, "draw"), (2, "meld 10D JK QD"), (2, "meld AS AH AC"), (2, "discard 5H")),
    ),
)


def lesson() -> Lesson:
    return Lesson(Example(2, _STACK), _STEPS, "")


def pages(rules: Rules) -> tuple[Page, ...]:
    script: Script = ()
    return (Page("The goal", "Be first to get rid of your cards.", Example(2, _STACK, script), 1),)
