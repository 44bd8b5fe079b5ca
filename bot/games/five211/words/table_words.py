"""A table of 5211 in words: the little that its picture leaves out, and the whole of it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from bot.engine.base import Names
from bot.engine.common_words import seat_name
from bot.games.five211.rules.cards import KODODOS
from bot.games.five211.rules.view import Count, Limits, Tally, View
from bot.games.five211.words.card_words import SWATCHES, capital, card_names, colour_name
from bot.i18n import Language


def position(view: View, names: Names, lang: Language) -> str:
    if view.over:
        return "\n".join(_totals(view, names, lang))
    if view.table.final:
        return " ".join(_reasons(view.table, view.limits, lang))
    return lang.tr(
        "A colour busts above {most} cards. Exactly {kododos} Kododos (1s) beat every colour.",
        most=view.limits.most,
        kododos=view.limits.kododos,
    )


def describe(view: View, names: Names, lang: Language) -> str:
    seats = [seat_name(seat, names, view.seat, lang) for seat in range(1, view.players + 1)]
    return "\n".join(facts(view, seats, lang) + (_totals(view, names, lang) if view.over else []))


def facts(view: View, seats: Names, lang: Language) -> list[str]:
    """Returns all that the picture shows, in sentences."""
    table, limits = view.table, view.limits
    now = lang.tr("Round {round} of {rounds}, turn {turn}.", round=view.round, rounds=view.rounds, turn=view.turn)
    counts = "; ".join(_count(each, limits, lang) for each in table.counts)
    told = [
        lang.tr("The game is over.") if view.over else now,
        *(_seat(view, index, name, lang) for index, name in enumerate(seats)),
        lang.tr("Cards in round {round}: {counts}.", round=view.table_round, counts=counts),
        lang.tr("Kododos: {count}; exactly {target} score.", count=table.kododos, target=limits.kododos),
    ]
    if table.final:
        told.append(scored(table.scoring, table.gains, seats, lang))
    if view.hand and not view.over:
        told.append(lang.tr("Your hand: {cards}.", cards=card_names(view.hand, lang)))
    if view.pick:
        told.append(lang.tr("Your pick: {cards}.", cards=card_names(view.pick, lang)))
    return told


def scored(scoring: str | None, gains: Sequence[int], names: Names, lang: Language) -> str:
    if scoring is None:
        return lang.tr("Nothing scores.")
    listed = ", ".join(f"{name} +{gain}" for name, gain in zip(names, gains, strict=True) if gain)
    if scoring == KODODOS:
        return f"{SWATCHES[scoring]} " + lang.tr("Kododos score: {gains}.", gains=listed)
    colour = capital(colour_name(scoring, lang))
    return f"{SWATCHES[scoring]} " + lang.tr("{colour} scores: {gains}.", colour=colour, gains=listed)


def _seat(view: View, index: int, name: str, lang: Language) -> str:
    told = [lang.ntr("{name}: {n} point.", "{name}: {n} points.", view.scores[index], name=name)]
    if row := view.table.shown[index]:
        told.append(lang.tr("Shown: {cards}.", cards=card_names(row, lang)))
    if view.picked[index]:
        told.append(lang.tr("Has picked."))
    return " ".join(told)


@lru_cache(maxsize=512)
def _count(count: Count, limits: Limits, lang: Language) -> str:
    colour = colour_name(count.colour, lang)
    told = lang.tr("{colour} {count} of {most}", colour=colour, count=count.cards, most=limits.most)
    verdict = {"top": lang.tr("leads"), "bust": lang.tr("bust"), "tied": lang.tr("tied")}.get(count.verdict)
    return f"{told}, {verdict}" if verdict else told


def _totals(view: View, names: Names, lang: Language) -> list[str]:
    lines = [lang.tr("**Final scores**, round by round")]
    for index in sorted(range(view.players), key=lambda index: -view.scores[index]):
        gains = "+".join(str(each.gains[index]) for each in view.finished)
        lines.append(f"{names[index]} **{view.scores[index]}** = {gains}")
    return lines


def _reasons(table: Tally, limits: Limits, lang: Language) -> list[str]:
    """Returns why a round scored as it did: what became of each colour, from the most played down to the one that
    scores.
    """
    if table.scoring == KODODOS:
        return [lang.tr("Exactly {count} Kododos beat every colour.", count=table.kododos)]
    reasons = []
    if table.kododos > limits.kododos:
        reasons.append(lang.tr("Kododos ×{count}: not exactly {target}.", count=table.kododos, target=limits.kododos))
    played = sorted((each for each in table.counts if each.cards), key=lambda each: -each.cards)
    for cards, level in groupby(played, key=lambda each: each.cards):
        colours = list(level)
        named = capital(lang.all_of(colour_name(each.colour, lang) for each in colours))
        if colours[0].verdict == "top":
            if cards < played[0].cards:
                return [*reasons, lang.tr("{colour} ×{count}: the most cards left.", colour=named, count=cards)]
            return [*reasons, lang.tr("{colour} ×{count}: the most cards.", colour=named, count=cards)]
        if colours[0].verdict == "bust":
            reasons.append(
                lang.tr("{colour} ×{count}: bust (over {most}).", colour=named, count=cards, most=limits.most)
            )
        else:
            reasons.append(lang.tr("{colours} tie at {count}: out.", colours=named, count=cards))
    return reasons
