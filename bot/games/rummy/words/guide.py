"""Rummy's illustrated rules. Every sentence follows from the rule set."""

from dataclasses import replace

from bot.engine.common_words import pretty_all
from bot.engine.guide import Page
from bot.engine.options import PER_PLAYER, RULE_SET
from bot.games.rummy.rules.rule_sets import RULE_SETS, USUAL, RuleSet
from bot.games.rummy.rules.scoring import TURNS_EACH
from bot.games.rummy.rules.view import Rules
from bot.games.rummy.words.lesson import A_RUN, A_SET, card_values, example, going_out, pure_run
from bot.games.rummy.words.table_words import to_open
from bot.i18n import Language


def in_a_line(rule_set: RuleSet, lang: Language) -> str:
    """Returns what sets a rule set apart."""
    told = [
        lang.locale.territories[rule_set.country],
        lang.ntr("{n} card", "{n} cards", rule_set.hand),
        to_open(rule_set.opening, rule_set, lang),
    ]
    if rule_set.jokers != RULE_SETS[USUAL].jokers:
        told.append(lang.ntr("{n} joker", "{n} jokers", rule_set.jokers))
    elif rule_set.meld_jokers == "one":
        told.append(lang.tr("one joker a meld"))
    else:
        told.append(lang.tr("{score} for going out", score=going_out(rule_set)))
    return " · ".join(told)


def pages(rules: Rules, lang: Language) -> tuple[Page, ...]:
    first = replace(example(rules, 2), options={RULE_SET: rules.name, "opening": rules.opening})
    return (
        Page(lang.tr("A turn"), _turn(rules.rule_set, lang), first, seat=1),
        Page(lang.tr("Melds"), _melds(rules.rule_set, lang), example(rules, 3), seat=1),
        Page(lang.tr("Opening"), _opening(rules, lang), example(rules, 4)),
        Page(lang.tr("Once you have opened"), _opened(rules.rule_set, lang), example(rules, 7), seat=1),
        Page(lang.tr("Scoring"), _scoring(rules, lang), example(rules)),
    )


def _turn(rule_set: RuleSet, lang: Language) -> str:
    told = lang.tr(
        "Be first to get rid of your cards. In a turn:\n"
        "1. **Draw** a card, or **take** the last discard.\n"
        "2. Lay cards on the table, if you can and want to.\n"
        "3. **Discard** one card.\n\n"
        "Everyone is dealt {cards} cards, but the first player gets {more} and skips the draw.",
        cards=rule_set.hand,
        more=rule_set.hand + 1,
    )
    return told if rule_set.lays_in_first_round else f"{told} {lang.tr('Nobody lays cards in the first round.')}"


def _melds(rule_set: RuleSet, lang: Language) -> str:
    kinds = lang.tr(
        "A meld has three cards or more.\n"
        "- A **set** is one rank in different suits: {set}.\n"
        "- A **run** is cards in a row in one suit: {run}. An ace goes before the 2 or after the king, "
        "never between them.\n"
        "- A **joker** stands for any card. There are {jokers}.",
        set=pretty_all(A_SET, lang),
        run=pretty_all(A_RUN, lang),
        jokers=rule_set.jokers,
    )
    limit = {
        "one while opening": lang.tr("A set needs two real cards, and a run one."),
        "one": lang.tr("A meld can hold only one joker."),
        "minority": lang.tr("A meld must hold more real cards than jokers."),
    }[rule_set.meld_jokers]
    return f"{kinds} {limit}\n{card_values(rule_set, lang)}"


def _opening(rules: Rules, lang: Language) -> str:
    rule_set = rules.rule_set
    needs = [lang.tr("Your first melds must make **{points} points** in one turn.", points=rules.opening)]
    if rule_set.meld_jokers == "one while opening":
        needs.append(lang.tr("Each may hold one joker at most."))
    taking = {
        "to open": lang.tr(
            "Until you have opened, you may take the discard only in the first round, or to open in that same turn."
        ),
        "bound": lang.tr(
            "You may take a discard only after the first round, and must lay it in the same turn. "
            "If you have yet to open, you must open with it."
        ),
        "free": lang.tr("The discard is always free to take."),
    }[rule_set.take]
    undoing = lang.tr(
        "Unlike the printed rules, you can **undo** anything but a draw until you discard. "
        "Nobody sees what you laid before then."
    )
    return "\n".join([" ".join([*needs, *pure_run(rule_set, lang)]), taking, undoing])


def _opened(rule_set: RuleSet, lang: Language) -> str:
    told = lang.tr(
        "- Lay new melds of any value.\n"
        "- **Add** cards to anyone's melds. A set holds four at most, and a joker can be added only to a run.\n"
        "- **Swap** a joker on the table for the card that it stands for, and keep the joker."
    )
    if rule_set.real_cards_to_swap > 2:
        told += " " + lang.tr("A set's joker can be swapped only once the set has three real cards.")
    jokers = (
        lang.tr(
            "At any time, a joker is discarded only **covered** by another card, unless jokers are all that you hold."
        )
        if rule_set.covering
        else lang.tr("A joker can be discarded like any card, and the next player may take it.")
    )
    return "\n".join([told, lang.tr("Always keep a card to discard."), jokers])


def _scoring(rules: Rules, lang: Language) -> str:
    rule_set = rules.rule_set
    scores = [
        lang.tr(
            "Discard your last card to go out, for **{score}**. "
            "The others score the cards in their hands (a joker is {joker}).",
            score=going_out(rule_set),
            joker=rule_set.joker_in_hand,
        )
    ]
    if rule_set.never_opened:
        scores.append(lang.tr("Whoever never opened scores **{score}** instead.", score=rule_set.never_opened))
    scores.append(
        lang.tr("After {turns} turns each, a deal ends anyway.\n**The lowest total wins.**", turns=TURNS_EACH)
    )
    lines = [" ".join(scores), f"**{lang.tr('House rules')}**", f"- {_length(rules, lang)}"]
    if rules.use_taken and rule_set.take == "to open":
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
