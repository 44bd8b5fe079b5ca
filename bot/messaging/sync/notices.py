"""Delivers each notice when and where `notifying` says, and otherwise keeps the player's DM up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.messaging.errors import TransientError
from bot.messaging.sync.panels import Panels
from bot.messaging.sync.player import PlayerMessages
from bot.messaging.sync.sources import Sources
from bot.messaging.sync.state import TableMessages
from bot.store.database import Database, SaveFailed
from bot.tables.model import notifying
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.notifying import Reach
from bot.tables.model.preferences import Called
from bot.tables.model.table import Table
from bot.tables.store import lookup


class Notices:
    def __init__(
        self,
        database: Database,
        panels: Panels,
        sources: Sources,
        messages_of: Callable[[Table], Awaitable[TableMessages]],
    ) -> None:
        self._database, self._panels, self._sources, self._messages_of = database, panels, sources, messages_of
        self._clock = sources.clock
        self._started_at = 0.0
        self._one_at_a_time: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def start(self) -> None:
        self._started_at = self._clock()

    async def update(self, messages: TableMessages, player: PlayerMessages) -> float | None:
        """Send a player their notice if one is due, and otherwise update their DM.

        Returns when to look again, if a notice has been held back.
        """
        called = (await self._sources.preferences.of(player.user_id)).called
        table = await self._sources.repository.get(messages.table_id)
        number = table.number_of(player.user_id)
        if number is None or player.dm.answers_due or player.ephemeral.answers_due:
            return None
        held_until = await self._sources.held_until(table, player.user_id)
        send_at = None
        if notifying.is_due(table, reach := self._reach(messages, player)):
            # A DM that a crash cut short does not wait again, since Discord soon forgets its nonce.
            restarted_at = self._started_at if messages.inherited and not player.dm.nonce else 0
            send_at = max(notifying.notice_time(table, reach, called, restarted_at), held_until or 0)
        if send_at is not None and send_at <= self._clock():
            if await (self._send_once if table.is_slow else self._send)(messages, player, table, called):
                return None
            send_at, reach = None, self._reach(messages, player)
        unannounced = player.delivery.dm_shows in ("table", "turn") and not player.uses_ephemeral(self._clock())
        if held_until and not table.is_open and player.would_miss_result(table, self._clock()) and unannounced:
            await self._panels.hold_result(messages, player, table, number)
            return held_until if player.dm.posted_at else None
        # A DM that a crash cut short may have gone out, and only sending it again finds that.
        by_dm = notifying.gets_dms(reach, "dm" if player.dm.nonce and called == "auto" else called)
        had_dm = player.dm.editable
        await self._panels.update_dm(messages, player, table, number, may_post=by_dm and not (send_at or held_until))
        if send_at and had_dm and player.dm.lost:
            return await self.update(messages, player)
        if not send_at and notifying.is_due(table, reach := self._reach(messages, player)):
            return notifying.mention_put_off(table, reach, self._clock())
        return send_at

    def _reach(self, messages: TableMessages, player: PlayerMessages) -> Reach:
        return messages.reach(player.user_id, self._clock())

    async def _send(self, messages: TableMessages, player: PlayerMessages, table: Table, called: Called) -> bool:
        """Notify a player by DM, or else have them mentioned in the channel. Returns whether a new DM went out."""
        if notifying.goes_by_dm(table, reach := self._reach(messages, player), called):
            try:
                if await self._panels.send_dm(messages, player, table, table.number_of(player.user_id) or 0):
                    return True
            except (TransientError, SaveFailed):
                messages.want_mention(player.user_id, self._clock())
                raise
        if called == "channel":
            player.dm.withdraw()
        if not (player.left_server or notifying.mention_put_off(table, reach, self._clock())):
            messages.want_mention(player.user_id, self._clock())
        return False

    async def _send_once(self, messages: TableMessages, player: PlayerMessages, table: Table, called: Called) -> bool:
        """Notify a player of a slow game, unless a recent notice of another of their games covers this one too."""
        async with self._one_at_a_time.setdefault(player.user_id, asyncio.Lock()):
            seat, others = player.seat_at(table), await self._other_slow_games(table, player.user_id)
            now = self._clock()
            if any(notifying.is_covered(seat, other, its.reach(player.user_id, now), now) for other, its in others):
                player.note_told_elsewhere(seat.notices)
                return False
            player.set_other_games_waiting(len(others))
            return await self._send(messages, player, table, called)

    async def _other_slow_games(self, table: Table, user_id: int) -> list[tuple[Table, TableMessages]]:
        """Returns the other slow games that wait for this person."""
        found = []
        for table_id in set(await lookup.open_for_person(self._database.read, user_id)) - {table.id}:
            with suppress(NoSuchTable):
                other = await self._sources.repository.get(table_id)
                if other.is_slow and not other.is_private and other.number_of(user_id) in other.waiting:
                    found.append((other, await self._messages_of(other)))
        return found
