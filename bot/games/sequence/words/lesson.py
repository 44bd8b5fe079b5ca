"""The lesson: the learner joins a game after three turns each, and wins it."""

from bot.engine.guide import Example, Lesson, Step
from bot.i18n import Language

_START = Example(
    players=2,
    stack=(
        *("2S", "3S", "5C", "4S", "5S", "2D", "9H"),
        *("7H", "2H", "3H", "KH", "8H", "JC", "QD"),
        *("8H", "10C", "KC", "6D", "QS", "9S", "7D", "AD"),
        *("JS", "KS", "AC", "9D", "8S", "5C", "3D", "JD"),
    ),
    moves=(
        *((1, "play 2S B1"), (2, "play 8H I4")),
        *((1, "play 3S C1"), (2, "play 2H E6")),
        *((1, "play 5C B2"), (2, "play 3H F6")),
    ),
)


def lesson(lang: Language) -> Lesson:
    steps = (
        Step(
            lang.tr(
                "You are blue ●, and you want five chips in a line. A card puts a chip on a square that shows it. "
                "Add to your line along the top: tap **D1** (4♠\ufe0e)."
            ),
            ("play 4S D1",),
            ((2, "play 7H D6"),),
        ),
        Step(
            lang.tr(
                "You drew a new card, and green ▲ played. Corners are free for everyone, "
                "so one more chip makes five with the top left corner. Tap **E1** (5♠\ufe0e)."
            ),
            ("play 5S E1",),
            ((2, "play KH G6"),),
        ),
        Step(
            lang.tr(
                "That is a **sequence**, and two of them win. But green has four in row 6! "
                "A one-eyed jack takes a chip away. Tap **J♠\ufe0e · remove a chip**, then **E6**."
            ),
            ("play JS E6",),
            ((2, "play JC D7"),),
        ),
        Step(
            lang.tr(
                "Green has now covered both 8♥\ufe0e squares, so your 8♥\ufe0e is dead. "
                "Swapping it does not use up your turn. Tap **Trade 8♥\ufe0e**."
            ),
            ("dead 8H",),
        ),
        Step(
            lang.tr(
                "It is still your turn. Diagonals count too, and your two sequences may share one square. "
                "Build from the same corner: tap **C3** (2♦\ufe0e)."
            ),
            ("play 2D C3",),
            ((2, "play QD H7"),),
        ),
        Step(
            lang.tr("The corner, B2 and C3 make three. Your 5♣\ufe0e goes next in line: tap **D4** (5♣\ufe0e)."),
            ("play 5C D4",),
            ((2, "play 10C C8"),),
        ),
        Step(
            lang.tr(
                "You need E5 and have no 5♥\ufe0e, but a two-eyed jack goes on any open square. "
                "Tap **J♦\ufe0e · place anywhere**, then column **E**, then **E5**."
            ),
            ("play JD E5",),
        ),
    )
    farewell = lang.tr(
        "Two sequences: you win! That is the whole game. Build your lines, block theirs, and save your jacks."
    )
    return Lesson(_START, steps, farewell)
