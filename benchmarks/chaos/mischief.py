"""The faults, each a small story that cleans up after itself."""

import asyncio
import resource
import sqlite3
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from random import Random

from benchmarks.chaos.players import Regulars
from benchmarks.loopback import model
from benchmarks.loopback.process import BotProcess
from benchmarks.loopback.server import Discord

Story = Callable[[Regulars], Awaitable[None]]
ROUTES = ("POST /channels", "PATCH /channels", "DELETE /channels", "/webhooks", "/callback", "POST /users")
LINGERING_SECONDS = 6


class Mischief:
    def __init__(self, discord: Discord, bot: BotProcess, rng: Random) -> None:
        self.told: Counter[str] = Counter()
        self._discord, self._mishaps, self._bot, self._rng = discord, discord.mishaps, bot, rng
        self._deck: list[Story] = []
        self._over = asyncio.Event()

    def _stories(self) -> list[Story]:
        common = [self.server_error, self.rate_limit, self.delete_board, self.delete_panel, self.bury_board]
        common += [self.close_dms, self.expire_tokens, self.age_messages, self.deny_permission, self.shut_thread]
        rare = [self.global_rate_limit, self.drop_gateway, self.lock_database, self.fill_disk, self.unknown_interaction]
        rare += [self.second_table, self.leave_server, self.delete_channel, self.remove_bot]
        return common * 3 + rare

    async def befall(self, parties: list[Regulars]) -> None:
        """The next story from a shuffled deck, so that a long run has them all."""
        if not self._deck:
            self._deck = self._rng.sample(stories := self._stories(), len(stories))
        story = self._deck.pop()
        fitting = [p for p in parties if p.leave_at is None and (p.channel.parent or story != self.shut_thread)]
        if fitting:
            self.told[story.__name__.replace("_", " ")] += 1
            await story(self._rng.choice(fitting))

    def end(self) -> None:
        self._over.set()
        self._mishaps.cancel_failures()

    async def _a_while(self, longest: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._over.wait(), self._rng.uniform(longest / 4, longest))

    async def server_error(self, _: Regulars) -> None:
        status, times, took_effect = self._rng.choice((500, 503)), self._rng.randint(1, 3), self._rng.random() < 0.5
        self._mishaps.fail(self._rng.choice(ROUTES), status, times=times, after_effect=took_effect)

    async def rate_limit(self, _: Regulars) -> None:
        self._mishaps.fail(self._rng.choice(ROUTES), 429, times=self._rng.randint(1, 3))

    async def global_rate_limit(self, _: Regulars) -> None:
        self._mishaps.limit_globally(self._rng.uniform(1, 4))

    async def unknown_interaction(self, _: Regulars) -> None:
        self._mishaps.fail("/callback", 404, 10062, times=2)

    async def expire_tokens(self, party: Regulars) -> None:
        for channel in filter(None, [party.channel, *(person.dm for person in party.people)]):
            self._mishaps.expire_tokens(channel)

    async def drop_gateway(self, _: Regulars) -> None:
        self._discord.gateway.drop(self._rng.uniform(0, 2), resumable=self._rng.random() < 0.8)

    async def delete_board(self, party: Regulars) -> None:
        if (board := party.board) and board.seen.has("My hand"):
            self._mishaps.delete_message(board)

    async def delete_panel(self, party: Regulars) -> None:
        for panel in party.panels(self._rng.choice(party.people)):
            self._mishaps.delete_message(panel)

    async def bury_board(self, party: Regulars) -> None:
        self._mishaps.chatter(party.channel, party.people[0], 12)

    async def age_messages(self, party: Regulars) -> None:
        for message in filter(None, [party.board, *party.panels(self._rng.choice(party.people))]):
            self._mishaps.age(message)

    async def close_dms(self, party: Regulars) -> None:
        self._mishaps.close_dms(person := self._rng.choice(party.people))
        await self._a_while(20)
        self._mishaps.close_dms(person, closed=False)

    async def deny_permission(self, party: Regulars) -> None:
        channel = party.channel.parent or party.channel
        sending = model.SEND_MESSAGES | model.SEND_IN_THREADS
        self._mishaps.deny(channel, self._rng.choice((model.VIEW_CHANNEL, sending, model.ATTACH_FILES)))
        await self._a_while(10)
        if channel.id in self._discord.world.channels:
            self._mishaps.deny(channel, 0)

    async def shut_thread(self, party: Regulars) -> None:
        self._mishaps.set_thread(thread := party.channel, archived=True, locked=self._rng.random() < 0.5)
        await self._a_while(10)
        if thread.locked and thread.id in self._discord.world.channels:
            self._mishaps.set_thread(thread, archived=False)

    async def second_table(self, party: Regulars) -> None:
        if party.in_a_game and not party.channel.locked:
            await self._discord.slash(self._discord.world.add_user("Passer-by"), party.channel, "rummy play").shown()

    async def leave_server(self, party: Regulars) -> None:
        if len(party.people) > 1:
            self._mishaps.leave_server(party.people.pop())
            party.leave_at = time.monotonic() + LINGERING_SECONDS

    async def delete_channel(self, party: Regulars) -> None:
        self._mishaps.delete_channel(party.channel)
        party.leave_at = time.monotonic() + LINGERING_SECONDS

    async def remove_bot(self, party: Regulars) -> None:
        assert party.channel.guild
        self._mishaps.remove_bot(party.channel.guild)
        party.leave_at = time.monotonic() + LINGERING_SECONDS

    async def lock_database(self, _: Regulars) -> None:
        with closing(sqlite3.connect(self._bot.database, timeout=0.1)) as rival, suppress(sqlite3.OperationalError):
            rival.execute("BEGIN IMMEDIATE")
            await self._a_while(2.5)

    async def fill_disk(self, _: Regulars) -> None:
        """The bot may write nothing past a file's first byte. Its log is a pipe, which that does not touch."""
        if self._bot.running and self._discord.gateway.connected:
            with suppress(ProcessLookupError):
                usual = resource.getrlimit(resource.RLIMIT_FSIZE)
                resource.prlimit(pid := self._bot.pids[-1], resource.RLIMIT_FSIZE, (1, usual[1]))
                await self._a_while(2)
                if self._bot.running and pid == self._bot.pids[-1]:
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
