"""The illustrated rules and the lesson."""

from bot.engine.deck import Cards, without
from bot.engine.guide import Example, Lesson, Page, Script, Step
from bot.engine.options import Options
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.state import PUT_AWAY
from bot.i18n import Language


def _duel(cards: str, moves: Script = (), options: Options | None = None) -> Example:
    """Returns a game of two that deals these cards: five to each seat, then the stock from its top."""
    dealt: Cards = tuple(cards.split())
    put_away = without(DECK, *dealt)[-PUT_AWAY[2] :]
    return Example(2, put_away + dealt, moves, options or {})


def _turns(*picks: tuple[str, str]) -> Script:
    return tuple((seat, f"pick {cards}") for turn in picks for seat, cards in enumerate(turn, 1))


def pages(options: Options, lang: Language) -> tuple[Page, ...]:
    """The examples are games of two under the table's house rule."""
    at_limit = bool(options.get("bust_at_limit"))
    rule = {"bust_at_limit": at_limit}
    margin = 3 if at_limit else 4
    plain = "B3 B5 G2 Y2 O1  B2 G3 G4 P2 O3  P3 B4 Y3 O2 Y4 P1"
    return (
        Page(
            lang.tr("Pick 2, then 1, then 1"),
            lang.tr(
                "The most points wins. You hold **5** cards. "
                "In each round everyone secretly picks **2**, then **1**, then **1** more.\n"
                "Picks are shown together after each turn, and hands are refilled. "
                "You can change your pick until the last player has picked.\n"
                "Watch what the others show, and try to join the colour that will score."
            ),
            _duel(plain, (*_turns(("B3 B5", "B2 G3")), (1, "pick B4")), rule),
            seat=1,
        ),
        Page(
            lang.tr("The most played colour scores"),
            lang.tr(
                "After the third turn, count everyone's cards of each colour. It is the number of cards that counts, "
                "not their values.\n"
                "The colour with the most cards scores: you gain the values of **your own** cards of that colour.\n"
                "Here blue has 4 cards. The top row gains 3 + 5 + 4, and the bottom row 2."
            ),
            _duel(plain, _turns(("B3 B5", "B2 G3"), ("B4", "G4"), ("Y2", "P2")), rule),
        ),
        Page(
            lang.tr("Busts and ties drop out"),
            lang.tr(
                "A colour **busts** when it reaches the number of players plus {margin}: "
                "that is {bust} cards with two players.\n"
                "Colours with the **same count** drop out too. The most played colour that is left scores; "
                "if none is left, nothing does.\n"
                "Here green has 6 cards and busts, so orange scores with only 2.",
                margin=margin,
                bust=2 + margin,
            ),
            _duel("G6 G5 G4 G3 B2  G2 G2 O4 O3 P2", _turns(("G6 G5", "G2 O3"), ("G4", "O4"), ("G3", "G2")), rule),
        ),
        Page(
            lang.tr("Kododos"),
            lang.tr(
                "Every 1 is a **Kododo**. If their number is **exactly** the number of players plus 2, "
                "no colour scores: each Kododo earns its player 1 point instead.\n"
                "With more or fewer, they are ordinary cards of their colour.\n"
                "Here exactly 4 Kododos spoil the bottom row's blue cards."
            ),
            _duel("G1 Y1 O1 P2 Y3  B6 B5 B4 P1 O2", _turns(("G1 Y1", "B6 B5"), ("P2", "P1"), ("O1", "B4")), rule),
        ),
        Page(
            lang.tr("Winning, and this table's rules"),
            _winning(at_limit, lang),
            _duel("B2 B3 G2 Y6 O1  B4 G3 G4 Y5 O2", _turns(("B2 B3", "B4 G3"), ("G2", "G4"), ("Y6", "Y5")), rule),
        ),
    )


def _winning(at_limit: bool, lang: Language) -> str:
    length = lang.tr(
        "The game lasts 11, 7, 6 or 4 rounds for 2, 3, 4 or 5 players. In the last round nobody draws. "
        "The highest total wins."
    )
    rule = (
        lang.tr("**As in the box** is on: the limit is the players plus 3, and a colour busts on reaching it.")
        if at_limit
        else lang.tr("**As in the box** is off: the limit is the players plus 3, and a colour busts above it.")
    )
    rulings = lang.tr(
        "Our rulings: Kododos count towards their colour, tied colours drop out, and equal totals share the win."
    )
    return f"{length}\n{rule}\n{rulings}"


def lesson(lang: Language) -> Lesson:
    def step(text: str, cards: str, reply: str) -> Step:
        return Step(text, (f"pick {cards}",), ((2, f"pick {reply}"),))

    start = lang.tr(
        "In each round everyone secretly picks 2 cards, then 1, then 1. The colour played most will score, "
        "so start one off with your two blues. Tap the green button; in a game, you choose from the list."
    )
    follow = lang.tr(
        "Picks are shown together, and you draw back to five cards. Blue leads with 3 cards: "
        "only your own will score for you, so add another."
    )
    throw = lang.tr(
        "Blue is well ahead and you have no more of it. Throw a small card, and keep better ones for later."
    )
    kododos = lang.tr(
        "Blue had the most cards, so your blues scored 3 + 5 + 4 = **12**. Now a new round, with a trick: "
        "every 1 is a Kododo, and exactly 4 Kododos beat every colour."
    )
    hope = lang.tr(
        "Your rival's greens are worth 11. Green would drop out if it tied with another colour, or bust at 6 "
        "cards, but your best hope is the Kododos."
    )
    last = lang.tr(
        "Green now holds 15 points for your rival. But there are 3 Kododos, and you have just drawn another."
    )
    return Lesson(
        _duel("B3 B5 G2 Y2 O1  B2 Y3 P2 O3 G6  B4 P1 G5 G4  G3 G3  Y4 P3  Y1 O4 O2 P4  G1 Y2  B2 B3"),
        (
            step(start, "B3 B5", "B2 Y3"),
            step(follow, "B4", "P2"),
            step(throw, "Y2", "O3"),
            step(kododos, "O1 P1", "G5 G6"),
            step(hope, "Y1", "G4"),
            step(last, "G1", "G3"),
        ),
        lang.tr(
            "Exactly 4 Kododos, so no colour scored: 4 points for you and none for your rival. "
            "That is all of 5211: join the leading colour, and beware of busts, ties and Kododos."
        ),
    )
