"""The normal and hard players. They count the cards seen, and keep their melds in hand for as long as that pays.

A meld in the hand can still be rearranged, can spare a card for the last discard, and gives nobody else a place to add.
"""

from itertools import combinations

from bot.games.cards import JOKER
from bot.games.deck import Cards
from bot.games.rummy.legal import unfinished
from bot.games.rummy.melds import VALUES, additions, points, replacements, takers
from bot.games.rummy.moves import DRAW, TAKE, UNDO, Discard, Lay, Laying, Move
from bot.games.rummy.opening import best_opening
from bot.games.rummy.plans import a_swap, partners, way_out
from bot.games.rummy.prospects import Prospects
from bot.games.rummy.simple import lay_next
from bot.games.rummy.turn import after_laying, after_taking
from bot.games.rummy.view import View

_WORTH_TAKING = 0.5
_FEEDS_AN_ADD, _FEEDS_A_SWAP, _FEEDS_A_PAIR = 0.4, 0.8, 0.1
_BEFORE_OPENING = 0.6
"""How much of a gift's worth a seat that has not opened can expect to use."""
_PER_POINT_IN_A_MATCH, _TIE_BREAK = 0.01, 0.0001
_NEARLY_OUT = 3
_SHORTLIST = ((5, 0.6), (3, 0.15))
"""Before each further draw is searched: how many discards stay in the running, and how far behind they may be."""
WINNING = 5.0
"""What going out is worth, against any other gain."""


def choose(view: View, draws: int) -> Move:
    """The next move, looking this many draws ahead."""
    if view.must_draw:
        return TAKE if (gain_by_taking(view, draws) or 0) > 0 else DRAW
    if moves := way_out(view):
        return moves[0]
    if move := before_discarding(view, draws):
        return move
    costs = discard_costs(view, draws)
    return Discard((min(costs, key=costs.__getitem__),))


def before_discarding(view: View, draws: int) -> Move | None:
    """What is still to be done in a turn that cannot end the deal."""
    if swap := a_swap(view):
        return swap
    if (view.shortfall or view.owed) and _should_open(view, patient=draws > 0) and (opening := modest_opening(view)):
        return opening[0]
    if unfinished(view):
        return UNDO
    return lay_next(view) if not view.shortfall and _should_unload(view) else None


def _should_open(view: View, *, patient: bool) -> bool:
    """In a single deal between two, going out is all, so a patient player opens only to gain a card by it."""
    if view.first_round:
        return False
    if not patient or view.rules.deals > 1 or len(view.players) > 2 or unfinished(view):
        return True
    return any(card in view.hand for meld in view.melds for card in replacements(meld.cards))


def _should_unload(view: View) -> bool:
    rivals = (player for seat, player in enumerate(view.players, 1) if seat != view.seat)
    return view.rules.deals > 1 and any(player.cards <= _NEARLY_OUT for player in rivals)


def modest_opening(view: View) -> tuple[Laying, ...]:
    """An opening that keeps to the hand's best arrangement and gives away least; failing that, the dearest."""
    best = best_opening(view)
    if best is None:
        return ()
    melds = [group.cards for group in Prospects(view).best_split() if group.kind == "meld"]
    enough = [
        chosen
        for size in range(1, len(melds) + 1)
        for chosen in combinations([meld for meld in melds if meld.count(JOKER) <= 1], size)
        if sum(map(points, chosen)) >= view.shortfall and (not view.owed or any(view.owed in meld for meld in chosen))
    ]
    return tuple(map(Lay, min(enough, key=lambda chosen: sum(map(_exposure, chosen))))) if enough else best.moves


def _exposure(meld: Cards) -> int:
    return 1 + sum(card != JOKER for card, _ in additions(meld)) + 3 * len(replacements(meld))


def gain_by_taking(view: View, draws: int) -> float | None:
    """How much better the discard is than an unseen card; None if it obliges an opening that cannot be made."""
    taken = after_taking(view)
    if way_out(taken):
        return WINNING
    if taken.took_to_open:
        if not (opening := modest_opening(taken)):
            return None
        taken = after_laying(taken, opening)
    while swap := a_swap(taken):
        taken = after_laying(taken, [swap])
    if way_out(taken):
        return WINNING
    now, then = Prospects(view), Prospects(taken)
    spare = sorted((card for card in dict.fromkeys(taken.hand) if card != JOKER), key=then.after_discarding)
    if not draws:
        return now.waiting(now.hand, 0) - _WORTH_TAKING - then.after_discarding(spare[0])
    # Taking is one of the draws looked ahead to.
    return now.waiting(now.hand, draws) - min(then.after_discarding(card, draws - 1) for card in spare[:2])


def discard_costs(view: View, draws: int, also: Cards = ()) -> dict[str, float]:
    """The likeliest discards, and any others asked for, with what each costs the seat."""
    prospects = Prospects(view)
    harm = {card: _harm(view, card) for card in view.hand if card != JOKER}
    costs = {card: prospects.after_discarding(card) + harm[card] for card in harm}
    for depth, (width, margin) in enumerate(_SHORTLIST[:draws], 1):
        ranked = sorted(costs, key=costs.__getitem__)
        running = [card for card in ranked[:width] if costs[card] <= costs[ranked[0]] + margin]
        if len({*running, *also}) == 1:
            break
        costs = {card: prospects.after_discarding(card, depth) + harm[card] for card in (*running, *also)}
    return costs


def _harm(view: View, card: str) -> float:
    """What a discard may give the next seat, less a little for shedding a dear card."""
    assert view.seat is not None
    following = view.players[view.seat % len(view.players)]
    fits, frees = takers(view.melds, card)
    gift = _FEEDS_A_SWAP if frees else _FEEDS_AN_ADD if fits else 0
    gift += _FEEDS_A_PAIR * len(partners(card, following.shown))
    # A dear card helps a hand to open, and counts against it afterwards.
    per_point = (_PER_POINT_IN_A_MATCH if view.rules.deals > 1 else _TIE_BREAK) * (-1 if view.shortfall else 1)
    return gift * (1 if following.opened else _BEFORE_OPENING) - VALUES[card] * per_point
