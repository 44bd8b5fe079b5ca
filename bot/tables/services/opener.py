"""Opening a table, for a click or for a timer: what stands in its way, and where it goes."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Protocol

from bot.engine.base import AnyGame
from bot.engine.computer import Level
from bot.engine.errors import Refusal
from bot.engine.options import Options, overridden
from bot.i18n import AnyOf, msg
from bot.message import Message
from bot.store.database import Database
from bot.tables.model import clocks, lobby, seating
from bot.tables.model.agreement import Terms
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Person
from bot.tables.model.policy import TablePolicy
from bot.tables.model.settings import ServerSettings
from bot.tables.model.table import Pace, Seat, Table, TableInfo
from bot.tables.model.view import TableView
from bot.tables.services import rated
from bot.tables.services.admission import Admission
from bot.tables.services.limits import Limits
from bot.tables.services.repository import ChannelTaken, Hook, TableRepository
from bot.tables.store import lookup, servers


class Venue(Protocol):
    """A channel in which a table might open."""

    guild_id: int
    channel_id: int
    parent_id: int | None
    """If the channel is a thread, this is the channel that holds it."""
    is_private: bool
    """Whether it is a private thread."""
    server_name: str

    def server_has(self, channel_id: int) -> bool:
        """False for a channel that is known to have been deleted."""

    def check(self) -> None:
        """Raises a `Refusal` unless the bot can run a table there now."""

    def check_threads(self) -> None:
        """Raises a `Refusal` unless the bot can start threads there."""

    async def open_thread(self, table: TableInfo, name: str = "") -> int:
        """Returns the new thread's id, or raises a `Refusal`."""

    async def archive_thread(self, thread_id: int) -> None:
        """Archive a thread that the bot has opened. If Discord refuses, the thread is left to archive itself."""


FindVenue = Callable[[int, int], Venue]
"""Finds a venue by its server's id and its channel's. Raises a `Refusal` if the server is gone."""


@dataclass(frozen=True, kw_only=True)
class TableRequest:
    """Whatever a request leaves out comes from the server's defaults."""

    game: AnyGame
    people: Sequence[Person]
    """The first is the host."""
    bots: int = 0
    level: Level = "normal"
    pace: Pace | None = None
    rules: Options = field(default_factory=dict)
    only_these_rules: bool = False
    casual: bool = False
    helpers: bool = True
    latecomers: bool = False
    teams: Mapping[int, int] = field(default_factory=dict)
    """This has the team that each person has chosen, by user id."""
    team_count: int | None = None
    """This is how many teams its people have said yes to, if that is known."""
    invited_only: bool = False
    rematch_of: int | None = None
    promised: Terms | None = None
    """The table's people were shown these terms. If those can no longer be dealt, a lobby opens and asks them again."""
    policy: TablePolicy = field(default_factory=TablePolicy)
    deal_at_once: bool = False
    seed: str = field(default="", repr=False)
    """With `deal_at_once`, this seed is used in place of a new one."""
    thread_name: str = ""
    thread_id: int = 0
    """The table takes this thread of the venue, which the bot has opened before, in place of a new one."""
    asked_by: int | None = None
    """Whose tap it is, if not the host's. The answer and any refusal are for them."""
    host_called_for: float = 0.0
    """With `deal_at_once`, another message mentions the host for so many seconds, so the table need not."""

    @property
    def viewer_id(self) -> int:
        return self.asked_by or self.people[0].user_id


def request_for(game: AnyGame, terms: Terms, people: Sequence[Person]) -> TableRequest:
    """What was offered as casual stays so, even if the day's limit on rated games has passed since."""
    return TableRequest(
        game=game,
        people=people,
        level=terms.level,
        pace=terms.pace,
        rules=terms.rules,
        only_these_rules=True,
        casual=terms.casual or not (terms.rated or terms.has_computers),
        helpers=terms.helpers,
        promised=terms,
    )


