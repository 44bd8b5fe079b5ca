"""Deals a night's games, each in one of its threads. A table is stored together with its place in the night."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.nights import store as stored
from bot.features.nights.model import seating
from bot.features.nights.model.night import KIND, MOON, TURN_SECONDS, Game, Night
from bot.features.nights.services.repository import NightRepository
from bot.store.database import Database, SaveFailed, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Person
from bot.tables.model.policy import TablePolicy
from bot.tables.model.seating import suits
from bot.tables.model.settings import ServerSettings
from bot.tables.model.table import Table
from bot.tables.services.languages import Languages
from bot.tables.services.opener import FindVenue, TableOpener, TableRequest
from bot.tables.services.thread_pace import ThreadPace
from bot.tables.store import names, servers
from bot.ui.text import NOBODY

log = logging.getLogger(__name__)

RETRY_AFTER = 10


class _NoLongerWanted(Exception):
    """The game's players changed while it was being dealt."""


class NightDealer:
    def __init__(
        self,
        database: Database,
        nights: NightRepository,
        opener: TableOpener,
        find_venue: FindVenue,
        games: Mapping[str, AnyGame],
        languages: Languages,
        pace: ThreadPace,
        clock: Clock,
    ) -> None:
        self._database, self._nights, self._opener, self._find_venue = database, nights, opener, find_venue
        self._games, self._languages, self._pace, self._clock = games, languages, pace, clock

    def next_step_at(self, night: Night) -> float | None:
        if not night.undealt:
            return None
        has_thread = seating.free_thread(night, night.undealt[0], now := self._clock())
        return now if has_thread and not night.retry_at else night.retry_at or self._pace.next_at(night.channel_id)

    async def step(self, night: Night) -> None:
        """Deal the first game that waits, or open a thread for it."""
        game = night.undealt[0]
        try:
            if thread_id := seating.free_thread(night, game, self._clock()):
                await self._deal(night, game, thread_id)
            elif self._pace.take(night.channel_id):
                await self._open_thread(night, game)
        except _NoLongerWanted:
            log.info("night %d: a table changed while it was being dealt", night.id)
        except SaveFailed:
            raise
        except Refusal as refusal:
            if night.retry_at is None:
                log.warning("night %d: a game could not be dealt: %s", night.id, refusal)
            await self._nights.change(night.id, lambda night, now: setattr(night, "retry_at", now + RETRY_AFTER))

    async def archive(self, night: Night) -> None:
        with suppress(Refusal):
            for thread_id in night.threads:
                await self._find_venue(night.guild_id, night.channel_id).archive_thread(thread_id)
        await self._nights.change(night.id, lambda night, _: night.threads.clear())

    async def _open_thread(self, night: Night, game: Game) -> None:
        venue, lang = (
            self._find_venue(night.guild_id, night.channel_id),
            await self._languages.of_server(night.guild_id),
        )
        table = await self._opener.draft(await self._request(night, game), venue)
        number = len({*night.threads, *(each.thread_id for each in night.games if each.table_id)}) + 1
        thread_id = await venue.open_thread(table, f"{MOON} {lang.tr('Table {number}', number=number)}")
        await self._nights.change(night.id, lambda night, _: night.threads.append(thread_id))

    async def _deal(self, night: Night, game: Game, thread_id: int) -> None:
        async def note_table(sql: Sql, table: Table, _: float) -> None:
            def note(night: Night, _: float) -> None:
                if game not in night.undealt:
                    raise _NoLongerWanted
                same = night.games[night.games.index(game)]
                same.table_id, same.thread_id, night.retry_at = table.id, thread_id, None

            await stored.add_table(sql, table.id, night.id)
            await self._nights.change_in(sql, night.id, note)

        request = replace(await self._request(night, game), thread_id=thread_id)
        await self._opener.open(request, self._find_venue(night.guild_id, night.channel_id), note_table)

    async def _request(self, night: Night, game: Game) -> TableRequest:
        """Of the server's house rules, those are left out that do not suit a table of this size."""
        rules, user_ids, read = self._games[game.key], night.ids_of(game.players), self._database.read
        shown = await names.shown(read, night.guild_id, user_ids)
        computers = seating.computers_for(len(user_ids), rules.best_sizes)
        usual = (await servers.settings_of(read, night.guild_id, ServerSettings)).house_rules.get(game.key, {})
        return TableRequest(
            game=rules,
            people=[Person(user_id, shown.get(user_id, NOBODY)) for user_id in user_ids],
            bots=computers,
            pace="live",
            rules={key: each for key, each in usual.items() if suits(rules, len(user_ids) + computers, key, each)},
            only_these_rules=True,
            policy=TablePolicy(
                kind=KIND, place="thread", rating="never", limited=False, may_rematch=False, turn_seconds=TURN_SECONDS
            ),
            deal_at_once=True,
        )
