"""What a moderator can do to a member. Each measure is committed together with its line in the log and its telling."""

from asyncio import Lock
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.features.moderation import model
from bot.features.moderation.model import BAR_DAYS, Measure, Standing
from bot.features.moderation.services.bars import Bars
from bot.features.moderation.services.log import ModerationLog
from bot.features.moderation.services.pending_voids import PendingVoids
from bot.features.moderation.store import acts
from bot.message import msg
from bot.store.database import Database
from bot.tables.model.people import Caller, Person
from bot.tables.model.view import TableView
from bot.tables.services.admission import Admission
from bot.tables.services.finder import TableFinder
from bot.tables.services.lobbies import Lobbies
from bot.tables.services.repository import TableRepository
from bot.ui.route import UnknownControl


class ResultsChanged(Exception):
    """The member no longer has as many results as the question said, so nothing was voided."""


class Moderators:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        finder: TableFinder,
        lobbies: Lobbies,
        admission: Admission,
        bars: Bars,
        voids: PendingVoids,
        log: ModerationLog,
    ) -> None:
        self._database, self._repository, self._finder, self._admission = database, repository, finder, admission
        self._bars, self._voids, self._log = bars, voids, log
        self._lobbies, self._voiding = lobbies, Lock()

    async def standing(self, caller: Caller, user_id: int) -> Standing:
        guild_id = _server_of(caller, user_id)
        games = [each for each in await self._tables(guild_id, user_id) if each.status == "live"]
        voidable, own_losses = await self._voids.games_of(caller, user_id)
        return Standing(
            bar=await self._bars.on(self._database.read, guild_id, user_id),
            games=[table for table in games if not table.own_seat.gave_up],
            results=len(voidable) + await self._voids.count_others(guild_id, user_id),
            own_losses=own_losses,
        )

    async def take(self, caller: Caller, member: Person, measure: Measure) -> None:
        _server_of(caller, member.user_id)
        measures = {"forfeit": self._forfeit, "bar": self._bar, "unbar": self._unbar, "void": self._void}
        await measures[measure.kind](caller, member, measure)

    async def _forfeit(self, caller: Caller, member: Person, measure: Measure) -> None:
        await self._repository.change(
            measure.number,
            lambda table, _: model.forfeit(table, caller, member.user_id),
            lambda sql, table, _: self._log.note(sql, caller, member, measure, table.channel_id),
        )

    async def _bar(self, caller: Caller, member: Person, measure: Measure) -> None:
        if measure.number not in BAR_DAYS:
            raise UnknownControl
        channel_id = await self._log.where_to_tell(caller, member.user_id)
        async with self._database.transaction() as sql:
            for hook in self._admission.bar_hooks:
                await hook(sql, caller, member.user_id)
            act = await self._log.note(sql, caller, member, measure, channel_id)
            await self._bars.add(sql, caller.server(), member.user_id, act.id, act.ends_at)
        for table in await self._tables(caller.server(), member.user_id):
            if table.status == "lobby":
                with suppress(Refusal):  # It may have been dealt meanwhile, and then plays on like any other game.
                    await self._lobbies.leave(Caller(member.user_id, member.name, table.guild_id), table.id)

    async def _unbar(self, caller: Caller, member: Person, measure: Measure) -> None:
        channel_id = await self._log.where_to_tell(caller, member.user_id)
        async with self._database.transaction() as sql:
            if not await self._bars.lift(sql, caller.server(), member.user_id):
                raise Refusal(msg("They are not barred."))
            await self._log.note(sql, caller, member, measure, channel_id)

    async def _void(self, caller: Caller, member: Person, measure: Measure) -> None:
        guild_id, channel_id = caller.server(), await self._log.where_to_tell(caller, member.user_id)
        async with self._voiding:
            table_ids, _ = await self._voids.games_of(caller, member.user_id)
            if not 0 < measure.number == len(table_ids) + await self._voids.count_others(guild_id, member.user_id):
                raise ResultsChanged
            async with self._database.transaction() as sql:
                act = await self._log.note(sql, caller, member, measure, channel_id)
                winners = set(await acts.winners_of(sql, table_ids)) - {member.user_id, caller.user_id}
                await self._log.tell_winners(sql, guild_id, act, sorted(winners), channel_id)
                await self._voids.queue(sql, guild_id, member.user_id, table_ids)
        await self._voids.wake()

    async def _tables(self, guild_id: int, user_id: int) -> list[TableView]:
        """Returns the member's open tables in this server's channels. Their cards are left out."""
        tables = await self._finder.of_person(user_id)
        return [
            replace(each, position=None, missed_move=None)
            for each in tables
            if each.guild_id == guild_id and not each.is_private
        ]


def _server_of(moderator: Caller, user_id: int) -> int:
    guild_id = moderator.moderated_server()
    if user_id == moderator.user_id:
        raise Refusal(msg("Only another moderator can moderate you."))
    return guild_id
