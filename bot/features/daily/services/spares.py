"""Finding deals in which play matters, and keeping one ready for each game that a server is about to play."""

from asyncio import Lock
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakValueDictionary

from bot.engine.base import AnyGame, Setup
from bot.engine.computer import Level
from bot.engine.errors import Refusal
from bot.engine.options import RULE_SET, Options
from bot.features.daily.model.day import Day, Deal
from bot.features.daily.store import daily_days as stored
from bot.games import par
from bot.games.registry import GAMES
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model.settings import ServerSettings
from bot.tables.services.search_pool import SearchPool
from bot.tables.store.servers import settings_of

MOVES_A_JOB = 8
"""A worker plays so many moves at a time, and is then free for the tables."""
MOST_SHUFFLES = 200


class DealFinder:
    def __init__(self, pool: SearchPool, games: Mapping[str, AnyGame], new_seed: Callable[[], str]) -> None:
        self._pool, self._games, self._new_seed = pool, games, new_seed

    async def find(self, key: str, rules: Options) -> Deal:
        """Try shuffles until one makes a good deal. Each has its own random seed, so none gives another away."""
        for _ in range(MOST_SHUFFLES):
            if deal := await self.judge(key, rules, self._new_seed()):
                return deal
        raise Refusal(msg("I could not prepare this deal. Please try again later."))

    async def judge(self, key: str, rules: Options, seed: str) -> Deal | None:
        """Returns the deal of this seed, if `hard` wins it in a game of the right length, and `easy` does clearly
        worse.
        """
        game, scoring = self._games[key], par.FORMATS[key]
        options = dict(game.options(scoring.players, rules))
        start = game.start(Setup(scoring.players, options, seed))
        end, moves = await self._play(game, start, "hard", scoring.pars.stop)
        score = par.score_of(game, end)
        if score is None or score not in scoring.pars or game.outcome(end).winners != (par.SEAT,):
            return None
        easy = par.score_of(game, (await self._play(game, start, "easy", score + scoring.margin))[0])
        if easy is not None and scoring.merit(score) - scoring.merit(easy) < scoring.margin:
            return None
        return Deal(scoring.players, options, par.RIVALS, score, seed, moves)

    async def _play(self, game: AnyGame, state: Any, level: Level, too_many: int) -> tuple[Any, par.Moves]:
        """Play a game to its end or, where turns are the score, until the first seat has taken too many."""
        scoring, moves = par.FORMATS[game.key], par.Moves()
        while game.waiting(state) and (scoring.measure != "turns" or scoring.own_turns(game.turn(state)) < too_many):
            state, more = await self._pool.run_patiently(par.play_on, game, state, level, MOVES_A_JOB)
            moves += more
        return state, moves


class SpareDeals:
    def __init__(self, database: Database, finder: DealFinder) -> None:
        self._database, self._finder = database, finder
        self._locks: WeakValueDictionary[tuple[int, str], Lock] = WeakValueDictionary()

    async def is_ready(self, day: Day) -> bool:
        return day.par is not None or await self._spare(day.guild_id, day.game) is not None

    async def prepare(self, guild_id: int, game: str) -> None:
        async with self._locks.setdefault((guild_id, game), Lock()):
            await self._prepared(guild_id, game)

    async def deal_for(self, day: Day) -> Deal:
        """Returns a stored day's deal. The first to ask takes the spare one, or waits until one is found."""
        if day.par is None:
            async with self._locks.setdefault((day.guild_id, day.game), Lock()):
                if (current := await stored.by_id(self._database.read, day.id)) and current.par is None:
                    found = await self._prepared(day.guild_id, day.game)
                    async with self._database.transaction() as sql:
                        await stored.use_spare(sql, day, found)
        if (deal := await stored.deal_of(self._database.read, day.id)) is None:
            raise Refusal(msg("I could not read this saved game. I am sorry."))
        return deal

    async def _prepared(self, guild_id: int, game: str) -> Deal:
        if (deal := await self._spare(guild_id, game)) is None:
            deal = await self._finder.find(game, await self._rules(guild_id, game))
            async with self._database.transaction() as sql:
                await stored.keep_spare(sql, guild_id, game, deal)
        return deal

    async def _spare(self, guild_id: int, game: str) -> Deal | None:
        """A deal that was found before the server chose another rule set is of no use."""
        deal, offered = await stored.spare_for(self._database.read, guild_id, game), GAMES[game].rule_sets
        if deal and offered:
            wanted = (await self._rules(guild_id, game)).get(RULE_SET, offered.default)
            return deal if deal.options.get(RULE_SET, offered.default) == wanted else None
        return deal

    async def _rules(self, guild_id: int, game: str) -> Options:
        return (await settings_of(self._database.read, guild_id, ServerSettings)).rule_set_of(game)
