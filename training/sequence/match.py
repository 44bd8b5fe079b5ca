"""A paired match between `hard` with a new network and `hard` with the old one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import sqrt
from statistics import fmean

from bot.games.sequence.computer.judge import best_play
from bot.games.sequence.computer.network import Network
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.moves import PlayCard
from training.sequence.self_play import Table, result


@dataclass(frozen=True, slots=True)
class Score:
    shares: Sequence[float]
    """For each deal, the new network's mean share of the win."""
    even: float

    @property
    def error(self) -> float:
        """Half the width of the 95% interval. It allows for one more upset, or a few level deals would seem exact."""
        mean = fmean(self.shares)
        return 1.96 * sqrt(sum((share - mean) ** 2 for share in self.shares) + 1) / len(self.shares)

    @property
    def no_weaker(self) -> bool:
        return fmean(self.shares) - self.error >= self.even

    def __str__(self) -> str:
        won = f"{fmean(self.shares):.1%} ± {self.error:.1%}"
        return f"the new weights won {won} over {len(self.shares)} deals, where {self.even:.1%} is even"


def paired_match(new: Network, old: Network, tables: Sequence[Table], deals: int) -> Score:
    """Each deal is played once with the new network as each team, so that the luck of the cards cancels out."""
    shares = [
        fmean(_play_game(new, old, table, f"match-{number}", team) for team in range(1, table.teams + 1))
        for number, table in enumerate(islice(cycle(tables), deals))
    ]
    return Score(shares, 1 / tables[0].teams)


def _play_game(new: Network, old: Network, table: Table, seed: str, team: int) -> float:
    state = table.deal(seed)
    while not state.over:
        view = SEQUENCE.view(state, state.on_turn)
        move = SEQUENCE.moves(view)[0]
        if isinstance(move, PlayCard):
            move = best_play(view, new if view.team == team else old)
        state, _ = SEQUENCE.play(state, state.on_turn, move)
    return result(state, team)
