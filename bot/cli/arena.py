"""`parlour arena`: plan the matches, play them on all cores, and print who won."""

import json
import sys
from collections import defaultdict
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import ceil

from rich.console import Console
from rich.progress import track

from bot.cli.arena_play import PLAYERS, Bout, Match, Player, Result, play
from bot.cli.arena_table import results_table
from bot.engine.errors import Refusal
from bot.engine.options import RULE_SET
from bot.engine.wording import explain
from bot.engine.worker import WorkerPool, cores
from bot.games.registry import GAMES
from bot.i18n import ENGLISH

USUAL_MATCHES = ("easy:random", "normal:easy", "normal:greedy", "hard:greedy")
USUAL_GAMES = 100
USUAL_GAMES_WITH_HARD = 10


@dataclass(frozen=True, slots=True)
class Request:
    keys: Sequence[str]
    pairings: Sequence[str]
    players: int
    rules: Sequence[str]
    games: int | None
    seed: str
    jobs: int | None


def run_arena(request: Request) -> int:
    """Returns the exit code. Ctrl-C prints the games played so far."""
    try:
        bouts = plan(request)
    except Refusal as refusal:
        print(explain(refusal, ENGLISH), file=sys.stderr)
        return 2
    results: dict[Match, list[Result]] = defaultdict(list)
    played = _play_all(bouts, request.jobs or cores())
    tracked = track(played, "Playing", total=len(bouts), console=Console(stderr=True), transient=True)
    try:
        for bout, result in zip(bouts, tracked, strict=True):
            results[bout.match].append(result)
    except KeyboardInterrupt:
        return 130
    finally:
        played.close()
        Console().print(results_table(results))
    return 0


def plan(request: Request) -> list[Bout]:
    """Returns every game to play, with each deal once from every side. Raises a `Refusal`."""
    if not request.seed.isprintable():
        raise Refusal("--seed must be printable text.")
    pairings = dict.fromkeys(map(_pairing, request.pairings or USUAL_MATCHES))
    rules = dict(map(_house_rule, request.rules))
    bouts = []
    for key in dict.fromkeys(request.keys or GAMES):
        if key not in GAMES:
            raise Refusal(f"--game must be {ENGLISH.any_of(GAMES)}.")
        options = GAMES[key].options(request.players, rules)
        for player, rival in pairings:
            games = request.games or (USUAL_GAMES_WITH_HARD if "hard" in (player, rival) else USUAL_GAMES)
            bouts += _bouts(Match(key, request.players, options, player, rival), games, request.seed)
    return bouts


def _bouts(match: Match, games: int, seed: str) -> list[Bout]:
    sides = sorted(set(match.sides))
    return [Bout(match, f"{seed}-{deal}", side) for deal in range(ceil(games / len(sides))) for side in sides]


def _pairing(text: str) -> tuple[Player, Player]:
    known: dict[str, Player] = {player: player for player in PLAYERS}
    player, _, rival = text.lower().partition(":")
    if player not in known or rival not in known:
        raise Refusal(f"--match is written like hard:greedy, with {ENGLISH.any_of(PLAYERS)} on each side.")
    return known[player], known[rival]


def _house_rule(text: str) -> tuple[str, object]:
    key, _, value = text.partition("=")
    try:
        return key, value.lower() if key == RULE_SET else json.loads(value.lower())
    except (ValueError, RecursionError):
        raise Refusal("--rule is written KEY=VALUE, where the value is true, false, a number or a rule set.") from None


def _play_all(bouts: Sequence[Bout], jobs: int) -> Generator[Result, None, None]:
    if jobs == 1:
        yield from map(play, bouts)
        return
    pool = WorkerPool(jobs)
    try:
        yield from pool.map(play, bouts)
    finally:
        pool.shutdown(cancel_futures=True)
