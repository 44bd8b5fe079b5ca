"""Which melds some cards can form."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from bot.engine.cards import JOKER, SUITS, label, labels, rank_of, suit_of
from bot.engine.deck import Cards, without
from bot.engine.errors import Ambiguous, Illegal
from bot.games.rummy.rules.melds import HIGH_ACE, LOW_ACE, SMALLEST_MELD, card_at, set_of
from bot.games.rummy.rules.moves import Lay
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.message import AnyOf, msg


def melds_in(hand: Cards, rule_set: RuleSet, *, opening: bool) -> list[Lay]:
    """Every different meld that can be made from a sorted hand, in the turn in which its holder opens or later."""
    jokers = hand.count(JOKER)
    suits: defaultdict[str, Cards] = defaultdict(tuple)
    ranks: defaultdict[str, Cards] = defaultdict(tuple)
    for card in hand:
        if card != JOKER:
            suits[suit_of(card)] += (card,)
            ranks[rank_of(card)] += (card,)

    def usable(cards: Cards) -> int:
        """Returns how many of the jokers could go with all of these cards."""
        return next(n for n in range(jokers, -1, -1) if rule_set.allows_jokers(cards + (JOKER,) * n, opening=opening))

    melds = [run for cards in suits.values() for run in _runs(cards, usable(cards))]
    melds += [group for cards in ranks.values() if len(cards) > 1 for group in _sets(cards, usable(cards))]
    return [lay for lay in melds if rule_set.allows_jokers(lay.cards, opening=opening)] if jokers > 1 else melds


@lru_cache(maxsize=1024)
def _runs(cards: Cards, jokers: int) -> tuple[Lay, ...]:
    suit = suit_of(cards[0])
    ladder = [card_at(height, suit) for height in range(LOW_ACE, HIGH_ACE + 1)]
    runs: list[Cards] = []
    growing: list[Cards] = []
    for card in ladder:
        growing.append(())
        longer = [(*run, card) for run in growing if run.count(card) < cards.count(card)] if card in cards else []
        growing = longer + [(*run, JOKER) for run in growing if run.count(JOKER) < jokers]
        runs += growing
    return tuple(Lay(run) for run in runs if len(run) >= SMALLEST_MELD and run.count(JOKER) < len(run))


@lru_cache(maxsize=1024)
def _sets(cards: Cards, jokers: int) -> tuple[Lay, ...]:
    different = tuple(dict.fromkeys(cards))
    return tuple(
        Lay(chosen + (JOKER,) * (size - len(chosen)))
        for size in range(SMALLEST_MELD, len(SUITS) + 1)
        for naturals in range(max(2, size - jokers), size + 1)
        for chosen in combinations(different, naturals)
    )


def readings(cards: Cards) -> list[Cards]:
    """Returns each meld that uses all these cards, whatever their order. Raises `Illegal` if there is none."""
    naturals = tuple(card for card in cards if card != JOKER)
    if len(cards) < SMALLEST_MELD:
        raise Illegal(msg("A meld needs at least 3 cards; that is {cards}.", cards=len(cards)))
    if not naturals:
        raise Illegal(msg("A meld needs at least one card that is not a joker."))
    if len({suit_of(card) for card in naturals}) == 1 and (runs := list(_runs_of(cards, suit_of(naturals[0])))):
        return runs
    if len({rank_of(card) for card in naturals}) == 1 and len(set(naturals)) == len(naturals) > 1:
        if len(cards) > len(SUITS):
            raise Illegal(msg("A set has three or four cards; that is {cards}.", cards=len(cards)))
        return [set_of(cards)]
    raise _flaw(naturals)


def _runs_of(cards: Cards, suit: str) -> Iterator[Cards]:
    for start in range(LOW_ACE, HIGH_ACE - len(cards) + 2):
        faces = [card_at(start + place, suit) for place in range(len(cards))]
        # Only a run of 14 has two places for one card, the ace, so it alone reads differently from its two ends.
        for run in dict.fromkeys((_fill(faces, cards), _fill(faces[::-1], cards)[::-1])):
            if run.count(JOKER) == cards.count(JOKER):
                yield run


def _fill(faces: list[str], cards: Cards) -> Cards:
    run: Cards = ()
    for face in faces:
        run, cards = ((*run, face), without(cards, face)) if face in cards else ((*run, JOKER), cards)
    return run


def _flaw(naturals: Cards) -> Illegal:
    ranks = {rank_of(card) for card in naturals}
    twice = next((card for card in naturals if naturals.count(card) > 1), None)
    if len(ranks) == 1 and twice:
        return Illegal(msg("A set needs different suits; that has {card} twice.", card=label(twice)))
    if len({suit_of(card) for card in naturals}) > 1:
        return Illegal(
            msg("A meld is one rank in different suits, or consecutive cards of one suit; those cards are neither.")
        )
    if twice:
        return Illegal(msg("A run needs consecutive cards; that has {card} twice.", card=label(twice)))
    if {"K", "A", "2"} <= ranks:
        return Illegal(msg("A run needs consecutive cards, and an ace never stands between the king and the 2."))
    return Illegal(msg("A run needs consecutive cards; those leave a gap."))


def arrange(cards: Cards) -> Cards:
    """Returns the one meld that a player means by these cards. Raises a `Refusal`."""
    melds = readings(cards)
    if cards in melds:
        return cards
    if len(melds) > 1:
        raise Ambiguous(
            msg("Those cards can be {runs}: write yours from low to high.", runs=AnyOf(list(map(labels, melds))))
        )
    return melds[0]
