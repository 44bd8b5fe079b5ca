"""How a round scores."""

from collections.abc import Sequence
from functools import cache, lru_cache

from bot.games.five211.cards import COLOURS, KODODOS, colour_of, is_kododo, value_of
from bot.games.five211.state import PICKS, ROUND_CARDS, Shown
from bot.games.five211.view import Count, Limits, Tally, Verdict


@cache
def limits_for(players: int, bust_at_limit: bool) -> Limits:
    limit = players + 3
    return Limits(most=limit - 1 if bust_at_limit else limit, kododos=players + 2)


def top_colour(counts: Sequence[int], most: int) -> int | None:
    """The index of the most numerous colour that is neither bust nor tied."""
    left = [cards for cards in counts if 0 < cards <= most and counts.count(cards) == 1]
    return counts.index(max(left)) if left else None


def scores(card: str, scoring: str | None) -> bool:
    return is_kododo(card) if scoring == KODODOS else colour_of(card) == scoring


@lru_cache(maxsize=4096)
def tally(shown: Shown, limits: Limits) -> Tally:
    """Score the shown cards as they lie."""
    cards = [card for row in shown for card in row]
    counts = _counts(tuple(map([*map(colour_of, cards)].count, COLOURS)), limits.most)
    kododos = sum(map(is_kododo, cards))
    top = next((count.colour for count in counts if count.verdict == "top"), None)
    scoring = KODODOS if kododos == limits.kododos else top
    points = tuple(tuple(value_of(card) if scores(card, scoring) else 0 for card in row) for row in shown)
    each = len(shown[0])
    return Tally(
        shown=shown,
        newest=each if each <= PICKS[0] else 1,
        final=each == ROUND_CARDS,
        counts=counts,
        kododos=kododos,
        scoring=scoring,
        points=points,
        gains=tuple(map(sum, points)),
    )


@lru_cache(maxsize=512)
def standings(finished: tuple[Shown, ...], players: int, limits: Limits) -> tuple[tuple[Tally, ...], tuple[int, ...]]:
    """Every scored round, and each seat's total."""
    tallies = tuple(tally(shown, limits) for shown in finished)
    return tallies, tuple(sum(each.gains[seat] for each in tallies) for seat in range(players))


@lru_cache(maxsize=4096)
def _counts(counts: tuple[int, ...], most: int) -> tuple[Count, ...]:
    return tuple(Count(colour, counts[index], _verdict(index, counts, most)) for index, colour in enumerate(COLOURS))


def _verdict(index: int, counts: Sequence[int], most: int) -> Verdict:
    cards = counts[index]
    if cards == 0:
        return "absent"
    if cards > most:
        return "bust"
    if counts.count(cards) > 1:
        return "tied"
    return "top" if index == top_colour(counts, most) else "behind"
