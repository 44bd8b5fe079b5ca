"""How soon each command of `parlour` says something."""

import asyncio
import json
import os
import signal
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import history
from benchmarks.load.figures import Figure
from benchmarks.load.players import Declined
from benchmarks.load.testbed import Bench

PARLOUR = ("-c", "from bot.cli import main; main()")


async def programs(bench: Bench) -> list[Figure]:
    """From starting a command to its first line, and to its end. The baseline is a Python that prints one line."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "record.json").write_text(_record())
        environment = {"PYTHONPATH": str(bench.code), "DISCORD_TOKEN": "none", "PYTHONUNBUFFERED": "1"}

        async def timed(*arguments: str, lasts: bool = False) -> list[float]:
            runs = [await _run(arguments, folder, environment, lasts) for _ in range(bench.rounds)]
            return [median(times) for times in zip(*runs, strict=True)]

        bare, _ = await timed("-c", "print()")
        figures = []
        for command in ("replay record.json", "replay record.json --image position.png", "demo --no-browser"):
            first, _ = await timed(*PARLOUR, *command.split(), lasts=command.startswith("demo"))
            figures.append(Figure(f"{command}: first output", first, "s", bare))
        for games in bench.histories:
            await history.copy_to(folder / "parlour.db", games)
            for command in ("doctor --offline", "backup copy.db"):
                first, end = await timed(*PARLOUR, *command.split())
                figures += [
                    Figure(f"{command}, {games:,} games: first output", first, "s", bare),
                    Figure(f"{command}, {games:,} games: its end", end, "s"),
                ]
        return figures


def _record() -> str:
    table = history.played("rummy", 4)
    moves = [(move.seat, move.notation) for move in table.unsaved]
    return json.dumps({"format": 1, "game": "rummy", "players": 4, "seed": table.seed, "moves": moves})


async def _run(
    arguments: tuple[str, ...], folder: Path, environment: dict[str, str], lasts: bool
) -> tuple[float, float]:
    """Returns the seconds to its first line and to its end. One that `lasts` is stopped after that line."""
    began = time.monotonic()
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *arguments,
        cwd=folder,
        env={"PATH": os.environ["PATH"]} | environment,
        stdout=asyncio.subprocess.PIPE,
    )
    said, first = await process.stdout.readline(), time.monotonic() - began
    if lasts and said:
        process.send_signal(signal.SIGTERM)
    await process.communicate()
    if process.returncode or not said:
        raise Declined(f"{' '.join(arguments)} ended with {process.returncode}.")
    return first, time.monotonic() - began
