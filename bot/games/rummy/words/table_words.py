"""A table of Rummy in words: the little that its picture leaves out, and the whole of it."""

from functools import lru_cache
from itertools import groupby

from bot.engine.base import Names
from bot.engine.cards import JOKER, rank_of, suit_of
from bot.engine.common_words import of_suit, seat_name, spoken
from bot.engine.deck import Cards
from bot.engine.phrases import signed
from bot.games.rummy.rules.melds import Meld, is_set, missing_from_set
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.scoring import TURNS_EACH, Tally
from bot.games.rummy.rules.view import View
from bot.i18n import Language

_LONGEST_ALT = 1024
_LAST_TURNS = 5


def position(view: View, names: Names, lang: Language) -> str:
    if not view.over:
        return " · ".join(_terms(view, lang))
    if view.rules.deals > 1:
        return "\n".join(_scores(view, names, lang))
    locked = [name for name, tally in zip(names, view.results[-1].tallies, strict=True) if not tally.opened]
    return (
        lang.tr("🔒 Never opened: {names}.", names=lang.all_of(locked)) if locked and view.rule_set.never_opened else ""
    )


def describe(view: View, names: Names, lang: Language) -> str:
    melds = [_meld(number, meld, lang) for number, meld in enumerate(view.melds, 1)] or [lang.tr("No melds.")]
    if view.over:
        return "\n".join([*_scores(view, names, lang), *_hands_left(view, lang), *melds])
    seats = [_standing(view, seat, names, lang) for seat in range(1, len(names) + 1)]
    return "\n".join(filter(None, [" · ".join(_terms(view, lang)), *seats, *_own_cards(view, lang), *melds]))


def alt(view: View, lang: Language) -> str:
    counts = ", ".join(str(_held(view, seat)) for seat in range(1, len(view.players) + 1))
    held = lang.tr("Cards held, from seat 1: {counts}.", counts=counts)
    parts = [lang.tr("A Rummy table."), *(_hands_left(view, lang) if view.over else [*_own_cards(view, lang), held])]
    parts += [_meld(number, meld, lang) for number, meld in enumerate(view.melds, 1)] or [lang.tr("No melds.")]
    while len(" ".join(parts)) > _LONGEST_ALT:
        parts[-2:] = ["…"]
    return " ".join(parts)


def ending(view: View, names: Names, lang: Language) -> str:
    if view.rules.deals == 1:
        return _how_it_ended(view, names, lang)
    best = _number(min(view.totals))
    return lang.tr("The lowest total after {deals} deals: {points}.", deals=view.rules.deals, points=best)


def to_open(points: int, rule_set: RuleSet, lang: Language) -> str:
    if rule_set.pure_run:
        return lang.tr("{points} points and a pure run to open", points=points)
    return lang.tr("{points} points to open", points=points)


def _terms(view: View, lang: Language) -> list[str]:
    told = []
    if view.rules.deals > 1:
        told.append(lang.tr("Deal {deal} of {deals}", deal=view.deal, deals=view.rules.deals))
    if not (view.opened if view.seat else all(player.opened for player in view.players)):
        told.append(to_open(view.rules.opening, view.rule_set, lang))
    if (left := TURNS_EACH * len(view.players) - view.turns) <= _LAST_TURNS * len(view.players):
        told.append(lang.ntr("The deal ends in {n} turn.", "The deal ends in {n} turns.", left))
    return told


def _number(score: int) -> str:
    return signed(score).removeprefix("+")


def _held(view: View, seat: int) -> int:
    return len(view.hand) if view.seat == seat else view.players[seat - 1].cards


def _standing(view: View, seat: int, names: Names, lang: Language) -> str:
    facts = [seat_name(seat, names, view.seat, lang), lang.ntr("{n} card", "{n} cards", _held(view, seat))]
    facts.append(lang.tr("opened") if view.players[seat - 1].opened else lang.tr("not opened"))
    if view.results:
        facts.append(lang.tr("total {total}", total=_number(view.totals[seat - 1])))
    return " · ".join(facts)


