"""What the picks shown so far tell of each seat: its style, and the cards that it holds back. It is all public."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bot.engine.model import Floats, Ints
from bot.games.five211.computer.rounds import FREQUENCY, KINDS, Counts, edges, numbered, stakes_in, tables_for
from bot.games.five211.computer.styles import BLENDS, USUAL, Choices, ratings
from bot.games.five211.rules.rules import rounds_for
from bot.games.five211.rules.state import HAND, PICKS, ROUND_CARDS, Shown
from bot.games.five211.rules.view import Limits

_SLIP = 0.04
"""A seat picks blindly this often, whatever its style."""
_CHANGE = 0.01
"""A seat changes its style in this share of turns."""
_DOUBTING = np.minimum(BLENDS, [7, 60, 1], dtype=np.float32)
"""These milder blends compare a pick with one other card, since the rest of the hand had a say in the pick too."""
_SOME_HANDS = np.random.default_rng(0).choice(len(KINDS), (64, HAND), p=FREQUENCY)
_EACH_CARD = np.arange(len(KINDS))[:, None]


@dataclass(frozen=True, slots=True)
class Tells:
    styles: Floats
    """This has, for each seat, how likely each style is."""
    kept: Floats
    """This has, for each seat and style, how likely a card that it kept in the last turn is to be of each kind."""
    drawn: int
    """This is how many cards each seat has drawn since."""


def tells(rounds: tuple[Shown, ...], limits: Limits) -> Tells:
    """Returns what these rounds tell. The last of them may be unfinished, or not begun."""
    players = len(rounds[0])
    if rounds[-1][0]:
        return _after_turn(rounds, limits)
    if len(rounds) > 1:
        return _after_turn(rounds[:-1], limits)
    return Tells(np.tile(USUAL, (players, 1)), np.tile(FREQUENCY, (players, len(USUAL), 1)), HAND)


def standing(shown: Shown, limits: Limits) -> tuple[Counts, Floats]:
    """Returns the counts of one round, and each seat's stakes in it."""
    cards = np.array([numbered(row) for row in shown], np.intp)
    nothing = Counts(np.zeros(1, np.intp), np.zeros(1, np.intp))
    return tables_for(len(shown), limits).added(nothing, cards.ravel()), stakes_in(cards)


@lru_cache(maxsize=256)
def _after_turn(rounds: tuple[Shown, ...], limits: Limits) -> Tells:
    players, final = len(rounds[0]), len(rounds) == rounds_for(len(rounds[0]))
    turn = len(PICKS) - (ROUND_CARDS - len(rounds[-1][0]))
    size = PICKS[turn - 1]
    earlier = tuple(row[:-size] for row in rounds[-1])
    before, picks = tells((*rounds[:-1], earlier), limits), np.array([numbered(row[-size:]) for row in rounds[-1]])
    held = HAND - len(earlier[0]) * final
    counts, stakes = standing(earlier, limits)

    def picked(others: Ints, blends: Floats) -> Floats:
        """Returns the chance of the pick that was made, by seat, style and row of other cards."""
        seats = np.arange(players).repeat(len(others))
        hands = np.concatenate([picks[seats], np.tile(others, (players, 1))], axis=1)
        table = tables_for(players, limits), turn, final, counts[np.zeros_like(seats)]
        merits = blends @ ratings(Choices(*table, stakes[seats], edges(stakes)[seats], hands)).transpose(1, 2, 0)
        odds = np.exp(merits - merits.max(0))
        chances: Floats = (1 - _SLIP) * odds[0] / odds.sum(0) + _SLIP / len(odds)
        return chances.reshape(len(blends), players, -1).swapaxes(0, 1)

    styles = before.styles * picked(_SOME_HANDS[:, : held - size], BLENDS).mean(2)
    styles = (1 - _CHANGE) * styles / styles.sum(1, keepdims=True) + _CHANGE * USUAL
    return Tells(styles, _kept(before, picks, picked(_EACH_CARD, _DOUBTING), held), 0 if final else size)


def _kept(before: Tells, picks: Ints, passed_over: Floats, held: int) -> Floats:
    """Estimate the cards that stay in each hand.

    They were kept before or newly drawn, and each was passed over for the pick.
    """
    old, new = before.kept * passed_over, FREQUENCY * passed_over
    old_fit, new_fit = old.sum(2, keepdims=True), new.sum(2, keepdims=True)
    as_old = (held - before.drawn) * np.take_along_axis(before.kept, picks[:, None], 2) / old_fit
    as_new = before.drawn * FREQUENCY[picks[:, None]] / new_fit
    new_left = np.maximum(before.drawn - (as_new / (as_old + as_new)).sum(2, keepdims=True), 0)
    new_share = np.minimum(new_left / (held - picks.shape[1]), 1)
    kept: Floats = new_share * new / new_fit + (1 - new_share) * old / old_fit
    return kept
