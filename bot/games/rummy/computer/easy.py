"""The players that look no further than this turn: both open as soon as they can, and lay all that they can."""

from random import Random

from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import replacements
from bot.games.rummy.rules.moves import DRAW, TAKE, Discard, Move
from bot.games.rummy.rules.opening import best_opening
from bot.games.rummy.rules.plans import a_swap, fullest_split, last_discard, lay_everything, loneliest, wind_up
from bot.games.rummy.rules.taking import can_use_take, ways_to_lay_owed
from bot.games.rummy.rules.turn import after_taking
from bot.games.rummy.rules.view import View

_EASY_CHOICE = 3
"""The easy player throws any one of this many of its loneliest cards."""


def greedy(view: View) -> Move:
    if view.must_draw:
        frees_a_joker = any(view.pile[-1] in replacements(meld.cards, view.rule_set) for meld in view.melds)
        return (
            TAKE if (view.opened and frees_a_joker and not view.too_early_to_take) or _can_use_discard(view) else DRAW
        )
    return a_swap(view) or lay_next(view) or wind_up(view)


def easy(view: View, rng: Random) -> Move:
    """Plays as a newcomer does: it never swaps for a joker, and has only a rough idea of which card to throw."""
    if view.must_draw:
        return TAKE if _can_use_discard(view) else DRAW
    if move := lay_next(view):
        return move
    if unfinished(view) or last_discard(view):
        return wind_up(view)
    return Discard((rng.choice(loneliest(view)[:_EASY_CHOICE]),))


def lay_next(view: View) -> Move | None:
    """The next move towards laying all that can be laid."""
    if view.too_early_to_lay:
        return None
    if plan := lay_everything(view):
        return next(iter(plan[0]), None)
    if view.opened and view.owed:
        return next((way[0] for way in ways_to_lay_owed(view)), None)
    opening = best_opening(view) if view.must_still_open else None
    return opening.moves[0] if opening else None


def _can_use_discard(view: View) -> bool:
    taken = after_taking(view)
    return can_use_take(view) and (taken.took_to_open or _left_over(taken) <= _left_over(view))


def _left_over(view: View) -> int:
    """Returns how many cards go in no meld. A hand that has its card must also keep one to discard."""
    groups = fullest_split(view) if view.steps else fullest_split(view, keep=0)
    return sum(group.kind in ("single", "discard") for group in groups)
