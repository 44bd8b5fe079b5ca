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
from bot.ui.painting.scene import Desk, Scene, Spot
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
            await self._courier.sweep(spot)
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
        seat, draw = table.seat(number), partial(self.draw, scene, desk)
        waiting = number in table.waiting and not seat.left
        situation = (table.status, waiting, seat.presence, table.votes, [seat.abandons for seat in table.seats])
        in_use = not desk.prefers_private
        ending = table.status != "live" and desk.dm.message_id is not None and situation != desk.painted_for
        needed = ending or (in_use and table.status == "live" and (waiting or situation != desk.painted_for))
        urgency = Urgency.NOTICE if calling or waiting else Urgency.CHORE if scene.catching_up else Urgency.BOARD
        try:
            posting = calling or desk.dm.nonce is not None
            if not posting:
                await (
                    self._courier.edit(desk.dm, draw, urgency) if needed else self._courier.edit_by_token(desk.dm, draw)
                )
            if (posting or (needed and not desk.dm.editable)) and await self._find_dm(desk):
                await self._courier.post(scene, desk.dm, draw, urgency, seat.notices)
            if needed or calling:
                desk.painted_for = situation
        except (faults.ClosedDoor, faults.ChannelGone) as fault:
            await self._close_dm(scene, desk, number, fault)

    async def _find_dm(self, desk: Desk) -> bool:
        contact = await people.contact(self._database.read, desk.user_id)
        desk.dm_closed = contact.dms_off
        if not desk.dm_closed and not desk.dm.channel_id:
            desk.dm.channel_id = contact.dm_channel_id or await self._courier.open_dm(desk.user_id)
            if contact.dm_channel_id is None:
                async with self._database.transaction() as sql:
                    await people.set_dm_channel(sql, desk.user_id, desk.dm.channel_id)
        return not desk.dm_closed

    async def _close_dm(self, scene: Scene, desk: Desk, number: int, fault: faults.Fault) -> None:
        log.info("table %d: seat %d takes no DMs: %s", scene.table_id, number, fault)
        desk.dm_closed = True
        if isinstance(fault, faults.ChannelGone):
            async with self._database.transaction() as sql:
                await people.set_dm_channel(sql, desk.user_id, None)
        if fault.code == faults.NO_SHARED_SERVER:
            desk.left_server = True
            await self._keeper.change(scene.table_id, lambda table, now: presence.left_the_server(table, number, now))