def _own_cards(view: View, lang: Language) -> list[str]:
    told = [lang.tr("Your hand: {cards}.", cards=_by_suit(view.hand, lang))] if view.hand else []
    top = spoken(view.pile[-1:], lang) or lang.tr("none")
    return [*told, lang.tr("Top discard: {card}. Stock: {stock}.", card=top, stock=view.stock)]


def _how_it_ended(view: View, names: Names, lang: Language) -> str:
    result = view.results[-1]
    if result.out is None:
        return lang.tr("Nobody went out in {turns} turns each.", turns=TURNS_EACH)
    if result.out == view.seat:
        return (
            lang.tr("You went out in one turn: all scores are doubled.") if result.doubled else lang.tr("You went out.")
        )
    if result.doubled:
        return lang.tr("{name} went out in one turn: all scores are doubled.", name=names[result.out - 1])
    return lang.tr("{name} went out.", name=names[result.out - 1])


def _scores(view: View, names: Names, lang: Language) -> list[str]:
    """Returns a finished deal, or the whole of a finished match: the best first."""
    seats = sorted(range(1, len(names) + 1), key=lambda seat: view.totals[seat - 1])
    if view.rules.deals == len(view.results) > 1:
        title = lang.tr("**Totals** (the lowest wins)")
        return [title, *(f"{names[seat - 1]} {_sum(view, seat)}" for seat in seats)]
    lines = [lang.tr("**Scores** (the lowest wins)")]
    if view.rules.deals > 1:
        lines = [lang.tr("**How deal {deal} ended**", deal=view.deal) + f" · {_how_it_ended(view, names, lang)}"]
    for seat in sorted(seats, key=lambda seat: view.results[-1].tallies[seat - 1].score):
        tally = view.results[-1].tallies[seat - 1]
        total = f" · Σ {_number(view.totals[seat - 1])}" if len(view.results) > 1 else ""
        lines.append(f"{names[seat - 1]} **{signed(tally.score)}** · {_why(tally, view.rule_set, lang)}{total}")
    return lines


def _sum(view: View, seat: int) -> str:
    scores = "".join(signed(result.tallies[seat - 1].score) for result in view.results).removeprefix("+")
    return f"**{_number(view.totals[seat - 1])}** = {scores}"


def _why(tally: Tally, rule_set: RuleSet, lang: Language) -> str:
    if not tally.left:
        return lang.tr("went out")
    if tally.opened or rule_set.never_opened is None:
        return lang.ntr("{n} card left", "{n} cards left", len(tally.left))
    return lang.tr("never opened")


def _hands_left(view: View, lang: Language) -> list[str]:
    return [
        lang.tr(
            "Seat {seat}: {score}, total {total}. Cards left: {cards}.",
            seat=seat,
            score=signed(tally.score),
            total=_number(view.totals[seat - 1]),
            cards=_by_suit(tally.left, lang) or lang.tr("none"),
        )
        for seat, tally in enumerate(view.results[-1].tallies, 1)
    ]


def _by_suit(cards: Cards, lang: Language) -> str:
    """Returns text such as `6 7 8 of spades, 2 jokers`."""
    suits = [list(group) for _, group in groupby(cards, key=suit_of)]
    return ", ".join(
        lang.ntr("{n} joker", "{n} jokers", len(group))
        if group[0] == JOKER
        else of_suit(" ".join(lang.rank(rank_of(card)) for card in group), suit_of(group[0]), lang)
        for group in suits
    )


@lru_cache(maxsize=4096)
def _meld(number: int, meld: Meld, lang: Language) -> str:
    if is_set(meld.cards):
        parts = [spoken((card for card in meld.cards if card != JOKER), lang)]
        faces = [lang.any_of(spoken([card], lang) for card in missing_from_set(meld.cards))] * meld.cards.count(JOKER)
    else:
        (first, suit), (last, _) = meld.faces[0], meld.faces[-1]
        parts = [of_suit(lang.tr("{first} to {last}", first=lang.rank(first), last=lang.rank(last)), suit, lang)]
        faces = [lang.rank(rank) for card, (rank, _) in zip(meld.cards, meld.faces, strict=True) if card == JOKER]
    parts += [lang.tr("joker as {card}", card=face) for face in faces]
    return lang.tr("Meld {number}: {cards}.", number=number, cards=", ".join(parts))
