"""The arena's results: win shares with their intervals, and CPU time a move."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist, fmean

from rich import box
from rich.table import Table

from bot.cli.arena_play import Effort, Match, Result
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH

_Z = NormalDist().inv_cdf(0.975)


def interval(share: float, games: int) -> tuple[float, float]:
    """Returns Wilson's 95% interval, which stays honest near 0% and 100%."""
    spread = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    centre, scale = share + _Z**2 / (2 * games), 1 + _Z**2 / games
    return max((centre - spread) / scale, 0), min((centre + spread) / scale, 1)


def results_table(results: Mapping[Match, Sequence[Result]]) -> Table:
    caption = "Even is the share of an equal player. Times are CPU, player / rival."
    table = Table("Game", "Match", box=box.SIMPLE_HEAD, caption=caption, pad_edge=False, collapse_padding=True)
    for heading in ("Games", "Share", "95% interval", "Even", "ms a move"):
        table.add_column(heading, justify="right")
    for match, played in results.items():
        share = fmean(result.share for result in played)
        low, high = interval(share, len(played))
        table.add_row(
            WORDINGS[match.game](ENGLISH).title_under(match.options),
            f"{match.player}:{match.rival}",
            str(len(played)),
            f"{share:.1%}",
            f"{low * 100:.1f}-{high:.1%}",
            f"{1 / len(set(match.sides)):.0%}",
            f"{_pace([result.player for result in played])} / {_pace([result.rival for result in played])}",
        )
    return table


def _pace(efforts: Sequence[Effort]) -> str:
    milliseconds = 1000 * sum(effort.seconds for effort in efforts) / max(sum(effort.moves for effort in efforts), 1)
    return f"{milliseconds:.2f}" if milliseconds < 10 else f"{milliseconds:.0f}"
