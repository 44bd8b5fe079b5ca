"""What the channel sees: the board, and the mention for those whom no DM reaches."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.store.model import Table
from bot.tables import endings, presence
from bot.tables.keeper import Clock, Keeper
from bot.ui import faults, permissions
from bot.ui.budget import Urgency
from bot.ui.frames.board import board_screen, mention_screen
from bot.ui.kit import Kits
from bot.ui.painting.courier import Courier
from bot.ui.painting.scene import Blockage, Scene, Spot
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

BURIED_UNDER = 10
KNOCK_AGAIN_SECONDS = 600
"""A closed channel is tried again when Discord tells of a change, or at a move this long after."""


class Boards:
    def __init__(self, client: discord.Client, keeper: Keeper, courier: Courier, kits: Kits, clock: Clock) -> None:
        self._client, self._keeper, self._courier, self._kits, self._clock = client, keeper, courier, kits, clock

    async def draw(self, scene: Scene) -> Screen:
        table = await self._keeper.get(scene.table_id)
        return board_screen(self._kits[table.game.key], table)

    async def paint(self, scene: Scene) -> None:
        if scene.channel_gone:
            await self._end_without_channel(scene)
        table, board, draw = await self._keeper.get(scene.table_id), scene.board, partial(self.draw, scene)
        if table.ended == "gone":
            scene.give_up_channel()
        if board.answers_due or not self._may_knock(scene, table):
            return
        urgency = Urgency.CHORE if scene.catching_up else Urgency.BOARD
        async with self._knocking(scene):
            await self._courier.find_answer(scene, board, draw)
            if not self._wants_fresh_board(scene, table):
                await self._courier.edit(board, draw, urgency)
            if board.nonce or (self._wants_fresh_board(scene, table) and table.status != "closed"):
                await self._courier.post(scene, board, draw, urgency)
                scene.messages_below = 0
            scene.board_turn = table.turn if table.status == "live" else None

    def _wants_fresh_board(self, scene: Scene, table: Table) -> bool:
        if scene.board.nonce or not scene.board.editable:
            return True
        moved_on = table.status == "over" or (table.status == "live" and table.turn != scene.board_turn)
        return moved_on and (scene.messages_below >= BURIED_UNDER or self._courier.is_old(scene.board))

    async def paint_mention(self, scene: Scene) -> None:
        """One message for everyone who is waited for, replaced when someone new is, and deleted when nobody is."""
        if scene.channel_gone:
            await self._end_without_channel(scene)
        table = await self._keeper.get(scene.table_id)
        wanted = presence.wanted(table)
        scene.to_mention &= wanted
        if (scene.to_mention or scene.mention.nonce) and self._may_knock(scene, table):
            await self._post_mention(scene, table)
        if not scene.to_mention and not (wanted if scene.mentioned is None else scene.mentioned & wanted):
            self._courier.withdraw(scene.mention)

    async def _post_mention(self, scene: Scene, table: Table) -> None:
        fresh, away = set(scene.to_mention), {seat.user_id for seat in table.seats if seat.left}
        named = fresh | ((scene.mentioned or set()) & presence.wanted(table)) - away

        async def draw() -> Screen:
            return mention_screen(table, named, pings=fresh)

        async with self._knocking(scene):
            await self._courier.post(scene, scene.mention, draw, Urgency.NOTICE)
            scene.to_mention, scene.mentioned = scene.to_mention - fresh, named

    async def sweep(self, scene: Scene, spot: Spot) -> None:
        try:
            await self._courier.sweep(scene, spot)
        except faults.ChannelGone:
            spot.litter.clear()
        except faults.ClosedDoor as fault:
            self._note_blockage(scene, fault)

    def _may_knock(self, scene: Scene, table: Table) -> bool:
        blocked = scene.blockage is not None and self._clock() < scene.blockage.since + KNOCK_AGAIN_SECONDS
        return table.ended != "gone" and not (blocked or scene.channel_gone)

    @asynccontextmanager
    async def _knocking(self, scene: Scene) -> AsyncIterator[None]:
        try:
            yield
            scene.blockage = None
        except faults.ChannelGone:
            await self._end_without_channel(scene)
        except (faults.ClosedDoor, faults.Uneditable) as fault:
            self._note_blockage(scene, fault)

    async def _end_without_channel(self, scene: Scene) -> None:
        scene.channel_gone = True
        await self._keeper.change(scene.table_id, lambda table, now: endings.stop(table, "gone", now))

    def _note_blockage(self, scene: Scene, fault: faults.Fault) -> None:
        log.warning("table %d: its channel is closed to the bot: %s", scene.table_id, fault)
        scene.blockage = Blockage(self._trouble(scene, fault), self._clock())

    def _trouble(self, scene: Scene, fault: faults.Fault) -> str:
        channel = self._client.get_channel(scene.board.channel_id)
        needed = permissions.needed_in(channel)
        if fault.code == faults.THREAD_LOCKED or isinstance(fault, faults.Uneditable):
            cause = "its thread is locked"
        elif fault.code == faults.BLOCKED_BY_AUTOMOD:
            cause = "the server's AutoMod blocks it"
        else:
            lacking = permissions.missing(permissions.held_in(channel), needed)
            cause = f"I need permission to {lacking or permissions.missing(discord.Permissions.none(), needed)} there"
        return f"⚠️ I cannot update the board, because {cause}. The game goes on here."
