"""The brief faults, which come at random and overlap. Each cleans up after itself."""

import asyncio
import math
import sqlite3
import time
from collections.abc import Collection
from contextlib import closing, suppress
from random import Random

from loopback import model
from loopback.chaos.evidence import Evidence
from loopback.chaos.players import STRANGER, ChaosGroup
from loopback.limits import TOO_MANY_OLD_EDITS
from loopback.messages import is_lobby, is_result, offers, table_of
from loopback.process import BotProcess
from loopback.seen import Tap
from loopback.server import POSTING, Discord

ROUTES = ("POST /channels", "PATCH /channels", "DELETE /channels", "/webhooks", "/callback", "POST /users")
UNFORESEEN_CODES = (20009, 50033, 240000, 99999)
LINGERING_SECONDS = 6

COMMON = (
    "server_error",
    "rate_limit",
    "delete_board",
    "delete_panel",
    "bury_board",
    "close_dms",
    "expire_tokens",
    "age_messages",
    "deny_permission",
    "shut_thread",
)
RARE = (
    "global_rate_limit",
    "drop_gateway",
    "lock_database",
    "fill_disk",
    "unknown_interaction",
    "second_table",
    "leave_server",
    "delete_channel",
    "remove_bot",
    "kick_during_reconnect",
    "dms_opened_too_fast",
    "unforeseen_refusal",
    "old_edits_limited",
    "threads_limited",
    "delete_posts",
    "post_lost_and_deleted",
)


