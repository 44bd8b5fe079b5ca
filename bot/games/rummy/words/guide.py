"""Rummy's illustrated rules and its lesson, both told over one stacked deal."""

from bot.engine.cards import pretty, pretty_all
from bot.engine.guide import Example, Lesson, Page, Script, Step
from bot.engine.options import PER_PLAYER
from bot.games.rummy.rules.scoring import TURNS_EACH
from bot.games.rummy.rules.view import Rules
from bot.i18n import Language

_LEARNER = "2S 3S 4S 5S KH KD 9C 10C JK 3H 4H JD 2D 5C QS"
_RIVAL = "8D 9D 10D AS AH AC 5H 6D 2C 4C 7C 8H 3S JS"
_DRAWS = "QH KC 4D"
_STACK = tuple(f"{_LEARNER} {_RIVAL} {_DRAWS}".split())

_A_SET = pretty_all(("KH", "KD", "KC"))
_A_RUN = pretty_all(("6S", "7S", "8S"))

_PLAYS: tuple[tuple[tuple[str, ...], Script], ...] = (
    (("discard QS",), ((2, "draw"), (2, "discard 6D"))),
    (("draw",), ()),
    (("meld KH KD KC", "meld 9C 10C JK", "meld 2S 3S 4S 5S"), ()),
    (("discard 5C",), ((2, "draw"), (2, "meld 8D 9D 10D"), (2, "meld AS AH AC"), (2, "discard 5H"))),
    (("take",), ()),
    (("meld 3H 4H 5H",), ()),
    (("add 4 JD",), ()),
    (("discard 2D",), ()),
)
"""This has each step's moves, and the rival's replies."""


def lesson(lang: Language) -> Lesson:
    texts = (
        lang.tr(
            "Be first to get rid of your cards, by laying **melds**: sets like {set}, and runs like {run}.\n"
            "You start with an extra card, so you only discard: {card} goes with nothing. "
            "Tap the green button; in a game, you choose from the list.",
            set=_A_SET,
            run=_A_RUN,
            card=pretty("QS"),
        ),
        lang.tr(
            "From now on, a turn starts with one card: an unseen one, or the last discard.\n"
            "That {card} is no use to you, so tap **Draw**.",
            card=pretty("6D"),
        ),
        lang.tr(
            "A third king! To **open**, your first melds must make 51 points together. Cards count their number, "
            "and J, Q, K and A count 10. A joker stands for any card.\nThe panel finds your best opening: tap **Open**."
        ),
        lang.tr("You have opened. Every turn ends with a discard. Throw the {card}.", card=pretty("5C")),
        lang.tr(
            "Your rival opened too, and threw the {card}, which goes with your {pair}. "
            "Once you have opened, the discard is free to take.\nTap **Take**.",
            card=pretty("5H"),
            pair=pretty_all(("3H", "4H")),
        ),
        lang.tr(
            "After your opening, a meld may be worth any number of points. Lay {meld}.",
            meld=pretty_all(("3H", "4H", "5H")),
        ),
        lang.tr(
            "You can also add to anyone's meld. Your rival's meld 4 ends at the {end}, so add your {card}.",
            end=pretty("10D"),
            card=pretty("JD"),
        ),
        lang.tr("One card left, and the last card is always discarded.\nTap **Go out**."),
    )
    farewell = lang.tr(
        "You win! Going out scores −40, and the lowest score is best: your rival pays for every card still in hand. "
        "**Rules** has the finer points, such as swapping a card for a joker on the table."
    )
    steps = tuple(Step(text, *play) for text, play in zip(texts, _PLAYS, strict=True))
    return Lesson(Example(2, _STACK), steps, farewell)


def _after(steps: int) -> Example:
    """Returns the lesson's deal after this many of its steps."""
    moves = (move for own, replies in _PLAYS[:steps] for move in (*((1, text) for text in own), *replies))
    return Example(2, _STACK, tuple(moves))


def pages(rules: Rules, lang: Language) -> tuple[Page, ...]:
    turn = lang.tr(
        "Be first to get rid of your cards. In a turn:\n"
        "1. **Draw** a card, or **take** the last discard.\n"
        "2. Lay cards on the table, if you can and want to.\n"
        "3. **Discard** one card.\n\n"
        "Everyone is dealt 14 cards, but the first player gets 15 and skips the draw. "
        "Nobody lays cards in the first round."
    )
    melds = lang.tr(
        "A meld has three cards or more.\n"
        "- A **set** is one rank in different suits: {set}.\n"
        "- A **run** is cards in a row in one suit: {run}. An ace goes before the 2 or after the king, "
        "never between them.\n"
        "- A **joker** stands for any card. A set needs two real cards, and a run one.\n"
        "Cards count their number; J, Q, K and A count 10.",
        set=_A_SET,
        run=_A_RUN,
    )
    opening = lang.tr(
        "Your first melds must make **{points} points** in one turn, with one joker in each at most.\n"
        "Until you have opened, you may take the discard only in the first round, or to open in that same turn.\n"
        "Unlike the printed rules, you can **undo** anything but a draw until you discard. "
        "Nobody sees what you laid before then.",
        points=rules.opening,
    )
    opened = lang.tr(
        "- Lay new melds of any value.\n"
        "- **Add** cards to anyone's melds. A set holds four at most, and a joker can be added only to a run.\n"
        "- **Swap** a joker on the table for the card that it stands for, and keep the joker.\n"
        "Always keep a card to discard.\n"
        "At any time, a joker is discarded only **covered** by another card, unless jokers are all that you hold."
    )
    return (
        Page(lang.tr("A turn"), turn, Example(2, _STACK, _after(2).moves, {"opening": rules.opening}), seat=1),
        Page(lang.tr("Melds"), melds, _after(3), seat=1),
        Page(lang.tr("Opening"), opening, _after(4)),
        Page(lang.tr("Once you have opened"), opened, _after(7), seat=1),
        Page(lang.tr("Scoring"), _scoring(rules, lang), _after(len(_PLAYS))),
    )


def _scoring(rules: Rules, lang: Language) -> str:
    scores = lang.tr(
        "Discard your last card to go out, for **−40**. The others score the cards in their hands (a joker is 20), "
        "or **100** if they never opened. After {turns} turns each, a deal ends anyway.\n"
        "**The lowest total wins.**",
        turns=TURNS_EACH,
    )
    lines = [scores, f"**{lang.tr('House rules')}**", f"- {_length(rules, lang)}"]
    if rules.use_taken:
        lines.append("- " + lang.tr("A discard taken in order to open must go in a new meld."))
    if rules.double_hand:
        lines.append("- " + lang.tr("Going out in the turn in which you open doubles that deal's scores."))
    return "\n".join(lines)


def _length(rules: Rules, lang: Language) -> str:
    if rules.deals == PER_PLAYER:
        return lang.tr("A deal for each player, opening with {points}.", points=rules.opening)
    return lang.ntr(
        "{n} deal, opening with {points}.", "{n} deals, opening with {points}.", rules.deals, points=rules.opening
    )
