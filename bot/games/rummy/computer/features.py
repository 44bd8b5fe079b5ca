"""A position as the numbers from which its chance is learnt: first of winning the deal, and from that the match."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean

from bot.engine.cards import JOKER
from bot.games.rummy.computer.normal import gain_by_taking
from bot.games.rummy.computer.prospects import Prospects, unseen_cards
from bot.games.rummy.rules.melds import additions, replacements
from bot.games.rummy.rules.opening import best_so_far, has_no_pure_run
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.scoring import penalty
from bot.games.rummy.rules.view import Player, View

HAND_COST, TAKING = 0, 2
"""These are the indexes of two of a deal's features: how far the hand is from going out, and what taking the discard
gains.
"""

_LEFT_BY_A_RIVAL, _DEALT_TO_A_RIVAL = 6, 8
"""This is about what each card in a rival's hand comes to, once they have opened and before."""


def deal_features(view: View) -> list[float]:
    """Returns the features of a deal for the seat whose turn it is, at any step of the turn."""
    prospects, rivals = Prospects(view), _rivals(view)
    cost = min(prospects.cost(discarding=not view.must_draw), 14)
    taking = min(max(gain_by_taking(view) or 0, 0), 3) if view.must_draw else 0
    wild = {card for meld in view.melds for card in replacements(meld.cards, view.rule_set)}
    places = {card for meld in view.melds for card, _ in additions(meld.cards)}
    sizes = sorted(rival.cards for rival in rivals)
    reach = min(best_so_far(view) / view.rules.opening, 1.3) if view.is_short else 1.3
    reach /= 2 if has_no_pure_run(view) else 1
    return [
        cost,
        view.must_draw,
        taking,
        not view.is_short,
        reach,
        view.is_short and reach >= 1,
        len(view.hand) - (not view.must_draw),
        view.hand.count(JOKER),
        len(wild.intersection(view.hand)),
        len(wild),
        len(places),
        unseen_cards(view)[JOKER],
        log(1 + view.turns / len(view.players)),
        log(len(view.players)),
        len(view.players) == 2,
        len(view.players) == 2 and view.rules.deals == 1,
        view.rules.opening,
        fmean(rival.opened for rival in rivals),
        log(sizes[0]),
        log(rivals[0].cards),
        log(sum(1 / size for size in sizes)),
        fmean(sizes),
        sum(size <= 2 for size in sizes),
        sum(rival.shown.count(JOKER) for rival in rivals),
        fmean(len(rival.shown) for rival in rivals),
    ]


def penalties(view: View) -> list[float]:
    """Returns about what each seat would score if another went out now, from the view's seat on."""
    unopened = view.rule_set.never_opened or _DEALT_TO_A_RIVAL * view.rule_set.hand
    own = penalty(view.hand, view.rule_set, opened=not view.is_short)
    return [own, *(_LEFT_BY_A_RIVAL * rival.cards if rival.opened else unopened for rival in _rivals(view))]


def match_features(
    deal_chance: float, owed: Sequence[float], totals: Sequence[int], later_deals: int, rule_set: RuleSet
) -> list[float]:
    """`owed` are the `penalties`, and `totals` are in the same order."""
    spread = 25 + 60 * sqrt(later_deals)
    rest = [total + penalty / 2 for total, penalty in zip(totals, owed, strict=True)]
    own, rivals = rest[0], sorted(rest[1:])
    if_out = (rivals[0] - totals[0] - rule_set.going_out) / spread
    if_not = (rivals[0] + rule_set.going_out / len(rivals) - own) / spread
    leads = [if_out, if_not, deal_chance * if_out + (1 - deal_chance) * if_not, (fmean(rivals) - own) / spread]
    return [
        *(min(max(lead, -6), 6) for lead in leads),
        deal_chance,
        deal_chance * 100 / spread,
        owed[0] / spread,
        fmean(owed[1:]) / spread,
        100 / spread,
        log(len(totals)),
    ]


def _rivals(view: View) -> tuple[Player, ...]:
    """Returns the seat's rivals, in the order in which they play."""
    assert view.seat is not None
    return (*view.players[view.seat :], *view.players[: view.seat - 1])
