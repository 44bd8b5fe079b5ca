import asyncio
import gc
import os
import platform
import re
import subprocess
import sys
import time
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from rich.console import Console
from typer import Argument, BadParameter, Exit, Option, run

from benchmarks.load import (
    clicks,
    crowd,
    cups,
    daily,
    engines,
    forgetting,
    memory,
    night,
    opening,
    programs,
    puzzles,
    reviews,
    start,
    waits,
)
from benchmarks.load.figures import Figure, summaries, table_of_figures
from benchmarks.load.players import Declined
from benchmarks.load.screens import tour
from benchmarks.load.testbed import Bench
from loopback.process import ROOT

LONGEST_RUN_SECONDS = 3600
IN_THIS_PROCESS = ("forgetting", "opening", "engines")
"""These scenarios can measure only the checkout's code."""

SCENARIOS: dict[str, Callable[[Bench], Awaitable[list[Figure]]]] = {
    "one": clicks.one_table,
    "screens": tour.screens,
    "waits": waits.waits,
    "programs": programs.programs,
    "thinking": clicks.while_thinking,
    "reviews": reviews.while_reviewing,
    "puzzles": puzzles.puzzles,
    "pairs": crowd.pairs,
    "fours": crowd.fours,
    "burst": clicks.burst,
    "brisk": clicks.brisk,
    "daily": daily.daily,
    "memory": memory.memory,
    "start": start.start,
    "cup": cups.cup_round,
    "night": night.night,
    "forgetting": forgetting.forgetting,
    "opening": opening.opening,
    "engines": engines.engines,
}


def main(
    scenarios: Annotated[list[str] | None, Argument(help=f"Of {', '.join(SCENARIOS)}.", show_default="all")] = None,
    runs: Annotated[int, Option(min=1, help="Of each scenario; their median and range are shown.")] = 3,
    tables: Annotated[
        list[int] | None, Option(min=1, help="A size for `pairs`; repeat for more.", show_default="350, 700")
    ] = None,
    fours: Annotated[int, Option(min=1, help="Tables in `fours`.")] = Bench.fours,
    arrivals: Annotated[
        float, Option(min=0.1, help="Seats a second that a crowd fills until it is whole.")
    ] = Bench.arrivals,
    seconds: Annotated[
        float, Option(min=1, help="Of play once a crowd is whole. Others take a share.")
    ] = Bench.seconds,
    interval: Annotated[float, Option(min=0.1, help="Mean seconds between a table's turns.")] = Bench.interval,
    latency: Annotated[
        float,
        Option(min=0, help="Milliseconds added to a request, in scenarios of many people."),
    ] = Bench.latency,
    clicks: Annotated[
        int, Option(min=4, help="Measured in each game of `one`, in `thinking` and in `puzzles`.")
    ] = Bench.clicks,
    burst: Annotated[int, Option(min=1, help="Tables in `burst`.")] = Bench.burst,
    people: Annotated[int, Option(min=1, help="At the one deal of `daily`.")] = Bench.people,
    games: Annotated[int, Option(min=5, help="Finished in `memory`.")] = Bench.games,
    stored: Annotated[int, Option(min=10, help="Daily tables in `start`; three in ten are overdue.")] = Bench.stored,
    history: Annotated[int, Option(min=100, help="Games of the large server.")] = Bench.history,
    rounds: Annotated[
        int, Option(min=1, help="Times that `screens`, `waits` and `programs` do each thing.")
    ] = Bench.rounds,
    listed: Annotated[int, Option(min=1, help="The slowest screens to list.")] = Bench.listed,
    against: Annotated[str | None, Option(metavar="COMMIT", help="Also measure this commit's bot, in turns.")] = None,
    profile: Annotated[Path | None, Option(help="A folder for the bot's `pstats` files. It slows the bot.")] = None,
) -> None:
    """Measure the bot against a loopback Discord, beside a bare discord.py bot. Exits with 1 if a target is missed."""
    if unknown := set(scenarios or ()) - SCENARIOS.keys():
        raise BadParameter(f"There is no scenario {min(unknown)!r}; choose from {', '.join(SCENARIOS)}.")
    if profile:
        profile.mkdir(parents=True, exist_ok=True)
    sizes = tuple(tables or Bench.tables), fours, arrivals, seconds, interval, latency, clicks, burst, people, games
    benches = {"Parlour": Bench(*sizes, stored, history, rounds, listed, profile=profile)}
    with TemporaryDirectory() as folder:
        if against:
            benches[against] = replace(benches["Parlour"], code=_export(against, Path(folder)), profile=None)
        raise Exit(0 if asyncio.run(measure(benches, scenarios or list(SCENARIOS), runs)) else 1)


def _export(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", "--", commit, "bot", "cogs"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise BadParameter(archive.stderr.decode().strip())
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return folder


async def measure(benches: dict[str, Bench], names: list[str], runs: int) -> bool:
    """Whether the checkout's own bot met every target."""
    console, own = Console(width=150, highlight=False), benches["Parlour"]
    console.print(f"{hardware()}. Load average at the start: {os.getloadavg()[0]:.1f}. Runs: {runs}.\n")
    rows = []
    for name in names:
        found: dict[str, list[Figure]] = {
            label: [] for label in benches if name not in IN_THIS_PROCESS or label == "Parlour"
        }
        for number in range(1, runs + 1):
            for label, figures in found.items():
                began = time.monotonic()
                figures += await _run_once(name, benches[label])
                print(f"{name}, {label}, run {number}: {time.monotonic() - began:.0f} s", file=sys.stderr)
        for label, figures in found.items():
            console.print(table_of_figures(f"{name}: {SCENARIOS[name].__doc__}", summaries(figures), label))
        rows += summaries(found["Parlour"])
    overall = [Figure("Tracebacks logged", own.tracebacks, most=0)]
    if own.largest_picture:
        overall.append(Figure("The largest picture", own.largest_picture / 1000, "kB", most=100))
    console.print(table_of_figures("In all of these", summaries(overall)))
    return not any(row.missed for row in rows + summaries(overall))


async def _run_once(name: str, bench: Bench) -> list[Figure]:
    """The loopback keeps a whole run in memory. Looking through that for garbage would stop it for most of a second
    at a time, and the wait would be counted as the bot's."""
    gc.collect()
    gc.disable()
    try:
        return await asyncio.wait_for(SCENARIOS[name](bench), LONGEST_RUN_SECONDS)
    except (Declined, TimeoutError) as error:
        return [Figure(f"Not finished: {str(error) or 'out of time'}", 1, most=0)]
    except Exception as error:  # The other runs and scenarios still have their figures to show.
        traceback.print_exc()
        return [Figure(f"Not finished: {type(error).__name__}", 1, most=0)]
    finally:
        gc.enable()


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    return f"{model[1] if model else platform.machine()}, {cores} cores, Python {platform.python_version()}"


if __name__ == "__main__":
    run(main)
