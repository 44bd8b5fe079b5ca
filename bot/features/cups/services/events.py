"""What happens elsewhere and changes a cup: a game ends or is voided, a person is forgotten, a channel is deleted."""

from contextlib import suppress

from bot.engine.errors import Refusal
from bot.features.cups import store as stored
from bot.features.cups.model import entries, games, organising
from bot.features.cups.model.cup import Cup
from bot.features.cups.model.effects import Effects, effects_of
from bot.features.cups.services.entrants import OPEN_AT_ONCE
from bot.features.cups.services.repository import CupRepository, NoSuchCup
from bot.message import msg
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.table import Table, TableInfo


class CupEvents:
    def __init__(self, database: Database, cups: CupRepository, clock: Clock) -> None:
        self._database, self._cups, self._clock = database, cups, clock

    async def game_ended(self, sql: Sql, table: Table, _: float) -> None:
        """Record a cup game's result, in the transaction that ends the game."""
        if table.policy.cup:
            with suppress(NoSuchCup):
                await self._cups.change_in(sql, table.policy.cup, lambda cup, _: games.record(cup, table))

    async def check_void(self, caller: Caller, table: Table) -> None:
        """Refuse a void that would replay or stop the admin's own match."""
        cup = await self._cups.find(table.policy.cup)
        match = cup and organising.match_of(cup, table.id)
        if cup and match and organising.can_change(cup, match) and organising.has_stake_in(cup, match, caller.user_id):
            raise Refusal(organising.OWN_MATCH)

    async def games_in_doubt(self, caller: Caller, user_id: int) -> set[int]:
        cups = await stored.entered_by_both(self._database.read, caller.server(), caller.user_id, user_id)
        return {game.table_id for cup in cups for match in cup.matches for game in match.games}

    async def effects_of_void(self, table: TableInfo) -> tuple[Cup, Effects] | None:
        """Returns a game's cup and what voiding the game would do to it, or None if it was played for no cup."""
        if (cup := await self._cups.find(table.policy.cup)) is None:
            return None
        return cup, effects_of(cup, lambda cup, now: organising.void(cup, table.id, now), self._clock())

    async def game_voided(self, sql: Sql, table: Table, _: float) -> None:
        """Take a game out of its cup, in the transaction that voids it."""
        if table.policy.cup:
            with suppress(NoSuchCup):
                await self._cups.change_in(sql, table.policy.cup, lambda cup, now: organising.void(cup, table.id, now))

    async def forget(self, user_id: int) -> None:
        """Withdraw a person from their cups and remove their name, before they are forgotten."""

        def forget(cup: Cup, _: float) -> None:
            entries.leave(cup, user_id)
            entries.anonymise(cup, user_id)

        for cup_id in await stored.naming(self._database.read, user_id):
            async with self._database.transaction() as sql:
                await stored.erase_if_unreadable(sql, cup_id)
                with suppress(NoSuchCup):
                    await self._cups.change_in(sql, cup_id, forget)

    async def remove_barred(self, sql: Sql, moderator: Caller, user_id: int) -> None:
        """Take a person out of a server's cups, in the transaction that bars them."""

        def remove(cup: Cup, now: float) -> None:
            seed = cup.seed_of(user_id)
            if entries.signed_up(cup, user_id):
                entries.withdraw(cup, user_id)
            elif cup.is_active and seed and entries.is_in(cup, seed):
                if organising.is_contender(cup, moderator.user_id):
                    raise Refusal(msg("You are in a cup with them, so only another moderator can bar them."))
                organising.remove(cup, moderator, user_id, now)

        for cup in await stored.in_server(sql, moderator.server(), active=True, limit=-1):
            await self._cups.change_in(sql, cup.id, remove)

    async def channel_gone(self, guild_id: int, channel_id: int | None = None) -> None:
        """Cancel the cups of a deleted channel or, with no channel, of a server that has removed the bot."""
        for cup in await stored.in_server(self._database.read, guild_id, active=True, limit=OPEN_AT_ONCE):
            if channel_id in (None, cup.channel_id):
                # If this write fails, the cup's next wake finds its place gone.
                with suppress(Refusal):
                    await self._cups.change(cup.id, lambda cup, now: organising.cancel(cup, None, now))
