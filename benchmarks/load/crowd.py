"""Many live tables, measured from the first deal. People arrive, play, look away, finish and start again."""

import asyncio
import time
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace

from benchmarks.load.figures import Figure, first_answer_ms, panel_ms, percentile
from benchmarks.load.players import Declined, Players
from benchmarks.load.testbed import Bench, Testbed, beats, open_baseline, open_testbed
from loopback.interactions import ANSWER_SECONDS
from loopback.messages import asks_for_a_move, is_board
from loopback.model import Channel, Message, User

LOOKING_AWAY, INTERVALS_AWAY = 0.05, 4.5
"""Before so many turns the player is gone for so long, and must be called back by a new message."""
INTERVALS_THINKING = (1 - LOOKING_AWAY * INTERVALS_AWAY) / (1 - LOOKING_AWAY)
"""Before the others, on average, so that a turn takes one interval in all."""
TURNS_A_GAME = 60
"""On average: then someone resigns. A whole game would outlast the run, and nobody would start again."""
BOARD_SECONDS = 30
MOST_MEGABYTES = 250


class Crowd:
    def __init__(self, bench: Bench, testbed: Testbed) -> None:
        self._bench, self._testbed = bench, testbed
        self._group_of: dict[User, Players] = {}
        self._groups: list[Players] = []
        self._turned_away = self._stuck = self._deals = 0
        self._updated_at: dict[Channel, list[float]] = defaultdict(list)
        self._on_turn: set[User] = set()
        self._notice_delays: list[float] = []
        self._megabytes = 0.0
        testbed.discord.world.watchers.append(self._note)

    def _note(self, message: Message) -> None:
        if is_board(message):
            self._updated_at[message.channel].append(time.monotonic())
        elif (person := message.reader) and message.uploads:
            players = self._group_of[person]
            if not asks_for_a_move(message):
                self._on_turn.discard(person)
            elif person not in self._on_turn:
                self._on_turn.add(person)
                self._notice_delays.append(time.monotonic() - players.called_at)

    async def _play(self, players: Players) -> None:
        while True:
            self._on_turn.difference_update(players.people)
            try:
                await players.deal()
                self._deals += 1
                await self._play_a_game(players)
            except Declined:
                if players.table_id and not players.finished:
                    self._stuck += 1
                    return
                self._turned_away += 1
                await asyncio.sleep(self._bench.interval)

    async def _play_a_game(self, players: Players) -> None:
        rng, interval, due = players.rng, self._bench.interval, time.monotonic()
        while not players.finished and rng.random() > 1 / TURNS_A_GAME:
            away = rng.random() < LOOKING_AWAY
            due += interval * (INTERVALS_AWAY if away else INTERVALS_THINKING * rng.uniform(0.5, 1.5))
            await asyncio.sleep(due - time.monotonic())
            await players.take_turn(interval / 10)
        await players.give_up()

    async def _watch_memory(self) -> None:
        while True:
            self._megabytes = max(self._megabytes, self._testbed.bot.megabytes())
            await asyncio.sleep(1)

    async def measure(self, tables: int, seats: int) -> list[Figure]:
        """Delays count from the first deal. Rates and CPU are those of the whole crowd."""
        async with asyncio.TaskGroup() as group:
            tasks, a_second = [group.create_task(self._watch_memory())], self._bench.arrivals / seats
            async for _ in beats(a_second, tables / a_second):
                self._groups.append(players := self._testbed.players(seats))
                self._group_of |= dict.fromkeys(players.people, players)
                tasks.append(group.create_task(self._play(players)))
            rates = await self._rates()
            ended = time.monotonic()
            await asyncio.sleep(ANSWER_SECONDS)
            while time.monotonic() < ended + BOARD_SECONDS and not all(self._caught_up(p, ended) for p in self._groups):
                await asyncio.sleep(1)
            for task in tasks:
                task.cancel()
        return self._delays(ended) + rates

    async def _rates(self) -> list[Figure]:
        bot, requests = self._testbed.bot, self._testbed.discord.requests
        began, made, cpu, own_cpu = time.monotonic(), len(requests), bot.cpu_seconds(), time.process_time()
        await asyncio.sleep(self._bench.seconds)
        seconds, cpu, own_cpu = time.monotonic() - began, bot.cpu_seconds() - cpu, time.process_time() - own_cpu
        turns = sum(at >= began for players in self._groups for at in players.turn_ends)
        return [
            Figure("turns a second", turns / seconds, least=0.9 * len(self._groups) / self._bench.interval),
            Figure("rate-limited requests a second", sum(not request.exempt for request in requests[made:]) / seconds),
            Figure("the bot's CPU", 100 * cpu / seconds, "%"),
            Figure("the loopback's CPU", 100 * own_cpu / seconds, "%"),
        ]

    def _delays(self, ended: float) -> list[Figure]:
        discord, now = self._testbed.discord, time.monotonic()
        clicks = [click for players in self._groups for click in players.clicks if click.sent_at < ended]
        unanswered = sum(a.answered_in is None and a.sent_at < ended for a in discord.interactions.by_token.values())
        boards = [self._board_delay(p, at) for p in self._groups for at in p.turn_ends if at < ended]
        uncalled = [now - p.called_at for p in self._groups if p.called_at and not (p.finished or p.on_turn())]
        return [
            Figure("first answer, p99", first_answer_ms(clicks, 99), "ms"),
            Figure("new panel, p99", panel_ms(clicks, 99), "ms", most=250),
            Figure("turn notice, p95", 1000 * percentile(self._notice_delays + uncalled, 95), "ms", most=2000),
            Figure("board, p95", percentile(boards, 95), "s"),
            Figure("board, the furthest behind", percentile(boards, 100), "s", most=BOARD_SECONDS),
            Figure("global 429s", sum(request.global_429 for request in discord.requests), most=0),
            Figure("clicks and commands unanswered", unanswered, most=0),
            Figure("new tables refused", self._turned_away, most=0),
            Figure("tables at which nobody was called for a minute", self._stuck, most=0),
            Figure("games dealt", self._deals),
            Figure("memory at its highest, workers aside", self._megabytes, "MB", most=MOST_MEGABYTES),
        ]

    def _caught_up(self, players: Players, ended: float) -> bool:
        last_turn = max((at for at in players.turn_ends if at < ended), default=0)
        return max(self._updated_at[players.channel], default=0) >= last_turn

    def _board_delay(self, players: Players, clicked_at: float) -> float:
        """For a board that never came, the time waited for it."""
        times = self._updated_at[players.channel]
        index = bisect_left(times, clicked_at)
        return (times[index] if index < len(times) else time.monotonic()) - clicked_at


async def _crowd(bench: Bench, tables: int, seats: int) -> list[Figure]:
    async with open_testbed(bench, f"{tables}-tables-of-{seats}") as testbed:
        figures = await Crowd(bench, testbed).measure(tables, seats)
    return [replace(figure, measure=f"{tables} tables: {figure.measure}") for figure in figures]


async def pairs(bench: Bench) -> list[Figure]:
    """Two-person tables, from the first deal. Each size has a new bot."""
    figures = [figure for tables in bench.tables for figure in await _crowd(bench, tables, 2)]
    a_second = max(bench.tables) / bench.interval
    async with open_baseline(bench.latency) as baseline:
        clicks = await baseline.clicks(a_second, bench.seconds / 12)
        return [
            *figures,
            Figure(f"The baseline at {a_second:g} clicks a second: new panel, p99", panel_ms(clicks, 99), "ms"),
            Figure("The baseline's memory", baseline.bot.megabytes(), "MB"),
        ]


async def fours(bench: Bench) -> list[Figure]:
    """Four-person tables, from the first deal. A player often waits long enough to be called by a new message."""
    return await _crowd(bench, bench.fours, 4)
