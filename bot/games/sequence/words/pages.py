"""The illustrated rules."""

from dataclasses import replace

from bot.engine.guide import Example, Page
from bot.engine.options import Options
from bot.i18n import Language

_GAME = Example(
    players=2,
    stack=(
        *("6H", "5H", "4H", "JD", "7C", "AH", "JS"),
        *("3C", "5D", "2H", "3H", "KH", "10D", "9H"),
        *("5H", "8S", "KD", "4S", "QC", "6D"),
    ),
    moves=(
        *((1, "play 6H D5"), (2, "play 2H E6")),
        *((1, "play 5H E5"), (2, "play 3H F6")),
        *((1, "play 4H F5"), (2, "play KH G6")),
        *((1, "play 7C C5"), (2, "play 10D H6")),
        *((1, "play AH G5"), (2, "play 3C F4")),
        (1, "play JS G6"),
    ),
)


def _after(moves: int) -> Example:
    return replace(_GAME, moves=_GAME.moves[:moves])


def rules_pages(options: Options, lang: Language) -> list[Page]:
    return [
        Page(
            lang.tr("Five in a row"),
            lang.tr(
                "A **sequence** is five of your team's chips in a line: across, down or diagonal. "
                "Here blue has one, lit in gold.\n"
                "With two teams, the first to make **two** sequences wins. With three teams, **one** is enough.\n"
                "The four corners count for everyone, so a line into a corner needs only four chips."
            ),
            _after(9),
        ),
        Page(
            lang.tr("Your turn"),
            lang.tr(
                "Play a card, put a chip on an open square that shows it, and draw a new card. "
                "Every card but the jacks is on the board twice; your picture marks the squares that you can play.\n"
                "A card with both squares covered is **dead**. Once a turn, before you play, you may trade one.\n"
                "If you can neither play nor trade, you pass."
            ),
            _after(4),
            seat=1,
        ),
        Page(
            lang.tr("Jacks"),
            lang.tr(
                "A **two-eyed jack** (J♦\ufe0e, J♣\ufe0e) puts your chip on any open square.\n"
                "A **one-eyed jack** (J♠\ufe0e, J♥\ufe0e) removes another team's chip. "
                "Here blue has broken green's four by clearing G6.\n"
                "Chips in a finished sequence can never be removed."
            ),
            _after(11),
            seat=1,
        ),
        Page(
            lang.tr("Teams and long lines"),
            lang.tr(
                "Teammates sit alternately and share their chips, but may not show or tell their cards.\n"
                "A team's two sequences may share **one** square at most: six, seven or eight in a line are "
                "one sequence, "
                "and nine made at once are two.\n"
                "When more than one five could be your first sequence, you choose which."
            ),
            _after(10),
        ),
        Page(lang.tr("House rules"), _house_rules(options, lang), _after(11)),
    ]


def _teams_rule(options: Options, lang: Language) -> str:
    if options.get("one_sequence"):
        return lang.tr("**One sequence is on.** The first team to make one sequence wins.")
    return {
        2: lang.tr("**Two teams**: two sequences win."),
        3: lang.tr("**Three teams**: one sequence wins."),
    }.get(options.get("teams", 0), lang.tr("**Teams**: two if the players are even, otherwise three."))


def _house_rules(options: Options, lang: Language) -> str:
    strict = (
        lang.tr(
            "**Strict is on.** Tap Draw after you play, before the next player has played and drawn, "
            "or lose the card. "
            "Opponents may vote that a team talked; each of its players then gives up a card."
        )
        if options.get("strict")
        else lang.tr("**Strict is off.** Cards are drawn for you, and table talk has no penalty.")
    )
    rulings = lang.tr(
        "Unlike the printed rules: the penalties apply only with Strict, chips never run out, "
        "and three rounds of nothing but passes end the game in a draw."
    )
    return f"{_teams_rule(options, lang)}\n{strict}\n{rulings}"
