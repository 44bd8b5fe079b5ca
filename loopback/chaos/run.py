"""One run: play through faults and kills, play on without them, then check."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count, cycle
from random import Random

from bot.tables.model.clocks import DAY
from loopback.chaos.damage import damage_a_row
from loopback.chaos.evidence import Evidence, RunFolder
from loopback.chaos.faults import COMMON, RARE, BriefFaults
from loopback.chaos.kinds import KINDS
from loopback.chaos.ledger import Ledger, stored_games
from loopback.chaos.long_faults import LONG, LongFaults
from loopback.chaos.players import ChaosGroup
from loopback.chaos.promises import Breaches, Promises
from loopback.process import BotProcess
from loopback.server import Discord, open_discord

NAMES = ("Ana", "@everyone", "**Ben** `_x_`", "\u202eשלום עולם", "🃏" * 32, "<@1> [a](b)", "Cy")
FAULTS = (*COMMON, *RARE, *LONG, "hour_down", "year_ahead", "damaged_row")
KILLED_STARTING_EVERY = 10
LONG_LIFE_SECONDS = 10
"""Time for retries, which the bot never gets between most kills."""
SETTINGS = {"bot_delay": 0.2, "workers": 1}


@dataclass(frozen=True)
class Plan:
    seed: str = "chaos"
    tables: int = 18
    kills: int = 200
    moves_between_kills: int = 20
    """On average. Lives are counted in moves, so that a slow machine tests as much as a quick one."""
    faults_a_second: float = 1.5
    long_every: int = 30
    """In so many kills come one long fault, one long life, one damaged row and one hour with the bot down."""
    patience: float = 90
    """Seconds that the bot has to put things right once the faults have stopped."""
    faults: tuple[str, ...] = FAULTS
    kinds: tuple[str, ...] = tuple(KINDS)


class Chaos:
    def __init__(self, plan: Plan, discord: Discord, bot: BotProcess) -> None:
        self.plan, self.discord, self.bot = plan, discord, bot
        self.ledger, self.evidence = Ledger(), Evidence(discord.world.now)
        self.promises = Promises(discord, bot, self.ledger, self.evidence)
        self.kills = 0
        self._brief = BriefFaults(discord, bot, self.evidence, plan.faults, Random(f"{plan.seed}:faults"))
        self._long = LongFaults(discord, bot, self.evidence)
        self._long_names = cycle(name for name in LONG if name in plan.faults)
        self._rng, self._lags = Random(plan.seed), Random(f"{plan.seed}:lag")
        shares = max(KINDS[name].share for name in plan.kinds)
        self._kinds = [KINDS[name] for turn in range(shares) for name in plan.kinds if turn < KINDS[name].share]
        self._groups = [self._new_group(number) for number in range(plan.tables)]
        self._faults_on = True

    async def run(self) -> Breaches:
        self.discord.interactions.patience = 3
        self.discord.lag = lambda: self._lags.uniform(0, 0.06)
        await self.bot.start()
        await self._play_through_faults()
        await self.bot.start()
        games = await stored_games(self.bot.database, but=self.evidence.damaged)
        self.evidence.played = {table_id: len(game.moves) for table_id, game in games.items()}
        after_the_faults = await self._settle()
        if "delete_board" in self.plan.faults:
            await asyncio.gather(*map(self._brief.delete_board, self._groups[::2]))
            after_the_faults = _merged(after_the_faults, await self._settle(after_the_faults))
        await asyncio.gather(*map(self._make_a_move, self._groups))
        await asyncio.gather(*(group.wind_down() for group in self._groups))
        await self._settle(after_the_faults)
        if code := await self.bot.stop():
            self.evidence.deaths.append(f"exit code {code} after SIGTERM")
        return _merged(await self.promises.check(self.plan.patience), after_the_faults)

    async def _play_through_faults(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for number in range(self.plan.tables):
                tasks.create_task(self._play(number))
            tasks.create_task(self._inject_faults(tasks))
            while self.kills < self.plan.kills:
                self.kills += 1
                await self._live()
                await self._kill()
            self._faults_on = False
            await self._brief.pause()

    def _new_group(self, number: int) -> ChaosGroup:
        world, kind = self.discord.world, self._kinds[number % len(self._kinds)]
        nth = sum(self._kinds[earlier % len(self._kinds)] is kind for earlier in range(number))
        people, computers = kind.seatings[nth % len(kind.seatings)]
        game = kind.games[(nth + self._kinds.index(kind)) % len(kind.games)]  # So that a short run has every game.
        channel = world.add_channel(guild := world.add_guild(self._rng.choice(NAMES)))
        channel = world.add_channel(guild, "a thread", channel) if number % 5 == 0 else channel
        users = [world.add_user(name) for name in self._rng.sample(NAMES, people)]
        self.discord.faults.close_dms(users[0], closed=number % 7 == 2)
        self.promises.kind_in[guild.id], rng = kind, Random(f"{self.plan.seed}:{number}")
        return kind(self.discord, channel, users, game, rng=rng, ledger=self.ledger, computers=computers)

    async def _play(self, number: int) -> None:
        while self._faults_on:
            await (group := self._groups[number]).step()
            if group.leave_at and (group.leave_at < time.monotonic() or not self._faults_on):
                self.evidence.deserted.add(group.guild.id)
                self._groups[number] = self._new_group(number)
                self._groups[number].moves_shown = group.moves_shown

    async def _inject_faults(self, tasks: asyncio.TaskGroup) -> None:
        while self._faults_on:
            if self.discord.gateway.connected:
                self._brief.begin_next(self._groups, tasks)
            await asyncio.sleep(1 / self.plan.faults_a_second)

    def _is_due(self, quarter: int) -> bool:
        """The four rare events keep apart, each in its own quarter of `long_every` kills."""
        return self.kills % self.plan.long_every == quarter * self.plan.long_every // 4 % self.plan.long_every

    async def _live(self) -> None:
        long_fault = next(self._long_names, None) if self._is_due(1) else None
        if self.kills % KILLED_STARTING_EVERY == 0 and not long_fault:
            await self.bot.spawn()
            await asyncio.sleep(self._rng.uniform(0, 0.5))
            return
        if not self.bot.running:
            await self.bot.start()
            self.discord.interactions.stop_waiting()
        await self._see_moves(self.plan.moves_between_kills * self._rng.uniform(0.2, 1.8))
        if long_fault:
            await self._play_long_fault(long_fault)
        await asyncio.sleep(LONG_LIFE_SECONDS if self._is_due(3) else self._rng.uniform(0, 0.1))

    async def _play_long_fault(self, name: str) -> None:
        await self._brief.pause()
        await self._see_moves(self.plan.tables)
        self.evidence.faults[name] += 1
        await getattr(self._long, name)()
        await self._see_moves(self.plan.tables)
        self._brief.resume()

    async def _see_moves(self, moves: float) -> None:
        """However slowly they come, as long as they do."""
        seen, moved_at = self._moves_shown(), time.monotonic()
        goal = seen + moves
        while seen < goal and self.bot.running:
            await asyncio.sleep(0.01)
            if self._moves_shown() > seen:
                seen, moved_at = self._moves_shown(), time.monotonic()
            elif time.monotonic() - moved_at > self.plan.patience:
                self.evidence.stuck.append(f"nobody could move anywhere before kill {self.kills}")
                return

    def _moves_shown(self) -> int:
        return sum(group.moves_shown for group in self._groups)

    async def _kill(self) -> None:
        evidence = self.evidence
        if not self.bot.running:
            evidence.deaths.append(f"it had ended by itself before kill {self.kills}")
        with evidence.interruption():
            await self.bot.kill()
            await self.discord.quiet(0.05)
        self.discord.interactions.stop_waiting()
        evidence.lost_at_kills += await self.ledger.audit_latest(self.bot.database, set(evidence.damaged))
        if self._is_due(2) and "hour_down" in self.plan.faults:
            self.discord.faults.pass_time(3600)
            evidence.faults["hour_down"] += 1
        if self._is_due(3) and "year_ahead" in self.plan.faults:
            await self._start_a_year_ahead()
        sound = [group for group in self._groups if group.leave_at is None and group.table_id not in evidence.damaged]
        if self._is_due(4) and "damaged_row" in self.plan.faults and sound and self.kills < self.plan.kills:
            # In a thread, so that a fault which has locked the database can end meanwhile.
            await asyncio.to_thread(damage_a_row, self.bot.database, self._rng.choice(sound), evidence)

    async def _start_a_year_ahead(self) -> None:
        """The operator notices the wrong clock after a moment, and starts the bot again."""
        self.evidence.faults["year_ahead"] += 1
        self.bot.clock_error = 365 * DAY
        with self.evidence.interruption():
            await self.bot.start()
            await asyncio.sleep(1)
            await self.bot.kill()
        self.bot.clock_error = 0
        self.discord.interactions.stop_waiting()

    async def _make_a_move(self, group: ChaosGroup) -> None:
        """Also where faults and resignations have left a group between two games with no move made so far."""
        before, give_up_at = group.moves_shown, time.monotonic() + self.plan.patience
        while (group.in_a_game or not before) and group.moves_shown == before:
            if time.monotonic() > give_up_at:
                board = group.board.seen.text if group.board else None
                self.evidence.stuck.append(f"table {group.table_id}: nobody can move; its board says {board!r}")
                return
            await group.step()

    async def _settle(self, known: Breaches | None = None) -> Breaches:
        """Wait until the messages are right, but for those `known` to stay wrong, or until patience runs out."""
        give_up_at = time.monotonic() + self.plan.patience
        for attempt in count():
            await self.discord.quiet(min(0.5 + attempt, 5))
            breaches = await self.promises.check_messages()
            settled = all(set(found) <= set((known or {}).get(promise, ())) for promise, found in breaches.items())
            if settled or time.monotonic() > give_up_at:
                break
        return breaches


def _merged(first: Breaches, second: Breaches) -> Breaches:
    return {promise: list(dict.fromkeys(found + second.get(promise, []))) for promise, found in first.items()}


@asynccontextmanager
async def open_chaos(plan: Plan, folder: RunFolder) -> AsyncIterator[Chaos]:
    async with open_discord() as discord, BotProcess(discord, folder.path, forking=True, **SETTINGS) as bot:
        try:
            yield Chaos(plan, discord, bot)
        finally:
            folder.write_logs(discord, bot)
