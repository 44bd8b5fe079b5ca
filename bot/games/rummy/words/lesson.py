"""Rummy's lesson, told over one stacked deal that is legal under every rule set."""

from bot.engine.common_words import pretty, pretty_all
from bot.engine.guide import Example, Lesson, Script, Step
from bot.engine.options import RULE_SET
from bot.engine.phrases import signed
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.view import Rules
from bot.i18n import Language

A_SET, A_RUN = ("KH", "KD", "KC"), ("6S", "7S", "8S")
_LARGEST_HAND = 14
_LEARNER = "5S 2S 3S 4S KH KD 9C 10C JK 3H 4H JD 2D 5C QS"
_RIVAL = "JS 8D 9D 10D AS AH AC 5H 6D 2C 4C 7C 8H 3S"
"""A smaller hand does without the first of these cards, and of the learner's."""
_DRAWS = ("QH", "KC", "4D")


def _plays(rule_set: RuleSet) -> tuple[tuple[tuple[str, ...], Script], ...]:
    """Returns each step's moves, and the rival's replies."""
    spades = "2S 3S 4S 5S" if rule_set.hand == _LARGEST_HAND else "2S 3S 4S"
    return (
        (("discard QS",), ((2, "draw"), (2, "discard 6D"))),
        (("draw",), ()),
        (("meld KH KD KC", "meld 9C 10C JK", f"meld {spades}"), ()),
        (("discard 5C",), ((2, "draw"), (2, "meld 8D 9D 10D"), (2, "meld AS AH AC"), (2, "discard 5H"))),
        (("take",), ()),
        (("meld 3H 4H 5H",), ()),
        (("add 4 JD",), ()),
        (("discard 2D",), ()),
    )


def example(rules: Rules, steps: int | None = None) -> Example:
    """Returns the lesson's deal after this many of its steps, or at its end."""
    fewer, plays = _LARGEST_HAND - rules.rule_set.hand, _plays(rules.rule_set)[:steps]
    moves = (move for own, replies in plays for move in (*((1, text) for text in own), *replies))
    return Example(
        2, (*_LEARNER.split()[fewer:], *_RIVAL.split()[fewer:], *_DRAWS), tuple(moves), {RULE_SET: rules.name}
    )


def card_values(rule_set: RuleSet, lang: Language) -> str:
    courts = {"jack": lang.rank("J"), "queen": lang.rank("Q"), "king": lang.rank("K")}
    if rule_set.ace == rule_set.low_ace:
        return lang.tr("Cards count their number; {jack}, {queen}, {king} and A count 10.", **courts)
    return lang.tr(
        "Cards count their number, and {jack}, {queen} and {king} count 10. An ace counts {ace}, or {low} before a 2.",
        ace=rule_set.ace,
        low=rule_set.low_ace,
        **courts,
    )


def lesson(rules: Rules, lang: Language) -> Lesson:
    rule_set = rules.rule_set
    texts = (
        lang.tr(
            "Be first to get rid of your cards, by laying **melds**: sets like {set}, and runs like {run}.\n"
            "You start with an extra card, so you only discard: {card} goes with nothing. "
            "Tap the green button; in a game, you choose from the list.",
            set=pretty_all(A_SET, lang),
            run=pretty_all(A_RUN, lang),
            card=pretty("QS", lang),
        ),
        lang.tr(
            "From now on, a turn starts with one card: an unseen one, or the last discard.\n"
            "That {card} is no use to you, so tap **Draw**.",
            card=pretty("6D", lang),
        ),
        _opening(rule_set, lang),
        lang.tr("You have opened. Every turn ends with a discard. Throw the {card}.", card=pretty("5C", lang)),
        _taking(rule_set, lang),
        lang.tr(
            "After your opening, a meld may be worth any number of points. Lay {meld}.",
            meld=pretty_all(("3H", "4H", "5H"), lang),
        ),
        lang.tr(
            "You can also add to anyone's meld. Your rival's meld 4 ends at the {end}, so add your {card}.",
            end=pretty("10D", lang),
            card=pretty("JD", lang),
        ),
        lang.tr("One card left, and the last card is always discarded.\nTap **Go out**."),
    )
    farewell = lang.tr(
        "You win! Going out scores {score}, and the lowest score is best: "
        "your rival pays for every card still in hand. "
        "**Rules** has the finer points, such as swapping a card for a joker on the table.",
        score=going_out(rule_set),
    )
    steps = tuple(Step(text, *play) for text, play in zip(texts, _plays(rule_set), strict=True))
    return Lesson(example(rules, 0), steps, farewell)


def going_out(rule_set: RuleSet) -> str:
    return signed(rule_set.going_out).removeprefix("+")


def pure_run(rule_set: RuleSet, lang: Language) -> list[str]:
    return [lang.tr("One of them must be a **pure run**: three real cards in a row.")] if rule_set.pure_run else []


def _opening(rule_set: RuleSet, lang: Language) -> str:
    told = (
        lang.tr(
            "A third king! To **open**, your first melds must make {points} points together.", points=rule_set.opening
        ),
        *pure_run(rule_set, lang),
        card_values(rule_set, lang),
        lang.tr("A joker stands for any card.\nThe panel finds your best opening: tap **Open**."),
    )
    return " ".join(told)


def _taking(rule_set: RuleSet, lang: Language) -> str:
    rival = lang.tr(
        "Your rival opened too, and threw the {card}, which goes with your {pair}.",
        card=pretty("5H", lang),
        pair=pretty_all(("3H", "4H"), lang),
    )
    rule = {
        "to open": lang.tr("Once you have opened, the discard is free to take."),
        "bound": lang.tr("You may take a discard only if you lay it in the same turn."),
        "free": lang.tr("The discard is always free to take."),
    }[rule_set.take]
    return f"{rival} {rule}\n{lang.tr('Tap **Take**.')}"
