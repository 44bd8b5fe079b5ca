"""The chaos run from the command line: `python -m benchmarks.chaos`."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Exit, Option, run

from loopback.chaos.evidence import RunFolder, run_folder
from loopback.chaos.kinds import KINDS
from loopback.chaos.run import FAULTS, Chaos, Plan, open_chaos

BREACHES_LISTED = 12
PROGRESS_SECONDS = 60


def main(
    seed: str = Plan.seed,
    tables: Annotated[int, Option(min=1, help="Played at once.")] = Plan.tables,
    kills: Annotated[int, Option(min=1)] = Plan.kills,
    fault: Annotated[list[str] | None, Option(help=f"Only this one, of {', '.join(FAULTS)}; repeat for more.")] = None,
    kind: Annotated[list[str] | None, Option(help=f"Only such tables, of {', '.join(KINDS)}; repeat for more.")] = None,
    long_every: Annotated[int, Option(min=4, help="Kills from one long fault to the next.")] = Plan.long_every,
    patience: Annotated[float, Option(help="Seconds to put things right at the end.")] = Plan.patience,
    keep: Annotated[Path | None, Option(help="A new folder for the database and the logs, even if it passes.")] = None,
) -> None:
    """Play through faults and kills, then check every promise. If one is broken, keep the evidence and exit with 1."""
    faults, kinds = _chosen(fault, FAULTS) or Plan.faults, _chosen(kind, KINDS) or Plan.kinds
    plan = Plan(seed, tables, kills, long_every=long_every, patience=patience, faults=faults, kinds=kinds)
    with run_folder(keep) as folder:
        folder.passed = asyncio.run(report(plan, folder))
    raise Exit(0 if folder.passed else 1)


def _chosen(names: list[str] | None, known: Collection[str]) -> tuple[str, ...]:
    if unknown := set(names or ()).difference(known):
        raise BadParameter(f"There is no {min(unknown)!r}; choose from {', '.join(known)}.")
    return tuple(names or ())


async def report(plan: Plan, folder: RunFolder) -> bool:
    began = time.monotonic()
    async with open_chaos(plan, folder) as chaos:
        progress = asyncio.create_task(_show_progress(chaos))
        breaches = await chaos.run()
        progress.cancel()
    print(f"Seed {plan.seed!r}: {plan.tables} tables at once, {plan.kills} kills, {time.monotonic() - began:.0f} s")
    await print_figures(chaos)
    for promise, found in breaches.items():
        print(f"BROKEN  {promise} ({len(found)})" if found else f"kept    {promise}")
        for breach in found[:BREACHES_LISTED]:
            print(f"          {breach}")
    return not any(breaches.values())


async def _show_progress(chaos: Chaos) -> None:
    while True:
        await asyncio.sleep(PROGRESS_SECONDS)
        print(f"Kill {chaos.kills} of {chaos.plan.kills}", file=sys.stderr)


async def print_figures(chaos: Chaos) -> None:
    games, requests = (await chaos.promises.sound_games()).values(), chaos.discord.requests
    tallies = {
        "Tables": Counter(game.table.game.key for game in games),
        "Their kinds": Counter(chaos.promises.kind_in[game.table.guild_id].__name__ for game in games),
        "Their ends": Counter(game.table.ended or game.table.status for game in games),
        "Stored moves": Counter(move.made_by for game in games for move in game.moves),
        "Faults": chaos.evidence.faults,
        "Errors answered": Counter(f"{r.status}/{r.code}" for r in requests if r.status >= 400),
    }
    for title, tally in tallies.items():
        print(f"{title}: {tally.total():,} ({', '.join(f'{name} {n:,}' for name, n in tally.most_common())})")
    acknowledged = sum(len(chaos.ledger.acknowledged(game.table.id, game.table)) for game in games)
    stranded = len(chaos.promises.stranded())
    print(f"Acknowledged moves: {acknowledged:,}. Requests: {len(requests):,}. Stranded messages: {stranded}.\n")


if __name__ == "__main__":
    run(main)
