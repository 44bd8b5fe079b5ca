"""How long a puzzle takes to appear."""

import time

from benchmarks.load.figures import Figure, percentile
from benchmarks.load.players import Declined, Players
from benchmarks.load.testbed import Bench, open_testbed
from bot.games.registry import GAMES
from loopback.model import Message
from loopback.seen import Tap

MOST_MS = 100


async def puzzles(bench: Bench) -> list[Figure]:
    """A newcomer to each game asks for puzzle after puzzle, from a bot that has just started."""
    async with open_testbed(bench, "puzzles", limited=False, distant=False) as testbed:
        times = {game: await _times(testbed.players(1), game, bench.clicks) for game in GAMES}
    return [
        Figure(f"{game}: a puzzle, {name}", percentile(each, share), "ms", most=MOST_MS)
        for game, each in times.items()
        for name, share in (("median", 50), ("at worst", 100))
    ]


async def _times(players: Players, game: str, puzzles: int) -> list[float]:
    discord, (person,) = players.discord, players.people
    message, times = _answered(await discord.slash(person, players.channel, "play").shown()), []
    for _ in range(puzzles):
        began = time.monotonic()
        message = _answered(await discord.tap(person, message, Tap(f"puzzlesof:{game}")).shown())
        times.append(1000 * (time.monotonic() - began))
        message = _answered(await discord.tap(person, message, message.seen.button("Show the answer")).shown())
    return times


def _answered(message: Message | None) -> Message:
    if message is None:
        raise Declined("No answer.")
    return message
