"""Starting a night, and changing it. Anyone can host one now, but only an organiser can plan one."""

from dataclasses import dataclass

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.nights import store as stored
from bot.features.nights.model import hosting
from bot.features.nights.model.night import WAITS_FOR_TWO, Night
from bot.features.nights.services.repository import Change, NightRepository
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model import typed_starts
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.policy import TablePolicy
from bot.tables.model.settings import ServerSettings
from bot.tables.services.admission import Admission
from bot.tables.services.opener import TableOpener, TableRequest, Venue
from bot.tables.services.organisers import Organisers
from bot.tables.store import servers


class ChannelHasNight(Refusal):
    def __init__(self, night: Night) -> None:
        super().__init__(msg("This channel already has a game night."))
        self.night = night


@dataclass(frozen=True)
class HostedNight:
    night: Night
    may_plan: bool
    """Whether the caller may move its start, or repeat it."""


class NightHosts:
    def __init__(
        self,
        database: Database,
        nights: NightRepository,
        opener: TableOpener,
        organisers: Organisers,
        admission: Admission,
        any_game: AnyGame,
        clock: Clock,
    ) -> None:
        self._database, self._nights, self._opener, self._organisers = database, nights, opener, organisers
        self._admission, self._any_game, self._clock = admission, any_game, clock

    async def check_venue(self, caller: Caller, venue: Venue) -> None:
        """Raises a `Refusal` unless the caller could open tables here, each in a thread."""
        venue.check_threads()
        request = TableRequest(game=self._any_game, people=[caller], policy=TablePolicy(limited=False))
        await self._opener.draft(request, venue)

    async def open(self, caller: Caller, venue: Venue, game: str | None, starts_at: float | None) -> int:
        if starts_at:
            await self._organisers.require(caller)
        await self.check_venue(caller, venue)
        async with self._database.transaction() as sql:
            for other in await stored.in_channel(sql, venue.guild_id, venue.channel_id):
                if other.is_planned if starts_at else other.is_on:
                    raise ChannelHasNight(other)
            start = starts_at or self._clock()
            night = Night(
                guild_id=venue.guild_id,
                channel_id=venue.channel_id,
                host=caller.user_id,
                game=game,
                starts_at=start,
                closes_at=start + WAITS_FOR_TWO,
                clock_from=self._clock(),
            )
            return await self._nights.add(sql, night)

    async def may_host(self, caller: Caller, night: Night) -> bool:
        if caller.guild_id != night.guild_id or await self._admission.bar_on(night.guild_id, caller.user_id):
            return False
        return caller.user_id == night.host or await self._organisers.may_organise(caller)

    async def get(self, caller: Caller, night_id: int) -> HostedNight:
        if not await self.may_host(caller, night := await self._nights.get(caller, night_id)):
            bar = await self._admission.bar_on(night.guild_id, caller.user_id)
            raise bar or Refusal(msg("Only the night's host or an organiser can do that."))
        is_organiser = await self._organisers.may_organise(caller)
        return HostedNight(night, is_organiser and not await _other_planned(self._database.read, night))

    async def zone_for(self, caller: Caller, night: Night) -> str | None:
        """Returns the zone that a night's times are chosen in. The server's comes before the caller's own."""
        server = await servers.settings_of(self._database.read, night.guild_id, ServerSettings)
        return night.weekly.zone if night.weekly else server.zone or await self._organisers.zone_of(caller)

    async def change(self, caller: Caller, night_id: int, change: Change) -> None:
        await self.get(caller, night_id)
        await self._nights.change(night_id, change)

    async def choose_start(self, caller: Caller, night_id: int, starts_at: float, zone: str) -> None:
        """A weekly night keeps to its new time from now on."""
        typed_starts.require_in_range(starts_at, self._clock())

        def move(night: Night, now: float) -> None:
            hosting.choose_start(night, starts_at, caller.user_id, now)
            hosting.repeat(night, zone if night.weekly else None)

        await self.plan(caller, night_id, move)

    async def plan(self, caller: Caller, night_id: int, change: Change) -> None:
        night = (await self.get(caller, night_id)).night
        await self._organisers.require(caller)
        async with self._database.transaction() as sql:
            if other := await _other_planned(sql, night):
                raise ChannelHasNight(other)
            await self._nights.change_in(sql, night_id, change)


async def _other_planned(sql: Sql, night: Night) -> Night | None:
    """Returns the channel's planned night, if this one is not planned itself."""
    others = [] if night.is_planned else await stored.in_channel(sql, night.guild_id, night.channel_id)
    return next((other for other in others if other.is_planned), None)
