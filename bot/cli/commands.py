"""The commands and their flags. Each imports its work when it is run, so that none pays for another's libraries."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from bot.games.base import Level

app = Typer(
    help="Parlour: a Discord bot on which friends play card and board games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A record, or - for one record a line from standard input.")],
    as_json: Annotated[bool, Option("--json", help="Print one JSON line a record.")] = False,
    seat: Annotated[int | None, Option(metavar="N", help="See the table as this seat does.")] = None,
    image: Annotated[Path | None, Option(metavar="OUT.png", help="Also write the position's picture.")] = None,
    hint: Annotated[Level | None, Option(help="Add the move that this level would make next.")] = None,
) -> None:
    """Replay a game's record, and show the position after its last move."""
    from bot.cli.replay import Request, replay_all

    raise Exit(0 if replay_all(file, Request(as_json, seat, image, hint)) else 1)


@app.command()
def arena(
    game: Annotated[list[str] | None, Option(help="A game to play; repeat for more.", show_default="all")] = None,
    match: Annotated[
        list[str] | None,
        Option(
            metavar="PLAYER:RIVAL",
            help="Two of easy, normal, hard, random and greedy; repeat for more. The rival takes every other side.",
            show_default="easy:random, normal:easy, normal:greedy, hard:greedy",
        ),
    ] = None,
    players: Annotated[int, Option(help="Seats at the table.")] = 2,
    rule: Annotated[list[str] | None, Option(metavar="KEY=VALUE", help="A house rule; repeat for more.")] = None,
    games: Annotated[
        int | None,
        Option(min=1, max=100_000, help="Games a match, rounded up to whole deals.", show_default="100; 10 with hard"),
    ] = None,
    seed: Annotated[str, Option(help="The same seed gives the same games.")] = "arena",
    jobs: Annotated[int | None, Option(min=1, max=256, help="Processes to play in.", show_default="all cores")] = None,
) -> None:
    """Measure computer players against each other, with each deal played from every seat."""
    from bot.cli.arena import Request, run_arena

    raise Exit(run_arena(Request(game or (), match or (), players, rule or (), games, seed, jobs)))
