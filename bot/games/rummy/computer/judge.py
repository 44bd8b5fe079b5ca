"""The search's costs as chances. Each turn that a move loses takes the same from the log odds of winning the deal."""

import numpy as np

from bot.engine.computer import Judgement
from bot.engine.model import load, logistic
from bot.games.rummy.computer import search
from bot.games.rummy.computer.faults import passes_up_going_out
from bot.games.rummy.computer.features import HAND_COST, TAKING, deal_features, match_features, penalties
from bot.games.rummy.computer.offers import TURNS_A_CARD, any_way_out, openings, out_by_taking
from bot.games.rummy.computer.prospects import Prospects
from bot.games.rummy.rules.moves import Add, Discard, Lay, Move
from bot.games.rummy.rules.plans import after_swaps
from bot.games.rummy.rules.turn import after_laying
from bot.games.rummy.rules.view import View

_PER_TURN = 0.27
_NOT_OUT = 1.0
"""A hand that could have gone out and did not is taken to have a card to get rid of."""
_SPOILT = 0.5
"""A laying is faulted for spoiling the hand only if it raises the hand's cost by more turns than this."""
_PUT_OFF = 0.3
"""This is the least that it costs, in turns, to put off an opening, a meld, an add or a swap for one turn."""


def goes_out(view: View) -> bool:
    """Says whether the seat can go out this turn.

    The model learns only from positions in which it cannot, or it would rate a near miss too highly.
    """
    return out_by_taking(view) if view.must_draw else bool(any_way_out(view))


class Chances:
    def __init__(self, view: View) -> None:
        self._view = view
        self.can_go_out = goes_out(view)
        rows = np.array([deal_features(view)], np.float32)
        if self.can_go_out:
            rows[:, HAND_COST], rows[:, TAKING] = max(rows[0, HAND_COST], _NOT_OUT), 0
        (self._log_odds,) = load(f"rummy/deal-{view.rules.name}").log_odds(rows)

    def after(self, cost: float) -> float:
        """Returns the chance of winning the game with a move that falls short by so much."""
        if self.can_go_out:
            return self._of_game(float(logistic(self._log_odds)) if cost else 1)
        return self._of_game(float(logistic(self._log_odds - _PER_TURN * cost)))

    def _of_game(self, of_deal: float) -> float:
        view = self._view
        if view.rules.deals == 1:
            return of_deal
        assert view.seat is not None
        totals = view.totals[view.seat - 1 :] + view.totals[: view.seat - 1]
        row = match_features(of_deal, penalties(view), totals, view.rules.deals - view.deal, view.rule_set)
        return float(load(f"rummy/match-{view.rules.name}").chances(np.array([row], np.float32))[0])


def judge(view: View, played: Move | None) -> Judgement[Move]:
    chances, costs = Chances(view), search.costs(view)
    best = next(iter(costs))
    if played is not None and played not in costs:
        costs[played] = _cost(view, played, best, can_go_out=chances.can_go_out)
    chance = chances.after(0)
    return Judgement(best, chance, {move: max(chance - chances.after(cost), 0) for move, cost in costs.items()})


def _cost(view: View, played: Move, best: Move, *, can_go_out: bool) -> float:
    """Returns the cost of a move that the search did not try."""
    if can_go_out:
        return _NOT_OUT * passes_up_going_out(view, played)
    if isinstance(played, Discard):
        return search.discard_cost(view, played) + _left_undone(view, best)
    if not isinstance(played, Lay | Add):
        return 0
    harm = _hand_cost(after_laying(view, [played])) - _hand_cost(view)
    return TURNS_A_CARD * harm if harm >= _SPOILT else 0


def _left_undone(view: View, best: Move) -> float:
    """Returns what it costs to end a turn in which `hard` would first have laid cards. A swap may have gained more."""
    if isinstance(best, Discard):
        return 0
    opening = next(iter(openings(view)), ()) if view.is_short else ()
    swaps, after = after_swaps(after_laying(view, opening))
    return max(TURNS_A_CARD * (_hand_cost(view) - _hand_cost(after)), _PUT_OFF) if swaps else _PUT_OFF


def _hand_cost(view: View) -> float:
    return Prospects(view).cost(discarding=True)
