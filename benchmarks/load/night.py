"""How long people wait for a seat at a game night.

All arrive within ten seconds. Each table then plays quickly, so that tables end and are seated again far more often
than people's would. A wait runs from `I'm in`, or from a game's result, until the next hand is shown.
"""

import asyncio
import time
from random import Random

from benchmarks.load.figures import Figure, percentile
from benchmarks.load.testbed import Bench, open_testbed
from loopback.group import GAMES
from loopback.messages import asks_for_a_move, controls_of, is_panel, is_result, next_tap, table_of
from loopback.model import Message, User
from loopback.seen import Tap
from loopback.server import Discord

ARRIVING_SECONDS, MOST_WAIT = 10, 60
FIRST_TABLES_SECONDS = 45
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


async def night(bench: Bench) -> list[Figure]:
    """A game night at which everyone arrives at once, and plays quickly."""
    async with open_testbed(bench, "night") as testbed:
        discord, group = testbed.discord, testbed.players(bench.guests)
        post = await discord.slash(group.people[0], group.channel, "night").shown()
        guests = [Guest(discord, user, Random(number)) for number, user in enumerate(group.people)]
        until = time.monotonic() + max(2.5 * bench.seconds, FIRST_TABLES_SECONDS)
        await asyncio.gather(*(guest.play(post, until) for guest in guests))
    first, later = (
        [wait for each in guests for wait in each.waits[:1]],
        [wait for each in guests for wait in each.waits[1:]],
    )
    return [
        Figure("Wait for the first seat, median", percentile(first, 50), "s"),
        Figure("Wait for a later seat, median", percentile(later, 50), "s"),
        Figure("The longest wait", max(guest.longest_wait for guest in guests), "s", most=MOST_WAIT),
        Figure("Games dealt", len(discord.shown.tables_in[group.channel.guild]), least=1),
        Figure("429s", sum(request.status == 429 for request in discord.requests), most=0),
    ]
