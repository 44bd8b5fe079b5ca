"""How a round scores."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import add

from bot.games.five211.rules.cards import COLOURS, DECK, KODODOS, colour_of, is_kododo, value_of
from bot.games.five211.rules.state import PICKS, ROUND_CARDS, Shown
from bot.games.five211.rules.view import Count, Limits, Tally, Verdict


@cache
def limits_for(players: int, bust_at_limit: bool) -> Limits:
    limit = players + 3
    return Limits(most=limit - 1 if bust_at_limit else limit, kododos=players + 2)


def top_colour(counts: Sequence[int], most: int) -> int | None:
    """Returns the index of the most numerous colour that is neither bust nor tied."""
    left = [cards for cards in counts if 0 < cards <= most and counts.count(cards) == 1]
    return counts.index(max(left)) if left else None


@cache
def _points(scoring: str | None) -> dict[str, int]:
    """Returns what each card is worth when this scores."""
    if scoring == KODODOS:
        return {card: int(is_kododo(card)) for card in DECK}
    return {card: value_of(card) if colour_of(card) == scoring else 0 for card in DECK}


@lru_cache(maxsize=4096)
def tally(shown: Shown, limits: Limits) -> Tally:
    """Score the shown cards as they lie."""
    written = "".join(map("".join, shown))
    counts = _counts(tuple(map(written.count, COLOURS)), limits.most)
    kododos = written.count("1")
    top = next((count.colour for count in counts if count.verdict == "top"), None)
    scoring = KODODOS if kododos == limits.kododos else top
    points = tuple(tuple(map(_points(scoring).__getitem__, row)) for row in shown)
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


@lru_cache(maxsize=4096)
def standings(finished: tuple[Shown, ...], players: int, limits: Limits) -> tuple[tuple[Tally, ...], tuple[int, ...]]:
    """Returns every scored round, and each seat's total."""
    if not finished:
        return (), (0,) * players
    earlier, totals = standings(finished[:-1], players, limits)
    latest = tally(finished[-1], limits)
    return (*earlier, latest), tuple(map(add, totals, latest.gains))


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
