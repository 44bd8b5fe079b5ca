"""Carrying screens to Discord: edits by token where there is one, and everything else within the budget."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256

import discord

from bot.store import messages
from bot.store.database import Database, Unsaved
from bot.store.messages import Posted
from bot.tables.keeper import Clock
from bot.ui.budget import Budget, Urgency
from bot.ui.components import Studio
from bot.ui.faults import UNKNOWN_MESSAGE, DeadToken, Fault, Hiccup, Uneditable, expected_faults
from bot.ui.painting.scene import Scene, Spot
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

Draw = Callable[[], Awaitable[Screen]]
"""The screen for the table as it is now. It is asked again after any wait, so that a slow queue skips versions."""

OLD_MESSAGE_SECONDS = 3600
"""Discord throttles edits to a message older than this."""


class Courier:
    def __init__(self, client: discord.Client, database: Database, studio: Studio, budget: Budget, clock: Clock):
        self._client, self._database, self._studio = client, database, studio
        self._budget, self._clock = budget, clock

    def is_old(self, spot: Spot) -> bool:
        return self._clock() - spot.posted_at >= OLD_MESSAGE_SECONDS

    async def edit_by_token(self, spot: Spot, draw: Draw) -> bool:
        """False if the spot has no token that works."""
        async with spot.writer:
            token = spot.live_token(self._clock())
            if token is None:
                return False
            if not spot.answers_due and (screen := await draw()) != spot.shown:
                spot.shown = None
                try:
                    await token.edit(await self._studio.pack(screen))
                except Hiccup:
                    raise
                except Fault as fault:
                    spot.token = None
                    spot.lost = spot.lost or not isinstance(fault, DeadToken)
                    return False
                spot.shown = screen
            return True

    async def edit(self, spot: Spot, draw: Draw, urgency: Urgency) -> None:
        """Bring the message up to date, or mark it as lost."""
        if await self.edit_by_token(spot, draw) or not spot.editable or spot.answers_due or await draw() == spot.shown:
            return
        await self._budget.spend(urgency)
        async with spot.writer:
            if (screen := await draw()) == spot.shown or spot.message_id is None:
                return
            spot.shown = None
            parcel = await self._studio.pack(screen)
            try:
                with expected_faults():
                    await self._message(spot.channel_id, spot.message_id).edit(**parcel.to_edit())
                spot.shown = screen
            except Uneditable:
                spot.lost = True

    async def post(self, scene: Scene, owner: int, spot: Spot, draw: Draw, urgency: Urgency, notice: int = 0) -> None:
        """Fill the spot with a new message. The old one becomes litter."""
        await self._budget.spend(urgency)
        replaced, doubtful = spot.message_id, spot.doubtful
        # Discord drops a repeated nonce, so a post that is made again after a crash or a fault shows only once.
        nonce = sha256(f"{scene.table_id}:{spot.channel_id}:{owner}:{replaced}:{notice}".encode()).hexdigest()[:25]
        async with spot.writer:
            parcel = await self._studio.pack(screen := await draw())
            spot.doubtful = True
            with expected_faults():
                channel = self._client.get_partial_messageable(spot.channel_id)
                message = await channel.send(**parcel.to_send(), nonce=nonce)
            spot.shown, spot.token, spot.doubtful = None if doubtful else screen, None, False
            await self.adopt(scene, owner, spot, message.id, notice)
        if doubtful:
            await self.edit(spot, draw, urgency)

    async def adopt(self, scene: Scene, owner: int, spot: Spot, message_id: int, notice: int = 0) -> None:
        """Make a message the spot's, now and after a restart."""
        replaced = spot.message_id if spot.message_id != message_id else None
        spot.message_id, spot.posted_at, spot.lost = message_id, self._clock(), False
        if replaced:
            scene.litter.append((spot.channel_id, replaced))
        # Unsaved, the message is still known in memory; after a restart, a click on it makes it known again.
        with suppress(Unsaved):
            async with self._database.transaction() as sql:
                posted = Posted(owner, spot.channel_id, message_id, spot.posted_at, notice, replaced)
                await messages.remember(sql, scene.table_id, posted)

    async def withdraw(self, scene: Scene, owner: int, spot: Spot) -> None:
        """Delete the spot's message, and leave it empty."""
        if spot.message_id is not None:
            await self.delete(scene, spot.channel_id, spot.message_id)
            spot.message_id = spot.shown = None
            async with self._database.transaction() as sql:
                await messages.forget(sql, scene.table_id, owner)

    async def delete(self, scene: Scene, channel_id: int, message_id: int) -> None:
        await self._budget.spend(Urgency.CHORE)
        try:
            with expected_faults():
                await self._message(channel_id, message_id).delete()
        except Hiccup:
            raise
        except Fault as fault:
            if fault.code != UNKNOWN_MESSAGE:
                log.info("table %d: an old message stays: %s", scene.table_id, fault)

    async def open_dm(self, user_id: int) -> int:
        await self._budget.spend(Urgency.NOTICE)
        with expected_faults():
            return (await self._client.create_dm(discord.Object(user_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
