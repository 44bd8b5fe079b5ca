"""When and where a player is told that a table wants them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.messaging.errors import TransientError
from bot.messaging.sync.panels import Panels
from bot.messaging.sync.player import WATCHING_SECONDS, PlayerMessages
from bot.messaging.sync.sources import Sources
from bot.messaging.sync.state import TableMessages
from bot.store import lookup
from bot.store.database import Database, SaveFailed
from bot.tables import presence
from bot.tables.errors import NoSuchTable
from bot.tables.model import Seat, Table
from bot.tables.preferences import Called

PATIENCE_SECONDS = 15
"""How long someone who is looking at their panel has, before a new message calls them anyway."""
AT_ONCE_SECONDS = 600
"""Until it is answered, a slow game's notice stands for the others that want the same person within this time."""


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
        if number is None or player.dm.answers_due or player.private.answers_due:
            return None
        held_until = await self._sources.held_until(table, player.user_id)
        call_at = None
        if _is_due(table, player):
            call_at = max(self._call_time(messages, player, table, called), held_until or 0)
        if call_at is not None and call_at <= self._clock():
            if await (self._call_once if table.is_slow else self._call)(messages, player, table, called):
                return None
            call_at = None
        unannounced = player.delivery.dm_shows in ("table", "turn") and not player.uses_private(self._clock())
        if held_until and not table.is_open and player.would_miss_result(table, self._clock()) and unannounced:
            await self._panels.hold_result(messages, player, table, number)
            return held_until if player.dm.posted_at else None
        # A DM that a crash cut short may have gone out, and only sending it again finds that.
        by_dm = self._by_dm(messages, player, "dm" if player.dm.nonce and called == "auto" else called)
        may_post = call_at is None and not held_until and by_dm
        had_dm = player.dm.editable
        await self._panels.update_dm(messages, player, table, number, may_post=may_post)
        if call_at and had_dm and player.dm.lost:
            return await self.update(messages, player)
        return call_at or (self._mention_put_off(table, player) if _is_due(table, player) else None)

    def _mention_put_off(self, table: Table, player: PlayerMessages) -> float | None:
        """Returns until when a player needs no mention, because they dealt or their challenge has just named them."""
        seat = player.seat_at(table)
        with_the_deal = seat.notices == 1 and seat.notice_at <= (table.started_at or 0) + PATIENCE_SECONDS
        return seat.mention_from if with_the_deal and self._clock() < seat.mention_from else None

    def _call_time(self, messages: TableMessages, player: PlayerMessages, table: Table, called: Called) -> float:
        seat, now = player.seat_at(table), self._clock()
        if messages.inherited and seat.notice_at <= self._started_at and player.dm.editable:
            # Who was watching before the restart is not known, so their panel is not replaced under their finger.
            return self._started_at + PATIENCE_SECONDS
        has_panel = player.private.live_token(now) or player.dm.editable
        seen_at = player.dm.posted_at if _is_undecided(table, player, called) else player.clicked_at
        watching = has_panel and seen_at > seat.notice_at - WATCHING_SECONDS
        return seat.notice_at + (PATIENCE_SECONDS if watching else 0)

    def _by_dm(self, messages: TableMessages, player: PlayerMessages, called: Called) -> bool:
        in_channel = called == "auto" and player.delivery.in_channel and not messages.denial
        return called != "channel" and not in_channel and player.takes_dms(self._clock())

    async def _call(self, messages: TableMessages, player: PlayerMessages, table: Table, called: Called) -> bool:
        """Notify a player by DM, or else have them mentioned in the channel. Returns whether a new DM went out."""
        undecided = _is_undecided(table, player, called) and not messages.denial
        if self._by_dm(messages, player, called) and not undecided:
            try:
                if await self._panels.send_dm(messages, player, table, table.number_of(player.user_id) or 0):
                    return True
            except (TransientError, SaveFailed):
                messages.want_mention(player.user_id, self._clock())
                raise
        if called == "channel":
            player.dm.withdraw()
        if not (player.left_server or self._mention_put_off(table, player)):
            messages.want_mention(player.user_id, self._clock())
        return False

    async def _call_once(self, messages: TableMessages, player: PlayerMessages, table: Table, called: Called) -> bool:
        """Notify a player of a slow game, unless a recent notice of another of their games covers this one too."""
        async with self._one_at_a_time.setdefault(player.user_id, asyncio.Lock()):
            seat, others = player.seat_at(table), await self._other_slow_games(table, player.user_id)
            if any(self._stands_for(seat, *other) for other in others):
                player.note_told_elsewhere(seat.notices)
                return False
            player.set_other_games_waiting(len(others))
            return await self._call(messages, player, table, called)

    async def _other_slow_games(self, table: Table, user_id: int) -> list[tuple[Seat, TableMessages, PlayerMessages]]:
        """Returns the other slow games that wait for this person."""
        found = []
        for table_id in set(await lookup.open_for_person(self._database.read, user_id)) - {table.id}:
            with suppress(NoSuchTable):
                other = await self._sources.repository.get(table_id)
                if other.is_slow and not other.is_private and other.number_of(user_id) in other.waiting:
                    messages = await self._messages_of(other)
                    found.append((messages.player(user_id).seat_at(other), messages, messages.player(user_id)))
        return found

    def _stands_for(self, seat: Seat, other: Seat, messages: TableMessages, player: PlayerMessages) -> bool:
        """Whether the notice of another game makes this seat's notice needless.

        It never does for a timeout or a last call, and only another reminder covers a reminder.
        """
        if seat.notice not in ("turn", "reminder") or (seat.notice == "reminder" and other.notice != "reminder"):
            return False
        on_its_way = player.user_id in messages.to_mention and not messages.denial
        told_at = player.delivery.told_at
        unanswered = told_at >= other.notice_at and told_at > player.clicked_at
        return on_its_way or (unanswered and abs(self._clock() - told_at) < AT_ONCE_SECONDS)


def _is_due(table: Table, player: PlayerMessages) -> bool:
    return player.seat_at(table).notices > player.dm.notice and player.user_id in presence.wanted(table)


def _is_undecided(table: Table, player: PlayerMessages, called: Called) -> bool:
    """Whether this is a player's first turn at a live or relaxed table, and they have yet to tap anything.

    Such a player has the deal's DM, but joined in the channel a moment ago, so they are notified there.
    """
    seat = player.seat_at(table)
    first_turn = seat.notices == 1 and seat.notice == "turn" and not seat.clicked
    return first_turn and called == "auto" and not table.is_slow and player.dm.editable