class BriefFaults:
    def __init__(
        self, discord: Discord, bot: BotProcess, evidence: Evidence, names: Collection[str], rng: Random
    ) -> None:
        self._discord, self._faults, self._bot, self._evidence, self._rng = discord, discord.faults, bot, evidence, rng
        self._names = [name for name in (*COMMON * 3, *RARE) if name in names]
        self._deck: list[str] = []
        self._running: set[asyncio.Task[None]] = set()
        self._paused = asyncio.Event()

    def begin_next(self, groups: list[ChaosGroup], tasks: asyncio.TaskGroup) -> None:
        """From a shuffled deck, so that a long run has them all."""
        if self._paused.is_set() or not self._names:
            return
        self._deck = self._deck or self._rng.sample(self._names, len(self._names))
        name = self._deck.pop()
        if fitting := [g for g in groups if g.leave_at is None and (g.place.parent or name != "shut_thread")]:
            self._evidence.faults[name] += 1
            self._running.add(task := tasks.create_task(getattr(self, name)(self._rng.choice(fitting))))
            task.add_done_callback(self._running.discard)

    async def pause(self) -> None:
        """End those under way, and begin no more."""
        self._paused.set()
        await asyncio.gather(*self._running)
        self._faults.cancel_failures()

    def resume(self) -> None:
        self._paused.clear()

    async def _a_while(self, longest: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._paused.wait(), self._rng.uniform(longest / 4, longest))

    async def server_error(self, _: ChaosGroup) -> None:
        status, times, took_effect = self._rng.choice((500, 503)), self._rng.randint(1, 3), self._rng.random() < 0.5
        self._faults.fail(self._rng.choice(ROUTES), status, times=times, after_effect=took_effect)

    async def rate_limit(self, _: ChaosGroup) -> None:
        self._faults.fail(self._rng.choice(ROUTES), 429, times=self._rng.randint(1, 3))

    async def global_rate_limit(self, _: ChaosGroup) -> None:
        self._faults.limit_globally(self._rng.uniform(1, 4))

    async def unknown_interaction(self, _: ChaosGroup) -> None:
        self._faults.fail("/callback", 404, 10062, times=2)

    async def expire_tokens(self, group: ChaosGroup) -> None:
        for channel in filter(None, [group.place, *(person.dm for person in group.people)]):
            self._faults.expire_tokens(channel)

    async def drop_gateway(self, _: ChaosGroup) -> None:
        self._discord.gateway.drop(self._rng.uniform(0, 2), resumable=self._rng.random() < 0.8)

    async def dms_opened_too_fast(self, _: ChaosGroup) -> None:
        failure = self._faults.fail("POST /users", 400, 40003, times=math.inf)
        await self._a_while(20)
        self._faults.cancel(failure)

    async def unforeseen_refusal(self, _: ChaosGroup) -> None:
        self._faults.fail(POSTING, 400, self._rng.choice(UNFORESEEN_CODES), times=self._rng.randint(1, 2))

    async def old_edits_limited(self, _: ChaosGroup) -> None:
        """More often than discord.py tries again by itself."""
        self._faults.fail("PATCH /channels", 429, TOO_MANY_OLD_EDITS, times=12)

    async def delete_board(self, group: ChaosGroup) -> None:
        if (board := group.board) and not is_result(board):
            self._faults.delete_message(board)

    async def threads_limited(self, _: ChaosGroup) -> None:
        failure = self._faults.limit_new_threads()
        await self._a_while(4)
        self._faults.cancel(failure)

    async def delete_posts(self, _: ChaosGroup) -> None:
        """An invitation and a cup's entry form, in whichever channels have them."""
        shown = [message for channel in self._discord.world.channels.values() for message in channel.messages.values()]
        for route in ("accept", "cup-enter"):
            if found := [message for message in shown if offers(message, route) and not message.reader]:
                self._faults.delete_message(self._rng.choice(found))

    async def post_lost_and_deleted(self, group: ChaosGroup) -> None:
        """The bot does not hear that a new board went out, and a moderator deletes it before the bot tries again."""
        self._faults.fail(POSTING, 503, after_effect=True)
        for _ in range(2):
            await self.delete_board(group)
            await asyncio.sleep(0.2)

    async def delete_panel(self, group: ChaosGroup) -> None:
        for panel in group.panels(self._rng.choice(group.people)):
            self._faults.delete_message(panel)

    async def bury_board(self, group: ChaosGroup) -> None:
        self._faults.chatter(group.place, group.people[0], 12)

    async def age_messages(self, group: ChaosGroup) -> None:
        for message in filter(None, [group.board, *group.panels(self._rng.choice(group.people))]):
            self._faults.age(message)

    async def close_dms(self, group: ChaosGroup) -> None:
        self._faults.close_dms(person := self._rng.choice(group.people))
        await self._a_while(20)
        self._faults.close_dms(person, closed=False)

    async def deny_permission(self, group: ChaosGroup) -> None:
        channel = group.channel.parent or group.channel
        sending = model.SEND_MESSAGES | model.SEND_IN_THREADS
        self._faults.deny(channel, self._rng.choice((model.VIEW_CHANNEL, sending, model.ATTACH_FILES)))
        await self._a_while(10)
        if channel.id in self._discord.world.channels:
            self._faults.deny(channel, 0)

    async def shut_thread(self, group: ChaosGroup) -> None:
        self._faults.set_thread(thread := group.place, archived=True, locked=self._rng.random() < 0.5)
        await self._a_while(10)
        if thread.locked and thread.id in self._discord.world.channels:
            self._faults.set_thread(thread, archived=False)

    async def second_table(self, group: ChaosGroup) -> None:
        """At any moment, so it may take the channel between two of the group's games."""
        if not group.channel.locked:
            stranger = self._discord.world.add_user(STRANGER)
            lobby = await self._discord.slash(stranger, group.channel, "rummy play").shown()
            await self._a_while(10)
            if lobby and lobby.exists and is_lobby(lobby) and self._discord.shown.reaches(lobby.channel.id):
                self._discord.tap(stranger, lobby, Tap(f"cancel:{table_of(lobby)}"))

    async def leave_server(self, group: ChaosGroup) -> None:
        if len(group.people) > 1:
            self._faults.leave_server(group.people.pop())
            group.leave_at = time.monotonic() + LINGERING_SECONDS

    async def delete_channel(self, group: ChaosGroup) -> None:
        self._faults.delete_channel(group.channel)
        group.leave_at = time.monotonic() + LINGERING_SECONDS

    async def remove_bot(self, group: ChaosGroup) -> None:
        self._faults.remove_bot(group.guild)
        group.leave_at = time.monotonic() + LINGERING_SECONDS

    async def kick_during_reconnect(self, group: ChaosGroup) -> None:
        """No event tells of it: the next session just has one server fewer."""
        self._discord.gateway.drop(self._rng.uniform(0, 1), resumable=False)
        await self.remove_bot(group)

    async def lock_database(self, _: ChaosGroup) -> None:
        rival = sqlite3.connect(self._bot.database, timeout=0.1)
        with closing(rival), suppress(sqlite3.OperationalError), self._evidence.interruption():
            rival.execute("BEGIN IMMEDIATE")
            await self._a_while(2.5)

    async def fill_disk(self, _: ChaosGroup) -> None:
        if self._bot.running and self._discord.gateway.connected:
            with self._evidence.interruption(), self._bot.full_disk():
                await self._a_while(2)
