"""Carrying screens to Discord: edits by token where there is one, and everything else within the budget."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.store import messages
from bot.store.database import Database, Unsaved
from bot.tables.keeper import Clock
from bot.ui.budget import Budget, Urgency
from bot.ui.components import Studio
from bot.ui.faults import UNKNOWN_MEMBER, UNKNOWN_MESSAGE, DeadToken, Fault, Hiccup, Uneditable, expected_faults
from bot.ui.painting.scene import Scene, Spot
from bot.ui.reply import ORIGINAL
from bot.ui.screen import Screen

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
        async with self._budget.reserve(urgency) as sending, spot.writer:
            if (screen := await draw()) == spot.shown or spot.message_id is None:
                return
            spot.shown = None
            parcel = await self._studio.pack(screen)
            sending()
            try:
                with expected_faults():
                    await self._message(spot.channel_id, spot.message_id).edit(**parcel.to_edit())
                spot.shown = screen
            except Uneditable:
                spot.lost = True

    async def post(self, scene: Scene, spot: Spot, draw: Draw, urgency: Urgency, notice: int = 0) -> None:
        """Fill the spot with a new message. Its nonce is stored first, so that no crash or fault posts it twice."""
        async with self._budget.reserve(urgency) as sending, spot.writer:
            if not (repeated := spot.nonce is not None):
                await self._announce_post(scene, spot)
            parcel = await self._studio.pack(screen := await draw())
            sending()
            with expected_faults():
                channel = self._client.get_partial_messageable(spot.channel_id)
                message = await channel.send(**parcel.to_send(), nonce=spot.nonce or "")
            spot.shown, spot.notice = None if repeated else screen, max(spot.notice, notice)
            spot.token, spot.last_token = None, spot.token
            await self.adopt(scene, spot, message.id)
        if repeated:
            await self.edit(spot, draw, urgency)
            if spot.lost:
                await self.post(scene, spot, draw, urgency, notice)

    async def _announce_post(self, scene: Scene, spot: Spot) -> None:
        spot.nonce = secrets.token_hex(12)
        try:
            await self.save(scene, spot)
        except Unsaved:
            spot.nonce = None
            raise

    async def find_answer(self, scene: Scene, spot: Spot, draw: Draw) -> None:
        """Adopt the answer to a command that a crash or a fault cut short, if it went out."""
        if spot.answer_token is None:
            return
        async with spot.writer:
            hook = discord.Webhook.partial(self._client.application_id or 0, spot.answer_token, client=self._client)
            parcel = await self._studio.pack(screen := await draw())
            try:
                with expected_faults():
                    message = await hook.edit_message(ORIGINAL, **parcel.to_edit())
            except Hiccup:
                raise
            except Fault:
                spot.answer_token = None
                return
            spot.shown = screen
            await self.adopt(scene, spot, message.id)

    async def adopt(self, scene: Scene, spot: Spot, message_id: int) -> None:
        """Make a message the spot's, now and after a restart. The one before becomes litter."""
        if spot.message_id not in (None, message_id):
            spot.litter.append(spot.message_id or 0)
        spot.message_id, spot.posted_at, spot.lost = message_id, self._clock(), False
        spot.nonce = spot.answer_token = None
        with suppress(Unsaved):
            await self.save(scene, spot)

    async def note_click(self, scene: Scene, spot: Spot, message_id: int) -> None:
        """A click can bring to light a message that went out unnoticed. Of two, the newer stays."""
        if message_id > (spot.message_id or 0) and message_id not in spot.litter:
            await self.adopt(scene, spot, message_id)
        elif message_id not in (spot.message_id, *spot.litter):
            spot.litter.append(message_id)

    async def save(self, scene: Scene, spot: Spot) -> None:
        spot.unsaved = False
        try:
            async with self._database.transaction() as sql:
                await messages.remember(sql, scene.table_id, spot)
        except Unsaved:
            spot.unsaved = True
            raise

    def withdraw(self, spot: Spot) -> None:
        """Leave the spot empty, and its message as litter."""
        if spot.message_id is not None:
            spot.litter.append(spot.message_id)
            spot.message_id, spot.shown, spot.unsaved = None, None, True

    async def sweep(self, scene: Scene, spot: Spot) -> None:
        """Delete the spot's litter. What a fault or an archived thread keeps in place stays listed."""
        await self._sweep_by_token(spot)
        while spot.litter:
            message_id = spot.litter[0]
            try:
                async with self._budget.spend(Urgency.CHORE):
                    await self._message(spot.channel_id, message_id).delete()
                spot.forget_litter(message_id)
            except Uneditable as fault:
                if fault.code != UNKNOWN_MESSAGE:
                    return
                # Deleted before a restart. Unless that is stored, a run of restarts deletes the same ones for ever.
                spot.forget_litter(message_id)
                await self.save(scene, spot)

    async def _sweep_by_token(self, spot: Spot) -> None:
        token, spot.last_token = spot.last_token, None
        if token and token.message_id in spot.litter and token.expires_at > self._clock():
            with suppress(Fault):
                await token.delete()
                spot.forget_litter(token.message_id)

    async def open_dm(self, user_id: int) -> int:
        async with self._budget.spend(Urgency.NOTICE):
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """Only if Discord says so."""
        try:
            async with self._budget.spend(Urgency.NOTICE):
                await self._client.http.get_member(guild_id, user_id)
        except Fault as fault:
            return fault.code == UNKNOWN_MEMBER
        return False

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
