"""Rummy's illustrated rules and its lesson, both told over one stacked deal."""

from bot.games.cards import pretty, pretty_all
from bot.games.guide import Example, Lesson, Page, Step
from bot.games.options import PER_PLAYER
from bot.games.phrases import count
from bot.games.rummy.scoring import TURNS_EACH
from bot.games.rummy.view import Rules

_LEARNER = "6S 7S 8S 9S KH KD 9C 10C JK 3H 4H JD 2D 5C QS"
_RIVAL = "8D 9D 10D AS AH AC 5H 6D 2C 4C 7C 8H 3S JS"
_DRAWS = "QH KC 4D"
_STACK = tuple(f"{_LEARNER} {_RIVAL} {_DRAWS}".split())

_A_SET = pretty_all(("KH", "KD", "KC"))
_A_RUN = pretty_all(("6S", "7S", "8S"))

_STEPS = (
    Step(
        f"Be first to get rid of your cards, by laying **melds**: sets like {_A_SET}, and runs like {_A_RUN}.\n"
        f"You start with an extra card, so you only discard. In `Discard`, choose **{pretty('QS')}**: "
        "it goes with nothing.",
        ("discard QS",),
        ((2, "draw"), (2, "discard 6D")),
    ),
    Step(
        "From now on, a turn starts with one card: an unseen one, or the last discard.\n"
        f"That {pretty('6D')} is no use to you, so tap `Draw`.",
        ("draw",),
    ),
    Step(
        "A third king! To **open**, your first melds must make 51 points together. Cards count their number, "
        "and J, Q, K and A count 10. A joker stands for any card.\nThe panel finds your best opening: tap `Open`.",
        ("meld 6S 7S 8S 9S", "meld KH KD KC", "meld 9C 10C JK"),
    ),
    Step(
        f"You have opened. Every turn ends with a discard.\nIn `Discard`, choose **{pretty('5C')}**.",
        ("discard 5C",),
        ((2, "draw"), (2, "meld 8D 9D 10D"), (2, "meld AS AH AC"), (2, "discard 5H")),
    ),
    Step(
        f"Your rival opened too, and threw the {pretty('5H')}, which goes with your {pretty_all(('3H', '4H'))}. "
        "Once you have opened, the discard is free to take.\nTap `Take`.",
        ("take",),
    ),
    Step(
        "After your opening, a meld may be worth any number of points.\n"
        f"In `Lay a meld`, choose **{pretty_all(('3H', '4H', '5H'))}**.",
        ("meld 3H 4H 5H",),
    ),
    Step(
        f"You can also add to anyone's meld. Your rival's meld 4 ends at the {pretty('10D')}.\n"
        f"In `Add to a meld`, choose **{pretty('JD')}**.",
        ("add 4 JD",),
    ),
    Step("One card left, and the last card is always discarded.\nTap `Go out`.", ("discard 2D",)),
)

LESSON = Lesson(
    Example(2, _STACK),
    _STEPS,
    "You win! Going out scores −40, and the lowest score is best: your rival pays for every card still in hand. "
    "`Rules` has the finer points, such as swapping a card for a joker on the table.",
)


def _after(steps: int) -> Example:
    """The lesson's deal after this many of its steps."""
    moves = (move for step in _STEPS[:steps] for move in (*((1, text) for text in step.moves), *step.replies))
    return Example(2, _STACK, tuple(moves))


def pages(rules: Rules) -> tuple[Page, ...]:
    return (
        Page(
            "A turn",
            "Be first to get rid of your cards. In a turn:\n"
            "1. **Draw** a card, or **take** the last discard.\n"
            "2. Lay cards on the table, if you can and want to.\n"
            "3. **Discard** one card.\n\n"
            "Everyone is dealt 14 cards, but the first player gets 15 and skips the draw. "
            "Nobody lays cards in the first round.",
            Example(2, _STACK, _after(2).moves, {"opening": rules.opening}),
            seat=1,
        ),
        Page(
            "Melds",
            "A meld has three cards or more.\n"
            f"- A **set** is one rank in different suits: {_A_SET}.\n"
            f"- A **run** is cards in a row in one suit: {_A_RUN}. An ace goes before the 2 or after the king, "
            "never between them.\n"
            "- A **joker** stands for any card. A set needs two real cards, and a run one.\n"
            "Cards count their number; J, Q, K and A count 10.",
            _after(3),
            seat=1,
        ),
        Page(
            "Opening",
            f"Your first melds must make **{rules.opening} points** in one turn, with one joker in each at most. "
            "The panel finds your best opening for you.\n"
            "Until you have opened, you may take the discard only in the first round, or to open in that same turn.\n"
            "Unlike the printed rules, you can **undo** anything but a draw until you discard. "
            "Nobody sees what you laid before then.",
            _after(4),
        ),
        Page(
            "Once you have opened",
            "- Lay new melds of any value.\n"
            "- **Add** cards to anyone's melds. A set holds four at most, and a joker can be added only to a run.\n"
            "- **Swap** a joker on the table for the card that it stands for, and keep the joker.\n"
            "Always keep a card to discard.\n"
            "At any time, a joker is discarded only **covered** by another card, unless jokers are all that you hold.",
            _after(7),
            seat=1,
        ),
        Page("Scoring", _scoring(rules), _after(len(_STEPS))),
    )


def _scoring(rules: Rules) -> str:
    lines = [
        "Discard your last card to go out, for **−40**. The others score the cards in their hands (a joker is 20), "
        f"or **100** if they never opened. After {TURNS_EACH} turns each, a deal ends anyway.",
        "**The lowest total wins.**",
        "**House rules**",
        f"- {_length(rules.deals)}, opening with {rules.opening}.",
    ]
    if rules.use_taken:
        lines.append("- A discard taken in order to open must go in a new meld.")
    if rules.double_hand:
        lines.append("- Going out in the turn in which you open doubles that deal's scores.")
    return "\n".join(lines)


def _length(deals: int) -> str:
    return "A deal for each player" if deals == PER_PLAYER else count(deals, "deal")
