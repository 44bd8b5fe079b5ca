"""What a person changes in `/settings`, and what follows for their running clocks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from bot.features.settings import model
from bot.store.database import SaveFailed, Sql
from bot.tables.model.clocks import DAY, Clock
from bot.tables.model.preferences import Called, Preferences
from bot.tables.model.typed_zones import read_zone
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.table_clocks import TableClocks
from bot.tables.store import preferences as stored
from bot.tables.store.kept_limits import KeptLimit

Switch = Literal["invitations", "confirm_moves", "position_in_words"]


class PersonalSettings:
    def __init__(self, preferences: PreferenceStore, clocks: TableClocks, clock: Clock) -> None:
        self._preferences, self._clocks, self._clock = preferences, clocks, clock

    async def of(self, user_id: int) -> Preferences:
        return await self._preferences.of(user_id)

    async def call_by(self, user_id: int, called: Called) -> Preferences:
        return await self._preferences.change(user_id, lambda old: replace(old, called=called))

    async def switch(self, user_id: int, name: Switch, on: bool) -> Preferences:
        changed: dict[str, Any] = {name: on}
        return await self._preferences.change(user_id, lambda old: replace(old, **changed))

    async def set_times(
        self,
        user_id: int,
        *,
        zone: str | None = None,
        quiet: tuple[int | None, int | None] = (None, None),
        holiday: int | None = None,
    ) -> Preferences:
        """All that is given, or none of it. `zone` is as typed, and a `holiday` of no days ends one."""

        def change(chosen: Preferences) -> Preferences:
            if zone is not None:
                chosen = replace(chosen, zone=read_zone(zone))
            if quiet != (None, None):
                chosen = model.with_quiet(chosen, *quiet)
            return chosen if holiday is None else model.with_holiday(chosen, holiday, self._clock())

        if (zone, quiet, holiday) == (None, (None, None), None):
            return await self.of(user_id)
        return await self._change_times(user_id, change)

    async def start_quiet_at(self, user_id: int, hour: int) -> Preferences:
        return await self._change_times(user_id, lambda chosen: model.with_quiet_from(chosen, hour))

    async def moved(self, user_id: int) -> None:
        """Moving ends a holiday. The move stands even if that cannot be saved."""
        if (await self.of(user_id)).holiday_until(self._clock()):
            with suppress(SaveFailed):
                await self.set_times(user_id, holiday=0)

    async def _change_times(self, user_id: int, change: Callable[[Preferences], Preferences]) -> Preferences:
        chosen = await self._preferences.change(user_id, change)
        await self._clocks.follow_preferences(user_id)
        return chosen


async def limits_on(sql: Sql, user_id: int, now: float) -> list[KeptLimit]:
    taken = [(start, min(end, now)) for start, end in (await stored.load(sql, user_id)).holidays]
    period = (model.HOLIDAY_PERIOD + 1) * DAY
    return [KeptLimit("holiday", (user_id,), 0, int(start), end + period, int(end - start)) for start, end in taken]
