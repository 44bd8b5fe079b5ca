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
from bot.games.rummy.packing import UNIT
from bot.games.rummy.plans import a_swap, partners, way_out
from bot.games.rummy.prospects import Prospects
from bot.games.rummy.simple import lay_next
from bot.games.rummy.turn import after_laying, after_taking
from bot.games.rummy.view import View

_WORTH_TAKING = 0.45
_FEEDS_AN_ADD, _FEEDS_A_SWAP, _FEEDS_A_PAIR = 0.4, 0.8, 0.1
_NEARLY_OUT = 3
_SHORTLIST = ((5, 0.6), (3, 0.15))
"""Before each further draw is searched: how many discards stay in the running, and how far behind they may be."""
_WAIT = True


def choose(view: View, draws: int) -> Move:
    """The next move, looking this many draws ahead."""
    if view.must_draw:
        return TAKE if gain_by_taking(view, min(draws, 1)) > 0 else DRAW
    if moves := way_out(view):
        return moves[0]
    if swap := a_swap(view):
        return swap
    if (view.shortfall or view.owed) and _should_open(view) and (opening := modest_opening(view)):
        return opening[0]
    if unfinished(view):
        return UNDO
    if not view.shortfall and _should_unload(view) and (move := lay_next(view)):
        return move
    costs = discard_costs(view, draws)
    return Discard((min(costs, key=costs.__getitem__),))


def _points_matter(view: View) -> bool:
    """In a single deal between two, going out is all; otherwise the cards left over count too."""
    return view.rules.deals > 1 or len(view.players) > 2


def _should_open(view: View) -> bool:
    if view.first_round:
        return False
    wins_a_joker = any(card in view.hand for meld in view.melds for card in replacements(meld.cards))
    return bool(unfinished(view)) or wins_a_joker or _points_matter(view) or not _WAIT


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


def gain_by_taking(view: View, draws: int) -> float:
    """How much better the discard is than an unseen card; below 0 if it is worse, or cannot be taken."""
    taken = after_taking(view)
    if taken.took_to_open:
        if not (opening := modest_opening(taken)):
            return -1
        if way_out(taken):
            return 9
        taken = after_laying(taken, opening)
    while swap := a_swap(taken):
        taken = after_laying(taken, [swap])
    if way_out(taken):
        return 9
    before = Prospects(view)
    with_it = min(_hand_costs(taken, draws).values())
    if not draws:
        return before.waiting(before.hand, 0) - _WORTH_TAKING - with_it
    return before.waiting(before.hand, draws + 1) - with_it


def _hand_costs(view: View, draws: int) -> dict[str, float]:
    prospects = Prospects(view)
    cards = [card for card in dict.fromkeys(view.hand) if card != JOKER]
    cards = sorted(cards, key=prospects.after_discarding)[:2]
    return {card: prospects.after_discarding(card, draws) for card in cards}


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
    shed = VALUES[card] * (0.01 if view.rules.deals > 1 else 0.0001) * (-1 if view.shortfall else 1)
    return gift * (1 if following.opened else 0.6) - shed
