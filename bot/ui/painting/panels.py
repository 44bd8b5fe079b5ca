"""What each player sees: their panels, and the one new message that tells them of their turn."""

import logging
from functools import partial

from bot.store import people
from bot.store.database import Database
from bot.store.model import Seat, Table
from bot.tables import presence
from bot.tables.keeper import Clock, Keeper
from bot.ui import faults
from bot.ui.budget import Urgency
from bot.ui.frames.panel import panel_screen
from bot.ui.kit import Kits
from bot.ui.painting.courier import Courier
from bot.ui.painting.scene import Desk, Scene, Situation, Spot
from bot.ui.screen import Screen, screen
from bot.ui.text import link

log = logging.getLogger(__name__)

WATCHING_SECONDS = 30
"""Whoever clicked this recently is taken to be looking at their panel."""
PATIENCE_SECONDS = 15
"""How long they then have before a new message calls them anyway."""


class Panels:
    def __init__(self, database: Database, keeper: Keeper, courier: Courier, kits: Kits, clock: Clock) -> None:
        self._database, self._keeper, self._courier, self._kits, self._clock = database, keeper, courier, kits, clock
        self.started_at = 0.0

    async def draw(self, scene: Scene, desk: Desk) -> Screen:
        table = await self._keeper.get(scene.table_id)
        number = table.number_of(desk.user_id)
        if number is None:
            return screen("You no longer have a seat at this table.")
        trouble = scene.blockage.trouble if scene.blockage else ""
        board_link = link(table, scene.board.message_id)
        return panel_screen(self._kits[table.game.key], table, number, desk.leaf, board_link, trouble)

    async def paint(self, scene: Scene, desk: Desk) -> float | None:
        """Returns the time at which to look again, if a notice is being held back."""
        if desk.private.token and not await self._courier.edit_by_token(desk.private, partial(self.draw, scene, desk)):
            desk.prefers_private = False
        table = await self._keeper.get(scene.table_id)
        number = table.number_of(desk.user_id)
        if number is None or desk.dm.answers_due or desk.private.answers_due:
            return None
        seat = table.seat(number)
        due = seat.notices > desk.dm.notice and desk.user_id in presence.wanted(table)
        call_at = self._call_time(scene, desk, seat) if due else None
        calling = call_at is not None and call_at <= self._clock()
        if not desk.dm_closed:
            await self._paint_dm(scene, desk, table, number, calling)
        if calling and desk.dm_closed and not desk.left_server:
            scene.to_mention.add(desk.user_id)
        if calling:
            desk.dm.notice = max(desk.dm.notice, seat.notices)
        return None if calling else call_at

    async def sweep(self, scene: Scene, spot: Spot) -> None:
        try:
            await self._courier.sweep(scene, spot)
        except (faults.ChannelGone, faults.ClosedDoor) as fault:
            log.info("table %d: an old panel stays: %s", scene.table_id, fault)
            spot.litter.clear()

    def _call_time(self, scene: Scene, desk: Desk, seat: Seat) -> float:
        if scene.inherited and seat.notice_at <= self.started_at and desk.dm.editable:
            # Who was watching before the restart is not known, so their panel is not snatched away.
            return self.started_at + PATIENCE_SECONDS
        has_panel = desk.prefers_private or desk.private.token or (desk.dm.editable and not desk.dm_closed)
        watching = has_panel and desk.clicked_at > seat.notice_at - WATCHING_SECONDS
        return seat.notice_at + (PATIENCE_SECONDS if watching else 0)

    async def _paint_dm(self, scene: Scene, desk: Desk, table: Table, number: int, calling: bool) -> None:
        now, draw = Situation.of(table, number), partial(self.draw, scene, desk)
        old = self._courier.is_old(desk.dm) and not desk.dm.live_token(self._clock())
        needed = _dm_is_behind(desk, now) and not (old and desk.dm.editable and now.live)
        urgency = Urgency.NOTICE if calling or now.waiting else Urgency.CHORE if scene.catching_up else Urgency.BOARD
        posting = calling or desk.dm.nonce is not None or (needed and old)
        try:
            if needed and not posting:
                await self._courier.edit(desk.dm, draw, urgency)
            elif not posting:
                await self._courier.edit_by_token(desk.dm, draw)
            if (posting or (needed and not desk.dm.editable)) and await self._find_dm(desk):
                await self._courier.post(scene, desk.dm, draw, urgency, table.seat(number).notices)
            if needed or calling:
                desk.painted_for = now
        except (faults.ClosedDoor, faults.ChannelGone) as fault:
            await self._close_dm(desk, table, number, fault)
        if desk.dm_closed:
            self._courier.withdraw(desk.dm)

    async def _find_dm(self, desk: Desk) -> bool:
        contact = await people.contact(self._database.read, desk.user_id)
        desk.dm_closed = contact.dms_off
        if not desk.dm_closed and not desk.dm.channel_id:
            desk.dm.channel_id = contact.dm_channel_id or await self._courier.open_dm(desk.user_id)
            if contact.dm_channel_id is None:
                async with self._database.transaction() as sql:
                    await people.set_dm_channel(sql, desk.user_id, desk.dm.channel_id)
        return not desk.dm_closed

    async def _close_dm(self, desk: Desk, table: Table, number: int, fault: faults.Fault) -> None:
        log.info("table %d: seat %d takes no DMs: %s", table.id, number, fault)
        desk.dm_closed = True
        if isinstance(fault, faults.ChannelGone):
            async with self._database.transaction() as sql:
                await people.set_dm_channel(sql, desk.user_id, None)
        # A member who only refuses the server's DMs is reported to give this code too.
        if fault.code == faults.NO_SHARED_SERVER and await self._courier.has_left(table.guild_id, desk.user_id):
            desk.left_server = True
            await self._keeper.change(table.id, lambda draft, now: presence.left_the_server(draft, number, now))


def _dm_is_behind(desk: Desk, now: Situation) -> bool:
    """Whether the DM is worth a request that Discord counts. Another seat's move alone is not."""
    was = desk.painted_for
    if not now.live:
        return desk.dm.message_id is not None and now != was
    if desk.prefers_private:
        return was is not None and was.waiting and not now.waiting
    return now.waiting or now != was
