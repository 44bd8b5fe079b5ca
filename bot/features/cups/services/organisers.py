"""What an organiser may do: create a cup, choose how it is played, start it, and step in."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.cups import store as stored
from bot.features.cups.model import organising, plans
from bot.features.cups.model.cup import Cup, Member, Plan
from bot.features.cups.model.effects import Effects, effects_of
from bot.features.cups.services.entrants import OPEN_AT_ONCE
from bot.features.cups.services.repository import Change, CupRepository
from bot.features.cups.services.seeding import start
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model import lobby, typed_starts
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.policy import TablePolicy
from bot.tables.model.settings import ServerSettings
from bot.tables.services.opener import TableOpener, TableRequest, Venue
from bot.tables.services.organisers import Organisers
from bot.tables.store import servers
from bot.ui.route import UnknownControl


class CupOrganisers:
    def __init__(
        self,
        database: Database,
        cups: CupRepository,
        opener: TableOpener,
        organisers: Organisers,
        games: Mapping[str, AnyGame],
        clock: Clock,
    ) -> None:
        self._database, self._cups, self._opener = database, cups, opener
        self._organisers, self._games, self._clock = organisers, games, clock

    async def create(self, caller: Caller, venue: Venue, chosen: Mapping[str, Any]) -> int:
        """`chosen` has fields of the `Plan`. The rest come from the server's defaults."""
        settings = await servers.settings_of(self._database.read, caller.server(), ServerSettings)
        await self._organisers.require(caller)
        game = chosen.get("game", next(iter(self._games)))
        usual = Plan(game=game, pace=settings.pace, rules=settings.house_rules.get(game, {}))
        plan = self._fitted(replace(usual, **chosen))
        plan = plans.with_length_for_pace(plan, self._games[game], usual.rules)
        await self._opener.draft(
            TableRequest(game=self._games[game], people=[caller], policy=TablePolicy(limited=False)), venue
        )
        venue.check_threads()
        cup = Cup(
            guild_id=venue.guild_id,
            channel_id=venue.channel_id,
            organiser=Member(caller.user_id, caller.name),
            plan=plan,
        )
        async with self._database.transaction() as sql:
            if len(await stored.in_server(sql, cup.guild_id, active=True, limit=OPEN_AT_ONCE)) >= OPEN_AT_ONCE:
                raise Refusal(msg("A server can run {most} cups at once. `/cup list` shows them.", most=OPEN_AT_ONCE))
            return await self._cups.add(sql, cup)

    async def get(self, caller: Caller, cup_id: int) -> Cup:
        """Whoever may create cups may step in at any of the server's, so that none is left without an organiser."""
        cup = await self._cups.get(caller, cup_id)
        if caller.guild_id != cup.guild_id or not (
            caller.user_id == cup.organiser.user_id or await self._organisers.may_organise(caller)
        ):
            raise Refusal(msg("Only the organiser can do that."))
        return cup

    async def choose(self, caller: Caller, cup_id: int, field: str, value: object) -> Cup:
        changes: dict[str, Any] = {field: value}
        return await self._replan(caller, cup_id, lambda plan: replace(plan, **changes))

    async def choose_game(self, caller: Caller, cup_id: int, game: str) -> Cup:
        usual = (await servers.settings_of(self._database.read, caller.server(), ServerSettings)).house_rules.get(
            game, {}
        )
        return await self._replan(
            caller, cup_id, lambda plan: plan if plan.game == game else replace(plan, game=game, rules=usual)
        )

    async def choose_rule(self, caller: Caller, cup_id: int, key: str, values: Sequence[str]) -> Cup:
        def changed(plan: Plan) -> Plan:
            return replace(plan, rules=lobby.changed_rules(self._games[plan.game], plan.rules, key, values))

        return await self._replan(caller, cup_id, changed)

    async def choose_start(self, caller: Caller, cup_id: int, starts_at: float | None) -> Cup:
        if starts_at is not None:
            typed_starts.require_in_range(starts_at, self._clock())
        return await self.choose(caller, cup_id, "starts_at", starts_at)

    async def rename(self, caller: Caller, cup_id: int, name: str, starts_at: float | None) -> Cup:
        return await self._replan(caller, cup_id, lambda plan: replace(plan, name=name, starts_at=starts_at))

    async def start(self, caller: Caller, cup_id: int) -> None:
        await self.get(caller, cup_id)
        async with self._database.transaction() as sql:
            await start(sql, self._cups, cup_id)

    async def extend(self, caller: Caller, cup_id: int) -> Cup:
        return await self.change(caller, cup_id, lambda cup, now: organising.extend(cup, caller, now))

    async def effects_of(self, caller: Caller, cup_id: int, change: Change) -> tuple[Cup, Effects]:
        """Returns what a change would lead to. Raises the `Refusal` that making it would."""
        cup = await self.get(caller, cup_id)
        return cup, await asyncio.to_thread(effects_of, cup, change, self._clock())

    async def cancel(self, caller: Caller, cup_id: int) -> Cup:
        return await self.change(caller, cup_id, lambda cup, now: organising.cancel(cup, caller, now))

    def _fitted(self, plan: Plan) -> Plan:
        if plan.game not in self._games:
            raise UnknownControl
        return plans.fitted(plan, self._games[plan.game])

    async def _replan(self, caller: Caller, cup_id: int, changed: Callable[[Plan], Plan]) -> Cup:
        usual = (await servers.settings_of(self._database.read, caller.server(), ServerSettings)).house_rules

        def replan(cup: Cup, now: float) -> None:
            plan = self._fitted(changed(cup.plan))
            if (plan.game, plan.is_slow) != (cup.plan.game, cup.plan.is_slow):
                plan = plans.with_length_for_pace(plan, self._games[plan.game], usual.get(plan.game, {}))
            organising.change_plan(cup, plan, caller.user_id, now)

        return await self.change(caller, cup_id, replan)

    async def change(self, caller: Caller, cup_id: int, change: Change) -> Cup:
        await self.get(caller, cup_id)
        return await self._cups.change(cup_id, change)
