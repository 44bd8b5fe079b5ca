"""Which melds to open with, and what they offer a rival. Also the ways out that begin with an opening or a swap."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from bot.engine.cards import JOKER
from bot.engine.deck import Cards
from bot.games.rummy.computer.prospects import PER_EXTENSION, Prices, unseen_cards
from bot.games.rummy.rules.forming import melds_in
from bot.games.rummy.rules.melds import additions, points, replacements
from bot.games.rummy.rules.moves import Lay, Laying, Move
from bot.games.rummy.rules.opening import best_opening, completes_opening
from bot.games.rummy.rules.packing import DISCARD, UNIT, Packer, code_of, fits
from bot.games.rummy.rules.plans import Table, after_swaps, way_out
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.taking import ways_to_lay_owed
from bot.games.rummy.rules.turn import after_laying, after_taking
from bot.games.rummy.rules.view import View

TURNS_A_CARD = 2.0
"""This is about how long it takes to be rid of a useless card."""
_PER_ADD, _PER_SWAP = 0.125, 0.44
"""A rival gains these turns for each unseen card that fits a meld, and for each that would win its joker."""
_PER_POINT = 0.025
"""This is about what a point of an opening offers, by which openings that are still short are compared."""
_WIDTH, _TRIED = 8, 2


def offered(meld: Cards, unseen: Counter[str], rule_set: RuleSet) -> float:
    """Returns how many turns this meld is expected to save a rival."""
    return _PER_ADD * _live_ends(meld, unseen) + _PER_SWAP * sum(unseen[card] for card in replacements(meld, rule_set))


def _live_ends(meld: Cards, unseen: Counter[str]) -> int:
    return sum(unseen[card] for card, _ in additions(meld) if card != JOKER)


@dataclass(frozen=True, slots=True)
class _Start:
    lays: tuple[Lay, ...]
    rest: int
    points: int
    price: float
    """The price is counted in turns."""


@lru_cache(maxsize=8)
def openings(view: View) -> tuple[tuple[Laying, ...], ...]:
    """Returns the few openings that harm the hand least and help rivals least, for a seat that has yet to finish
    opening.
    """
    if view.too_early_to_lay or (dearest := best_opening(view)) is None:
        return ()
    unseen, table = unseen_cards(view), Table(view)
    packer = Packer(Prices(unseen, view.rule_set).of, table.adds)
    wild = [UNIT[card] for meld in view.melds for card in replacements(meld.cards, view.rule_set)]

    def cost(start: _Start) -> float:
        rest = start.rest + sum(UNIT[JOKER] - card for card in set(wild) if fits(card, start.rest))
        left = packer.cost(rest + table.places + DISCARD)
        return start.price + TURNS_A_CARD * left if left > 0 else -100

    melds = {
        lay: (
            code_of(lay.cards),
            offered(lay.cards, unseen, view.rule_set) - TURNS_A_CARD * PER_EXTENSION * _live_ends(lay.cards, unseen),
        )
        for lay in melds_in(view.hand, view.rule_set, opening=True)
    }
    short, enough = [_Start((), code_of(view.hand), 0, 0)], list[_Start]()
    while short:
        longer = {
            frozenset(Counter((*start.lays, lay)).items()): _Start(
                (*start.lays, lay),
                start.rest - code,
                start.points + points(lay.cards, view.rule_set),
                start.price + price,
            )
            for start in short
            for lay, (code, price) in melds.items()
            if code != start.rest and fits(code, start.rest)
        }.values()
        enough += [start for start in longer if _opens(view, start)]
        short = [start for start in longer if not _opens(view, start)]
        short = sorted(short, key=lambda start: cost(start) - _PER_POINT * start.points)[:_WIDTH]
    return tuple(start.lays for start in sorted(enough, key=cost)[:_TRIED]) or (dearest.moves,)


def _opens(view: View, start: _Start) -> bool:
    return completes_opening(view, [lay.cards for lay in start.lays])


def any_way_out(view: View) -> list[Move] | None:
    """Returns moves that end the deal, as `way_out` does, but may first win jokers from the table."""
    if moves := way_out(view):
        return moves
    if not any(card in view.hand for meld in view.melds for card in replacements(meld.cards, view.rule_set)):
        return None
    for opening in openings(view) if view.must_still_open else ways_to_lay_owed(view) if view.owed else [()]:
        swaps, after = after_swaps(after_laying(view, opening))
        if moves := way_out(after):
            return [*opening, *swaps, *moves]
    return None


def out_by_taking(view: View) -> bool:
    return not view.too_early_to_take and bool(any_way_out(after_taking(view)))
