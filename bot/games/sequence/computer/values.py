"""The chance of winning after each of a seat's plays."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.engine.model import Floats, logistic
from bot.games.sequence.computer.appraisal import Appraisal
from bot.games.sequence.computer.features import Positions
from bot.games.sequence.computer.network import Network, load_network, network_name
from bot.games.sequence.computer.prospects import wins
from bot.games.sequence.rules.board import ONE_EYED
from bot.games.sequence.rules.fives import completed, gaps, held, locked, squares_in
from bot.games.sequence.rules.moves import PlayCard
from bot.games.sequence.rules.view import LastPlay, SequenceView, team_of

_ALMOST = 0.999
"""Only a win is certain."""
_POINTS_A_STEP, _LOG_ODDS_A_STEP, _MOST_STEPS = 1.5, 0.03, 2.5
"""A play loses log odds for falling short of `normal`'s best.

That decides close calls, where the network is least sure.
"""


def chances(view: SequenceView, options: Sequence[PlayCard], network: Network | None = None) -> dict[PlayCard, float]:
    points = np.array(list(map(Appraisal(view).of_play, options)), np.float32)
    steps = np.minimum(np.log1p((points.max() - points) / _POINTS_A_STEP), _MOST_STEPS)
    blended = logistic(learnt(_wary(view), options, network) - _LOG_ODDS_A_STEP * steps).clip(0, _ALMOST).tolist()
    near = gaps(held(view.chips, view.team))
    finishing = (play for play in options if play.card not in ONE_EYED and near >> play.square & 1)
    return dict(zip(options, blended, strict=True)) | {play: 1 for play in finishing if wins(view, play.square)}


def holding(view: SequenceView) -> float:
    """Returns the chance if the seat made no play."""
    return float(logistic(learnt(view, [None]))[0])


def learnt(view: SequenceView, plays: Sequence[PlayCard | None], network: Network | None = None) -> Floats:
    """Returns the log odds after each play, by the shipped network unless another is given."""
    network = network or load_network(network_name(view.players, view.teams))
    return network.log_odds(*Positions(view).after(plays))


def _wary(view: SequenceView) -> SequenceView:
    """Returns the view as if a rival had only just made the four with which it threatens to win.

    The network has learnt that whoever leaves one unfinished lacks the card, but people overlook a win.
    """
    rival = team_of(view.team - 1, view.teams)
    if view.score(rival) < view.needed - 1:
        return view
    open_gaps = (square for square in squares_in(gaps(held(view.chips, rival))) if not view.chips[square])
    fours = {each for gap in open_gaps for five in completed(view.chips, view.lines, rival, gap) for each in five}
    loose = [square for square in fours - locked(view.lines) if view.chips[square]]
    if not loose or (view.last and view.last.square in loose):
        return view
    return replace(view, last=LastPlay(seat=rival, card="", square=min(loose), removed=0))
