"""How `hard` expects to make its own later picks of a round. Playouts need many, so a small learnt model makes them."""

import numpy as np

from bot.engine.model import Floats, Model
from bot.games.five211.computer.playouts import OWN, RIVALS, Playouts, arranged
from bot.games.five211.computer.rounds import COLOUR, KODODO, STAKE, VALUE, stakes_in
from bot.games.five211.computer.styles import FOLLOWER, reckoning

_ONE_OF_COLOUR = np.eye(STAKE.shape[1], dtype=np.float32)[COLOUR]


def play_out(playouts: Playouts, model: Model) -> Playouts:
    """Play a round to its end from its second turn.

    The model weighs the cards kept, so the game's last round does without it.
    """
    if playouts.over:
        return playouts
    choices = playouts.choices(OWN)
    if playouts.final:
        merits = reckoning(choices, *choices.tried())
    else:
        merits = model.log_odds(pick_features(playouts)).reshape(choices.hands.shape)
    own = arranged(choices, merits.argmax(1))
    return play_out(playouts.after(np.concatenate([own[None], playouts.picked(RIVALS)])), model)


def pick_features(playouts: Playouts) -> Floats:
    """Returns a row for each card in each of the first seat's hands. None of it depends on a rival's hand."""
    choices, tables, rivals = playouts.choices(OWN), playouts.tables, len(playouts.hands) - 1
    hands, (_, counts) = choices.hands, choices.tried()
    lanes = np.arange(len(hands))[:, None] * STAKE.shape[1] + COLOUR.take(hands)
    card, held = STAKE.take(hands, 0), stakes_in(hands)
    chances = tables.chances(counts)
    own_gain = np.einsum("hcl,hcl->hc", chances, card)
    columns = [
        VALUE.take(hands),
        KODODO.take(hands),
        own_gain,
        np.einsum("hcl,hl->hc", chances, choices.edge) + own_gain,
        np.einsum("hcl,hl->hc", chances, held) - own_gain,
        tables.with_room(counts.colours, hands),
        choices.edge.take(lanes),
        choices.stakes.take(lanes),
        held.take(lanes),
        _ONE_OF_COLOUR.take(hands.T, 0).sum(0).take(lanes),
        held.take(lanes.T).max(0)[:, None],
        counts.kododos - rivals,
        (playouts.styles[RIVALS] == FOLLOWER).mean(0)[:, None],
        playouts.turn,
        1 / rivals,
    ]
    rows = np.empty((len(columns), *hands.shape), np.float32)
    for row, column in zip(rows, columns, strict=True):
        row[:] = column
    return rows.reshape(len(columns), -1).T
