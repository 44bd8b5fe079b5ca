"""Bars. Each is stored as a kept limit from the start, so that being forgotten does not lift it."""

from bot.engine.errors import Refusal
from bot.features.moderation.model import Act
from bot.features.moderation.store import acts
from bot.message import msg
from bot.store.database import Sql
from bot.tables.model.clocks import Clock
from bot.tables.services.kept_limits import KeptLimits
from bot.tables.store import kept_limits
from bot.tables.store.kept_limits import KeptLimit
from bot.ui.text import date_and_time

KIND = "bar"


class Bars:
    def __init__(self, limits: KeptLimits, clock: Clock) -> None:
        self._limits, self._clock = limits, clock

    async def on(self, sql: Sql, guild_id: int, user_id: int) -> Act | None:
        act_ids = await kept_limits.in_force(sql, KIND, (guild_id, user_id), self._clock())
        return await acts.load(sql, max(act_ids)) if act_ids else None

    async def refusal(self, sql: Sql, guild_id: int, user_id: int) -> Refusal | None:
        if (bar := await self.on(sql, guild_id, user_id)) is None:
            return None
        if bar.ends_at is None:
            return Refusal(msg("A moderator has barred you from playing in this server."))
        until = date_and_time(bar.ends_at)
        return Refusal(msg("A moderator has barred you from playing in this server until {when}.", when=until))

    async def add(self, sql: Sql, guild_id: int, user_id: int, act_id: int, ends_at: float | None) -> None:
        """The new bar takes the place of any other."""
        await self.lift(sql, guild_id, user_id)
        await self._limits.add(sql, user_id, [KeptLimit(KIND, (guild_id, user_id), guild_id, act_id, ends_at)])

    async def lift(self, sql: Sql, guild_id: int, user_id: int) -> bool:
        """Returns False if there was no bar."""
        if bar := await self.on(sql, guild_id, user_id):
            await kept_limits.release(sql, KIND, bar.id)
        return bar is not None
