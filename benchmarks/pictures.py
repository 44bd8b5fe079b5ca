"""CPU time and size of each kind of picture: `python -m benchmarks.pictures`.

Whole games are played, and after each move the pictures that Discord would get are drawn: the mover's panel, the board
and the next seat's panel. "In play" draws them in that order. "Alone" forgets every compressed band before each
picture, which is the worst that a crowd of tables can do. Tiles are drawn beforehand, as in a bot that has warmed up.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from random import Random
from statistics import mean, quantiles
from time import process_time

from rich.console import Console
from rich.table import Table

from bot.art.canvas import compressed_band
from bot.engine.base import AnyGame, Setup
from bot.features.standings.screens.chart import rating_chart
from bot.games.pictures import PICTURES
from bot.games.registry import GAMES

Drawing = Callable[[], bytes]


def drawings(game: AnyGame, players: int, seed: str) -> Iterator[tuple[str, Drawing]]:
    rng = Random(seed)
    state = game.start(Setup(players, game.options(players, {}), seed))
    while waiting := game.waiting(state):
        mover = waiting[0]
        state, event = game.play(state, mover, game.computer.choose(game.view(state, mover), "easy", rng))
        others = (None, *(seat for seat in game.waiting(state)[:1] if seat != mover)) if event else ()
        for seat in (mover, *others):
            yield "panel" if seat else "board", partial(PICTURES[game.key], game.view(state, seat))


def charts() -> Iterator[tuple[str, Drawing]]:
    rng = Random(0)
    for _ in range(20):
        walks = [list(accumulate((rng.gauss(0, 15) for _ in range(199)), initial=1500.0)) for _ in GAMES]
        yield "200 games", partial(rating_chart, list(zip(GAMES, walks, strict=True)))


def milliseconds(draw: Drawing, *, alone: bool) -> float:
    if alone:
        compressed_band.cache_clear()
    start = process_time()
    draw()
    return (process_time() - start) * 1000


def add_rows(table: Table, title: str, work: Sequence[tuple[str, Drawing]]) -> None:
    sizes = [len(draw()) / 1000 for _, draw in work]
    alone = [milliseconds(draw, alone=True) for _, draw in work]
    compressed_band.cache_clear()
    in_play = [milliseconds(draw, alone=False) for _, draw in work]
    for kind in sorted({kind for kind, _ in work}):
        quick, slow, size = (
            [figure for figure, (its_kind, _) in zip(figures, work, strict=True) if its_kind == kind]
            for figures in (in_play, alone, sizes)
        )
        row = (mean(quick), quantiles(quick, n=20)[-1], mean(slow), mean(size), max(size))
        table.add_row(f"{title} {kind}", *(f"{figure:.1f}" for figure in row))


def main(games: int = 3) -> None:
    table = Table("Picture", "In play,\nmean ms", "In play,\np95 ms", "Alone,\nmean ms", "Mean\nkB", "Most\nkB")
    for game in GAMES.values():
        for players in (game.player_counts[0], game.player_counts[-1]):
            work = [drawing for seed in range(games) for drawing in drawings(game, players, str(seed))]
            add_rows(table, f"{game.key}, {players} players,", work)
    add_rows(table, "Ratings,", list(charts()))
    Console(width=100).print(table)


if __name__ == "__main__":
    main()
