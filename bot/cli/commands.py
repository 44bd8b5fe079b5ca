"""The commands and their flags. Each imports its work when it is run, so that none pays for another's libraries."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option, Typer

from bot.engine.computer import Level

app = Typer(
    help="Parlour: a Discord bot on which friends play card and board games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Config = Annotated[Path | None, Option(metavar="FILE", help="The settings file.", show_default="config.toml")]


@app.command()
def run(config: Config = None) -> None:
    """Run the bot on Discord, until Ctrl-C or SIGTERM. It needs DISCORD_TOKEN, or a token in the settings."""
    from bot.cli.faults import exit_on_fault
    from bot.cli.run import run_bot
    from bot.config import load_settings

    with exit_on_fault():
        run_bot(load_settings(config))


@app.command()
def demo(
    port: Annotated[int | None, Option(min=0, max=65535, help="A port on loopback.", show_default="any")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the page's address.")] = False,
    people: Annotated[int, Option(min=1, max=12, help="How many people you can switch between.")] = 1,
    language: Annotated[str, Option(metavar="CODE", help="Everyone's language, such as fr or pt-BR.")] = "en",
) -> None:
    """Play in a browser, with no Discord account."""
    from bot.cli.faults import OperatorFault, exit_on_fault

    with exit_on_fault():
        if find_spec("simcord") is None:
            raise OperatorFault(
                'The demo needs the `demo` extra. In the checkout, run `make demo` or `pip install ".[demo]"`; '
                "for a wheel, add [demo] after its file name."
            )
        from bot.cli.demo import run_demo

        run_demo(port or 0, people, language, not no_browser)


@app.command()
def doctor(
    config: Config = None,
    offline: Annotated[bool, Option("--offline", help="Do not ask Discord about the token.")] = False,
    channel: Annotated[
        int | None,
        Option(metavar="ID", min=1, max=2**63 - 1, help="Also send each kind of message there, and delete them."),
    ] = None,
) -> None:
    """Check the settings, the database, the font and the token, and say how to mend each fault."""
    from bot.cli.doctor import examine

    if channel and offline:
        raise BadParameter("--channel needs Discord, so it cannot go with --offline.")
    raise Exit(examine(config, offline, channel))


@app.command()
def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="Where the copy goes. An earlier backup is replaced.")],
    config: Config = None,
) -> None:
    """Copy the database. It is safe while games are played."""
    from bot.cli.faults import exit_on_fault, say
    from bot.config import load_settings
    from bot.store.backup import back_up

    with exit_on_fault():
        database = load_settings(config).database
        back_up(database, file)
    say(f"Backed up {database} to {file}.")


@app.command()
def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A record, or - for one record a line from standard input.")],
    as_json: Annotated[bool, Option("--json", help="Print one JSON line a record.")] = False,
    seat: Annotated[int | None, Option(metavar="N", help="See the table as this seat does.")] = None,
    image: Annotated[Path | None, Option(metavar="OUT.png", help="Also write the position's picture.")] = None,
    hint: Annotated[Level | None, Option(help="Add the move that this level would make next.")] = None,
    chance: Annotated[bool, Option("--chance", help="Add the next seat's chance of winning.")] = False,
) -> None:
    """Replay a game's record, and show the position after its last move."""
    from bot.cli.replay import Request, replay_all

    raise Exit(0 if replay_all(file, Request(as_json, seat, image, hint, chance)) else 1)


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
