"""One true reason for a pick. It speaks of the table with that pick alone added, since the others are secret."""

from dataclasses import dataclass

from bot.engine.deck import without
from bot.games.five211.rules.cards import COLOURS, KODODOS, colour_of, is_kododo, value_of
from bot.games.five211.rules.rules import own_index, this_round
from bot.games.five211.rules.scoring import tally
from bot.games.five211.rules.state import PICKS, Pick
from bot.games.five211.rules.view import Count, Tally, View

_HIGH_CARD = 4


@dataclass(frozen=True, slots=True)
class KododosExact:
    kododos: int


@dataclass(frozen=True, slots=True)
class KododosPast:
    kododos: int


@dataclass(frozen=True, slots=True)
class Busts:
    colour: str
    points: int
    """The other seats have so many points in that colour."""


@dataclass(frozen=True, slots=True)
class Ties:
    colour: str
    points: int
    """The other seats have so many points in that colour."""


@dataclass(frozen=True, slots=True)
class Leads:
    colour: str
    points: int


@dataclass(frozen=True, slots=True)
class Backs:
    colour: str
    points: int


@dataclass(frozen=True, slots=True)
class Keeps:
    card: str


Reason = KododosExact | KododosPast | Busts | Ties | Leads | Backs | Keeps


def reason(view: View, pick: Pick) -> Reason | None:
    rows = list(this_round(view))
    before = tally(tuple(rows), view.limits)
    rows[own_index(view)] += pick.cards
    after = tally(tuple(rows), view.limits)
    return (
        _kododos(view, before, after) or _spoils(view, before, after) or _backs(view, pick, after) or _keeps(view, pick)
    )


def _kododos(view: View, before: Tally, after: Tally) -> Reason | None:
    """The Kododos are given as a reason only where that does the seat good."""
    target = view.limits.kododos
    if before.kododos < after.kododos == target and _edge(view, after.gains) > _edge(view, before.gains):
        return KododosExact(target)
    held = tuple(sum(map(is_kododo, row)) for row in before.shown)
    return KododosPast(target) if before.kododos <= target < after.kododos and _edge(view, held) < 0 else None


def _spoils(view: View, before: Tally, after: Tally) -> Reason | None:
    """Finds whether the pick knocks out a colour in which a rival holds more."""
    for was, now in zip(before.counts, after.counts, strict=True):
        stakes = _stakes(after, now.colour)
        others = sum(stakes) - stakes[own_index(view)]
        if _edge(view, stakes) >= 0 or was.verdict == now.verdict:
            continue
        if now.verdict == "bust":
            return Busts(now.colour, others)
        if was.verdict == "top" and now.verdict == "tied":
            return Ties(now.colour, others)
    return None


def _backs(view: View, pick: Pick, after: Tally) -> Reason | None:
    """Adds to a colour that can still score, and in which no rival holds more."""
    for colour in _played(pick, after):
        stakes = _stakes(after, colour.colour)
        if colour.verdict == "bust" or _edge(view, stakes) < 0:
            continue
        if colour.verdict == "top" and after.scoring != KODODOS and view.turn > 1:
            return Leads(colour.colour, stakes[own_index(view)])
        if colour.cards > 1:
            return Backs(colour.colour, stakes[own_index(view)])
    return None


def _keeps(view: View, pick: Pick) -> Reason | None:
    if (view.round, view.turn) == (view.rounds, len(PICKS)):
        return None
    best = max(without(view.hand, *pick.cards), key=value_of)
    return Keeps(best) if value_of(best) >= _HIGH_CARD > max(map(value_of, pick.cards)) else None


def _played(pick: Pick, after: Tally) -> list[Count]:
    """Returns the colours of the pick, that of its highest card first."""
    return [after.counts[COLOURS.index(colour_of(card))] for card in sorted(pick.cards, key=value_of, reverse=True)]


def _stakes(table: Tally, colour: str) -> tuple[int, ...]:
    return tuple(sum(value_of(card) for card in row if colour_of(card) == colour) for row in table.shown)


def _edge(view: View, points: tuple[int, ...]) -> int:
    """The seat's points less those of the rival that has most."""
    rivals = list(points)
    return rivals.pop(own_index(view)) - max(rivals)
