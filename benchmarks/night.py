"""A game night of 60 people in the real process: `python -m benchmarks.night`.

All arrive within ten seconds. Each table then plays quickly, so that tables end and are seated again far more often
than people's would. A wait runs from `I'm in`, or from a game's result, until the next hand is shown.
"""

import argparse
import asyncio
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from loopback.group import GAMES
from loopback.messages import asks_for_a_move, controls_of, is_panel, is_result, next_tap, table_of
from loopback.model import Message, User
from loopback.process import BotProcess
from loopback.seen import Tap
from loopback.server import Discord, open_discord

LATENCY, ARRIVING_SECONDS = 0.05, 10
THINKING = 0.5, 2.0


class Guest:
    """One person, who plays whatever hand their DMs show."""

    def __init__(self, discord: Discord, user: User, rng: Random) -> None:
        self._discord, self._user, self._rng = discord, user, rng
        self._table_id, self._free_since = 0, None
        self._panel: Message | None = None
        self.waits: list[float] = []
        discord.world.watchers.append(self._note)

    def _note(self, message: Message) -> None:
        if (
            message.reader is not self._user
            or not is_panel(message)
            or (table_id := table_of(message) or 0) < self._table_id
        ):
            return
        if table_id > self._table_id and self._free_since:
            self.waits.append(time.monotonic() - self._free_since)
        if table_id > self._table_id or is_result(message):
            self._free_since = (self._free_since or time.monotonic()) if table_id == self._table_id else None
        self._table_id, self._panel = table_id, message

    async def play(self, post: Message, until: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, ARRIVING_SECONDS))
        self._free_since = time.monotonic()
        (join,) = (control["custom_id"] for control in controls_of(post, "night-in"))
        for custom_id in (join, *(f"{join.replace('night-in', 'night-skip')}:{game}" for game in GAMES)):
            await self._discord.tap(self._user, post, Tap(custom_id)).shown()
        while time.monotonic() < until:
            await asyncio.sleep(self._rng.uniform(*THINKING))
            if (panel := self._panel) and panel.exists and asks_for_a_move(panel):
                await self._discord.tap(self._user, panel, next_tap(panel, self._rng)).shown()

    @property
    def longest_wait(self) -> float:
        """A wait that has yet to end counts too."""
        return max([*self.waits, time.monotonic() - self._free_since if self._free_since else 0])


async def measure(discord: Discord, people: int, seconds: float) -> None:
    world = discord.world
    channel = world.add_channel(guild := world.add_guild("Night"))
    users = [world.add_user(f"Player {number}") for number in range(people)]
    post = await discord.slash(users[0], channel, "night").shown()
    guests = [Guest(discord, user, Random(number)) for number, user in enumerate(users)]
    until = time.monotonic() + seconds
    await asyncio.gather(*(guest.play(post, until) for guest in guests))

    first, later = [guest.waits[0] for guest in guests], [wait for guest in guests for wait in guest.waits[1:]]
    threads = sum(each.parent is channel for each in world.channels.values())
    print(f"{people} people, {len(discord.shown.tables_in[guild])} games in {threads} threads")
    print(f"Wait for the first seat: median {median(first):.0f} s, longest {max(first):.0f} s")
    if later:
        print(f"Wait for each of {len(later)} later seats: median {median(later):.0f} s, longest {max(later):.0f} s")
    print(f"Longest wait of all: {max(guest.longest_wait for guest in guests):.0f} s")
    counted = [request for request in discord.requests if not request.exempt]
    print(f"{len(counted)} rate-limited requests; 429s: {sum(request.status == 429 for request in discord.requests)}")


async def main(people: int, seconds: float) -> None:
    with TemporaryDirectory() as folder:
        async with open_discord() as discord, BotProcess(discord, Path(folder)) as bot:
            discord.latency = LATENCY
            await bot.start()
            await measure(discord, people, seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=300)
    asyncio.run(main(**vars(parser.parse_args())))
