"""A player's panels: the ephemeral one, and the one in their DMs."""

import logging
from dataclasses import replace
from functools import partial

from bot.engine.errors import Refusal
from bot.messaging import errors
from bot.messaging.rate_limiter import Urgency
from bot.messaging.sync.player import PlayerMessages, SeatStatus
from bot.messaging.sync.sender import MessageSender
from bot.messaging.sync.slot import MessageSlot
from bot.messaging.sync.sources import Sources
from bot.messaging.sync.state import TableMessages
from bot.store.database import Database
from bot.tables.model import notifying, presence
from bot.tables.model.table import Seat, Table
from bot.tables.screens import notice
from bot.tables.screens.names import link
from bot.tables.store import messages as stored
from bot.ui.post import Notification
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


class Panels:
    def __init__(self, database: Database, sender: MessageSender, sources: Sources) -> None:
        self._database, self._sender, self._sources = database, sender, sources
        self._repository, self._preferences, self._clock = sources.repository, sources.preferences, sources.clock

    async def draw(self, messages: TableMessages, player: PlayerMessages, refusal: Refusal | None = None) -> Screen:
        """Returns a player's panel as it should be now.

        A refusal is added only here. If it were added sooner, a turn that ended meanwhile would wipe it before it was
        seen.
        """
        lang = await self._sources.languages.of_person(player.user_id)
        table = self._repository.view(await self._repository.get(messages.table_id), player.user_id)
        if refusal:
            player.note_refusal(table, refusal)
        trouble = messages.trouble if messages.denial else notice.others_waiting(player.others_waiting)
        board_link = link(table, messages.board.message_id)
        return await self._sources.screens.panel(table, player.panel_state, board_link, trouble, lang)

    async def update_ephemeral(self, messages: TableMessages, player: PlayerMessages) -> bool:
        """Update a player's ephemeral panel. Returns False if it can no longer be edited."""
        return await self._sender.edit_by_token(player.ephemeral, partial(self.draw, messages, player))

    async def update_dm(
        self, messages: TableMessages, player: PlayerMessages, table: Table, number: int, *, may_post: bool
    ) -> None:
        """Update the DM of a player who is due no notice.

        A new DM is sent only for the deal, the result or a lost panel.
        """
        dm, status, now = player.dm, SeatStatus.of(table, number), self._clock()
        old = dm.is_old(now) and not dm.live_token(now)
        behind = _is_behind(player, status, old=old, elsewhere=player.delivery.in_channel or player.uses_ephemeral(now))
        behind = behind or _shows_old_deadline(player, status, table.seat(number))
        may_post = may_post and bool(dm.nonce or not player.uses_ephemeral(now))
        late_result = behind and status.shows == "result" and (player.would_miss_result(table, now) or not dm.editable)
        if (table.void or table.shrunk) and not late_result:
            await self._edit_dm(messages, player, table, status)
        elif not behind:
            await self._sender.edit_by_token(dm, partial(self.draw, messages, player))
        elif not (late_result and may_post):
            await self._edit_dm(messages, player, table, status)
        first = not dm.posted_at and status.shows != "result" and not (table.is_slow and table.seat(number).notices)
        lost = behind and dm.lost and (status.shows == "turn" or not table.is_slow)
        if may_post and (dm.nonce or late_result or first or lost):
            await self.send_dm(messages, player, table, number)

    async def hold_result(self, messages: TableMessages, player: PlayerMessages, table: Table, number: int) -> None:
        """Edit a player's DM so that it no longer says that it is their turn. The result follows later, in a new DM."""
        if player.delivery.dm_shows == "turn":
            await self._edit_dm(messages, player, table, replace(SeatStatus.of(table, number), shows="table"))

    async def send_dm(self, messages: TableMessages, player: PlayerMessages, table: Table, number: int) -> bool:
        """Send a player a notification, and then edit it into their panel. Returns False if Discord refuses it."""
        notices = table.seat(number).notices

        async def notification() -> Notification:
            nonlocal table, notices
            lang = await self._sources.languages.of_person(player.user_id)
            table = await self._repository.get(table.id)
            notices, view = table.seat(number).notices, self._repository.view(table, player.user_id)
            plain = notice.direct(self._sources.plugins[table.game.key], view, player.others_waiting, lang)
            return replace(plain, silent=table.is_open and 0 < notices <= player.dm.notice)

        def on_sent() -> None:
            player.note_told(notices, player.dm.posted_at)
            player.mark_dm_stale()
            player.close_more()

        urgency = self._urgency(messages, table, on_turn=player.user_id in presence.wanted(table))
        try:
            await self._find_dm(player, urgency)
            is_first, tapped_at = not (player.dm.posted_at or player.dm.nonce), messages.lobby_taps.get(player.user_id)
            may_be_silent = is_first and notifying.watches_the_deal(table, player.user_id, tapped_at, self._clock())
            if may_be_silent and self._sender.is_short_of_requests:
                await self._sender.post(player.dm, partial(self.draw, messages, player), urgency, on_sent, silent=True)
            else:
                await self._sender.notify(player.dm, notification, urgency, on_sent)
        except (errors.AccessDenied, errors.ChannelGone) as error:
            await self._note_refusal(player, table, number, error)
            return False
        await self._edit_dm(messages, player, table, SeatStatus.of(table, number))
        return player.dm.editable

    async def remove(self, messages: TableMessages, player: PlayerMessages) -> None:
        """Delete the DM of someone who no longer has a seat, and forget their messages."""
        await self.update_ephemeral(messages, player)
        player.dm.withdraw()
        await self.delete_replaced(messages, player.dm)
        async with self._database.writes() as sql:
            await stored.forget(sql, messages.table_id, player.user_id)
        messages.remove_player(player.user_id)

    async def delete_replaced(self, messages: TableMessages, slot: MessageSlot) -> None:
        try:
            await self._sender.delete_replaced(slot)
        except (errors.ChannelGone, errors.AccessDenied) as error:
            log.info("table %d: an old panel stays: %s", messages.table_id, error)
            slot.forget_deletes(*slot.pending_deletes)

    async def _edit_dm(self, messages: TableMessages, player: PlayerMessages, table: Table, status: SeatStatus) -> None:
        urgency = self._urgency(messages, table, on_turn=status.shows == "turn")
        try:
            await self._sender.edit(player.dm, partial(self.draw, messages, player), urgency)
        except (errors.AccessDenied, errors.ChannelGone) as error:
            await self._note_refusal(player, table, table.number_of(player.user_id) or 0, error)
        player.note_dm_shows(status, slow=table.is_slow)

    def _urgency(self, messages: TableMessages, table: Table, *, on_turn: bool) -> Urgency:
        """A panel never has a board's urgency, since its owner's next notice would have to wait behind it."""
        in_play = table.is_open and not table.is_slow
        return messages.urgency(table, self._clock(), notice=on_turn or in_play or not messages.catching_up)

    async def _find_dm(self, player: PlayerMessages, urgency: Urgency) -> None:
        if player.dm.channel_id:
            return
        known = await stored.dm_channel(self._database.read, player.user_id)
        player.dm.set_channel(known or await self._sender.open_dm(player.user_id, urgency))
        if known is None:
            async with self._database.writes() as sql:
                await stored.set_dm_channel(sql, player.user_id, player.dm.channel_id)

    async def _note_refusal(
        self, player: PlayerMessages, table: Table, number: int, error: errors.RequestError
    ) -> None:
        log.info("table %d: seat %d takes no DMs: %s", table.id, number, error)
        player.dm.cancel_post()
        player.dm.withdraw()
        if isinstance(error, errors.Rejected):
            player.pause_dms(self._clock())
            return
        player.close_dms()
        if isinstance(error, errors.ChannelGone):
            async with self._database.writes() as sql:
                await stored.set_dm_channel(sql, player.user_id, None)
        # Discord is reported to give this code for a member who has only closed the server's DMs, too.
        if error.code == errors.NO_SHARED_SERVER and await self._sender.has_left(table.guild_id, player.user_id):
            player.note_left_server()
            await self._repository.change(table.id, lambda draft, now: presence.left_the_server(draft, number, now))


def _shows_old_deadline(player: PlayerMessages, status: SeatStatus, seat: Seat) -> bool:
    """Says whether a player's DM shows a slow turn's deadline that an outage or a change of quiet hours has since
    moved.
    """
    if status.deadline is None or player.delivery.dm_shows != "turn":
        return False
    return status.deadline != player.dm_status.deadline if player.dm_status else seat.clock_from > player.dm.posted_at


def _is_behind(player: PlayerMessages, status: SeatStatus, *, old: bool, elsewhere: bool) -> bool:
    """Says whether a player's DM is so outdated that it is worth a rate-limited request.

    A rival's move alone is not enough.
    """
    shows = player.delivery.dm_shows
    if status.shows == "result":
        return bool(player.dm.posted_at) and shows != "result"
    if shows == "unknown" or (shows == "turn" and status.shows != "turn"):
        return True
    if elsewhere:
        return False
    return status.shows != shows if old else status.shows == "turn" or status != player.dm_status
