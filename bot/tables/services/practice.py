"""Private games against the computer, one at a time for each person."""

from asyncio import Lock
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from bot.engine.base import AnyGame
from bot.engine.computer import Level
from bot.engine.options import Options, defaults_under, overridden
from bot.store.database import SaveFailed
from bot.tables.model import endings, lobby, seating
from bot.tables.model.people import Caller
from bot.tables.model.policy import PRACTICE, TablePolicy
from bot.tables.model.preferences import PracticeSetup, Preferences
from bot.tables.model.settings import ServerSettings
from bot.tables.model.view import TableView
from bot.tables.services.finder import TableFinder
from bot.tables.services.opener import TableOpener, TableRequest, Venue
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.repository import TableRepository
from bot.tables.services.servers import Servers


class PracticeTerms(NamedTuple):
    """A person's next practice game would be dealt like this."""

    level: Level
    players: int
    rules: Options


class Practice:
    def __init__(
        self,
        repository: TableRepository,
        opener: TableOpener,
        finder: TableFinder,
        preferences: PreferenceStore,
        servers: Servers,
    ) -> None:
        self._preferences, self._servers = preferences, servers
        self._repository, self._opener, self._finder = repository, opener, finder
        self._locks: WeakValueDictionary[int, Lock] = WeakValueDictionary()

    async def terms(self, caller: Caller, game: AnyGame, named: Options | None = None) -> PracticeTerms:
        """`named` is a rule set that replaces the usual one. The table is the nearest in size that the rules allow."""
        setup = (await self._preferences.of(caller.user_id)).practice.get(game.key, PracticeSetup())
        usual = setup.rules
        if usual is None and caller.guild_id:
            usual = (await self._servers.settings(caller.guild_id, ServerSettings)).house_rules.get(game.key)
        rules = overridden(game.house_rules, usual or {}, named or {})
        sizes, wanted = seating.sizes_under(game, rules), setup.players or game.practice_players
        return PracticeTerms(setup.level, min(sizes, key=lambda size: abs(size - wanted), default=wanted), rules)

    async def choose(self, caller: Caller, game: AnyGame, **chosen: Any) -> None:
        """`chosen` has fields of `PracticeSetup`."""

        def change(old: Preferences) -> Preferences:
            setup = replace(old.practice.get(game.key, PracticeSetup()), **chosen)
            return replace(old, practice=old.practice | {game.key: setup})

        await self._preferences.change(caller.user_id, change)

    async def keep_rule_set(self, caller: Caller, game: AnyGame, named: Options) -> None:
        """Make this rule set their own, unless it is the one that they would get anyway."""
        usual, wanted = (await self.terms(caller, game)).rules, (await self.terms(caller, game, named)).rules
        if defaults_under(game.house_rules, usual) | dict(usual) != defaults_under(game.house_rules, wanted) | dict(
            wanted
        ):
            await self.choose(caller, game, rules=wanted)

    async def choose_rule(self, caller: Caller, game: AnyGame, key: str, values: Sequence[str]) -> None:
        rules = lobby.changed_rules(game, (await self.terms(caller, game)).rules, key, values)
        await self.choose(caller, game, rules=rules)

    async def start(
        self,
        caller: Caller,
        game: AnyGame,
        rules: Options,
        venue: Venue | None,
        replacing: int,
        level: Level | None = None,
    ) -> tuple[TableView, bool]:
        """A new game and True, or False with the one that is under way, unless that is to be replaced.

        With no venue, which is in a DM, the result counts nowhere. A `level` becomes their own once it is dealt.
        """
        async with self._locks.setdefault(caller.user_id, Lock()):
            tables = await self._finder.of_person(caller.user_id)
            old = next((table for table in tables if table.policy.kind == PRACTICE), None)
            terms = await self.terms(caller, game, rules)
            request = TableRequest(
                game=game,
                people=[caller],
                bots=terms.players - 1,
                level=level or terms.level,
                rules=terms.rules,
                only_these_rules=True,
                pace="untimed",
                policy=TablePolicy(kind=PRACTICE, place="private", rating="never", counted=venue is not None),
                deal_at_once=True,
            )
            if old:
                # The old game is given up only if the new one can open. It does not count against the limit on tables.
                await self._opener.draft(replace(request, policy=replace(request.policy, limited=False)), venue)
                if old.id != replacing:
                    return old, False
                await self._repository.change(old.id, lambda table, now: endings.stop(table, "abandoned", now))
            table = await self._opener.open(request, venue)
            if level:
                with suppress(SaveFailed):
                    await self.choose(caller, game, level=level)
            return table, True