class TableOpener:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        limits: Limits,
        admission: Admission,
        clock: Clock,
        new_seed: Callable[[], str],
        rng: Random,
    ) -> None:
        """`rng` is for cuts and teams. It never derives from a game's seed."""
        self._database, self._repository, self._limits = database, repository, limits
        self._admission, self._clock, self._new_seed, self._rng = admission, clock, new_seed, rng

    async def open(self, request: TableRequest, venue: Venue | None, also: Hook | None = None) -> TableView:
        """Store the table, and with it whatever `also` writes. Only a private table can do without a venue."""
        table = await self.draft(request, venue)
        added = (
            self._add_at(venue, table, request, also)
            if venue and not table.is_private
            else self._repository.add(table, also)
        )
        return self._repository.view(await added, request.viewer_id)

    async def draft(self, request: TableRequest, venue: Venue | None) -> Table:
        """Returns the table that would open, not stored. Raises a `Refusal` if none could."""
        settings = (
            await servers.settings_of(self._database.read, venue.guild_id, ServerSettings)
            if venue
            else ServerSettings()
        )
        # An event decides for itself who plays in it.
        if venue and request.policy.place != "thread":
            people = [person.user_id for person in request.people]
            if objection := await self._admission.objection(
                self._database.read, venue.guild_id, request.viewer_id, people
            ):
                raise objection
        await self._check(request, None if request.policy.place == "private" else venue, settings)
        if request.deal_at_once and request.promised and request.promised.rated:
            waiting = self._new_table(replace(request, deal_at_once=False), venue, settings)
            if not (seating.is_playable(waiting) and await rated.is_rated(self._database.read, waiting, self._clock())):
                waiting.deals_at = len(waiting.seats)
                for seat in waiting.seats:
                    seat.agreed_to = request.promised.terms_hash
                return waiting
        return self._new_table(request, venue, settings)

    def deal(self, table: Table, now: float, by: int | None, seed: str = "") -> None:
        """`by` is whose tap it is, if anyone's."""
        lobby.deal(table, seed or self._new_seed(), self._rng, now)
        clocks.put_off_mention(table, by, now + clocks.PANEL_ON_ITS_WAY)

    async def _check(self, request: TableRequest, venue: Venue | None, settings: ServerSettings) -> None:
        if venue:
            # A table that always gets a thread belongs to an event, whose channel was allowed when it was created.
            if request.policy.place != "thread" and (where := elsewhere(venue, settings)):
                raise Refusal(where)
            venue.check()
        if request.policy.limited:
            for person in request.people:
                await self._limits.check_person(person.user_id, is_reader=person.user_id == request.viewer_id)
            if venue:
                await self._limits.check_server(venue.guild_id)

    def _new_table(self, request: TableRequest, venue: Venue | None, settings: ServerSettings) -> Table:
        usual_rules = {} if request.only_these_rules else settings.house_rules.get(request.game.key, {})
        table = Table(
            game=request.game,
            guild_id=venue.guild_id if venue else 0,
            channel_id=0,
            server_name=venue.server_name if venue else "",
            seats=[
                Seat(person.name, person.user_id, host=not place, team=request.teams.get(person.user_id, 0))
                for place, person in enumerate(request.people)
            ],
            chosen=overridden(request.game.house_rules, usual_rules, request.rules),
            pace=request.pace or settings.pace,
            level=request.level,
            casual=request.casual,
            helpers=request.helpers,
            latecomers=request.latecomers,
            invited_only=request.invited_only,
            rematch_of=request.rematch_of,
            policy=request.policy,
            host_seen_at=self._clock(),
            opened_at=self._clock(),
            acted_by=request.asked_by,
        )
        if request.team_count is not None and not request.deal_at_once:
            for seat in table.seats:
                seat.agreed_teams = request.team_count, seat.team
        lobby.add_computers(table, request.bots)
        if request.deal_at_once:
            lobby.fill(table)
            self.deal(table, now := self._clock(), request.asked_by, request.seed)
            if request.host_called_for:
                clocks.put_off_mention(table, request.people[0].user_id, now + request.host_called_for)
        return table

    async def _add_at(self, venue: Venue, table: Table, request: TableRequest, also: Hook | None) -> Table:
        taken = await lookup.open_in_channel(self._database.read, venue.channel_id) is not None
        if table.policy.place == "channel" and not taken:
            with suppress(ChannelTaken):
                table.channel_id, table.parent_id = venue.channel_id, venue.parent_id
                table.in_public_thread = bool(venue.parent_id) and not venue.is_private
                return await self._repository.add(table, also)
        table.channel_id = request.thread_id or await venue.open_thread(table, request.thread_name)
        table.parent_id, table.in_public_thread = venue.parent_id or venue.channel_id, True
        return await self._repository.add(table, also)


def elsewhere(venue: Venue, settings: ServerSettings) -> Message | None:
    """Returns where tables open, if the server lets none open at this venue."""
    allowed = [channel_id for channel_id in settings.channels if venue.server_has(channel_id)]
    if not allowed or {venue.channel_id, venue.parent_id} & set(allowed):
        return None
    return msg("In this server, tables open in {channels}.", channels=AnyOf([f"<#{each}>" for each in allowed]))
