"""What a click costs: at one table, in a brisk game of four, and in a burst."""

import asyncio
import time
from collections import deque
from contextlib import AsyncExitStack
from dataclasses import dataclass

from benchmarks.load.figures import Figure, first_answer_ms, panel_ms
from benchmarks.load.players import Players
from benchmarks.load.testbed import (
    OPENED_AT_ONCE,
    Baseline,
    Bench,
    Peer,
    Testbed,
    beats,
    open_baseline,
    open_peer,
    open_testbed,
)
from loopback.group import GAMES
from loopback.interactions import Interaction
from loopback.messages import next_tap

QUIET_SECONDS = 0.05
THINKING_TABLES = 5
BRISK_SECONDS = 1.05
"""Between clicks. Any faster, and a channel's limit would merge the board's edits, which flatters the count."""
BURST_A_SECOND, BURST_SECONDS = 100, 10


@dataclass
class _Game:
    """A table with a bot to itself, so that all of that bot's CPU is this game's."""

    testbed: Testbed
    players: Players
    lobby_cpu: float = 0

    def cpu_seconds(self) -> float:
        return self.testbed.bot.cpu_seconds() - self.lobby_cpu

    async def click(self) -> None:
        while not (mover := await self.players.mover()):
            await self.testbed.discord.quiet(BRISK_SECONDS)
            before = self.testbed.bot.cpu_seconds()
            await self.players.deal()
            await self.testbed.discord.quiet(BRISK_SECONDS)
            self.lobby_cpu += self.testbed.bot.cpu_seconds() - before
        await self.players.click(*mover)
        await self.testbed.discord.quiet(QUIET_SECONDS)


async def one_table(bench: Bench) -> list[Figure]:
    """One table, under the rate limits, at just under a click a second: any faster, and they would merge edits."""
    async with AsyncExitStack() as stack:
        others, games = [await stack.enter_async_context(each()) for each in (open_baseline, open_peer)], []
        for name in GAMES:
            testbed = await stack.enter_async_context(open_testbed(bench, f"one-{name}", distant=False))
            games.append(_Game(testbed, testbed.players(game=name)))
            await games[-1].players.deal()
        await _take_turns(games, others, bench.clicks // 4)
        for game in games:
            game.players.clicks, game.players.moves, game.players.turn_ends = [], 0, []
        others_began, began = [each.bot.cpu_seconds() for each in others], [game.cpu_seconds() for game in games]
        bare, peer = (panel_ms(clicks, 50) for clicks in await _take_turns(games, others, bench.clicks))
        bare_cpu, peer_cpu = (
            1000 * (each.bot.cpu_seconds() - cpu) / bench.clicks for each, cpu in zip(others, others_began, strict=True)
        )
        figures = [
            Figure("The peer: click to new panel, median", peer, "ms", bare),
            Figure("The peer: CPU for a move", peer_cpu, "ms", bare_cpu),
        ]
        for name, game, cpu_began in zip(GAMES, games, began, strict=True):
            players, cpu = game.players, 1000 * (game.cpu_seconds() - cpu_began)
            click = panel_ms(players.clicks, 50)
            figures += [
                Figure(f"{name}: click to new panel, median", click, "ms", bare, most=2.5),
                Figure(f"{name}: the same (baseline: the peer)", click, "ms", peer, most=0.5),
                Figure(f"{name}: CPU for a move", cpu / max(1, players.moves), "ms", bare_cpu, most=5),
            ]
        return figures


async def _take_turns(games: list[_Game], others: list[Baseline | Peer], clicks: int) -> list[list[Interaction]]:
    """Click on each bot in turn, so that all meet the machine in the same state. Returns the other bots' clicks."""
    made: list[list[Interaction]] = [[] for _ in others]
    for _ in range(clicks):
        ends_at = time.monotonic() + BRISK_SECONDS
        for game in games:
            await game.click()
        for other, own in zip(others, made, strict=True):
            own.append(await other.click())
            await asyncio.sleep(QUIET_SECONDS)
        await asyncio.sleep(ends_at - time.monotonic())
    return made


class WorkersCpu:
    """From now on. A scenario that leaves the workers idle shows nothing."""

    def __init__(self, testbed: Testbed) -> None:
        self._bot, self._began, self._cpu = testbed.bot, time.monotonic(), testbed.bot.workers_cpu_seconds()

    def figure(self) -> Figure:
        share = (self._bot.workers_cpu_seconds() - self._cpu) / (time.monotonic() - self._began)
        return Figure("The workers' CPU", 100 * share, "%", least=80)


async def while_thinking(bench: Bench) -> list[Figure]:
    """Clicks at one table: alone, then beside tables of hard computer players who keep every worker busy."""
    # With no rate limits, a board for each of their picks would cost the bot as much as the pick costs a worker.
    async with open_testbed(bench, "thinking", distant=False) as testbed:
        alone = await clicks_at(testbed.players(), bench.clicks)
        rivals = [testbed.players(1, "5211") for _ in range(THINKING_TABLES)]
        thinking = [asyncio.create_task(_face_hard_players(players)) for players in rivals]
        await asyncio.sleep(2)
        workers = WorkersCpu(testbed)
        beside = await clicks_at(testbed.players(game=GAMES[0]), bench.clicks)
        busy = workers.figure()
        for task in thinking:
            task.cancel()
    usual = panel_ms(alone, 50)
    return [
        Figure("New panel, median (baseline: none thinking)", panel_ms(beside, 50), "ms", usual, most=1.5),
        Figure("New panel, p99", panel_ms(beside, 99), "ms", panel_ms(alone, 99)),
        busy,
    ]


async def clicks_at(players: Players, clicks: int) -> list[Interaction]:
    """The first half warms the caches."""
    await players.deal()
    while len(players.clicks) < 2 * clicks:
        await (players.click(*mover) if (mover := await players.mover()) else players.deal())
        await asyncio.sleep(QUIET_SECONDS)
    return players.clicks[clicks:]


async def _face_hard_players(players: Players) -> None:
    while True:
        await players.deal(bots=4, level="hard")
        while await players.mover():
            await players.take_turn(0)


async def brisk(bench: Bench) -> list[Figure]:
    """A game of four of each kind, at a click a second. One that is cut short bears more of its set-up."""
    async with open_testbed(bench, "brisk") as testbed:
        groups = [testbed.players(4) for _ in GAMES]
        await asyncio.gather(*(_play_briskly(players, bench.seconds / 2) for players in groups))
        await testbed.discord.quiet(1)
        return [_requests_a_click(testbed, players) for players in groups]


async def _play_briskly(players: Players, seconds: float) -> None:
    await players.deal()
    ends_at = time.monotonic() + seconds
    while time.monotonic() < ends_at and (mover := await players.mover()):
        await players.click(*mover)
        await asyncio.sleep(BRISK_SECONDS)


def _requests_a_click(testbed: Testbed, players: Players) -> Figure:
    dms = [person.dm.id for person in players.people if person.dm]
    counted = len(dms) + sum(request.channel_id in (players.channel.id, *dms) for request in testbed.discord.requests)
    clicks = sum(asked.user in players.people for asked in testbed.discord.interactions.by_token.values())
    return Figure(f"{players.game}: rate-limited requests a click", counted / clicks, most=1.3)


async def burst(bench: Bench) -> list[Figure]:
    """A hundred moves a second for ten seconds, whether or not the bot keeps up."""
    seconds = min(BURST_SECONDS, bench.seconds)
    async with open_baseline(bench.latency) as baseline:
        bare = await baseline.clicks(BURST_A_SECOND, seconds)
    async with open_testbed(bench, "burst") as testbed:
        groups = deque(testbed.players() for _ in range(bench.burst))
        room = asyncio.Semaphore(OPENED_AT_ONCE)
        await asyncio.gather(*(_deal(players, room) for players in groups))
        await testbed.discord.quiet(1)
        busy: dict[Players, Interaction] = {}
        cpu = testbed.bot.cpu_seconds()
        clicks = [_next_click(groups, busy) async for _ in beats(BURST_A_SECOND, seconds)]
        await asyncio.gather(*(click.shown() for click in clicks))
        cpu = testbed.bot.cpu_seconds() - cpu
    return [
        Figure(f"Of {len(clicks):,} clicks, those that miss 3 s", _missed(clicks), most=0),
        Figure("First answer, p99", first_answer_ms(clicks, 99), "ms", first_answer_ms(bare, 99)),
        Figure("New panel, median", panel_ms(clicks, 50), "ms", panel_ms(bare, 50)),
        Figure("New panel, p99", panel_ms(clicks, 99), "ms", most=1000),
        Figure("The baseline's new panel, p99", panel_ms(bare, 99), "ms"),
        Figure("Those that were `/hand`, since no table was ready for a move", sum(not c.clicked for c in clicks)),
        Figure("The bot's CPU for each", 1000 * cpu / len(clicks), "ms"),
    ]


async def _deal(players: Players, room: asyncio.Semaphore) -> None:
    async with room:
        await players.deal()


def _next_click(groups: deque[Players], busy: dict[Players, Interaction]) -> Interaction:
    """A move at the next table that is ready for one; failing that, `/hand`."""
    for _ in range(len(groups)):
        groups.rotate()
        players = groups[0]
        if (players not in busy or busy[players].answer) and (on_turn := players.on_turn()):
            person, panel = on_turn[0]
            busy[players] = players.discord.tap(person, panel, next_tap(panel, players.rng))
            return busy[players]
    groups.rotate()
    return groups[0].discord.slash(groups[0].people[0], groups[0].channel, "hand")


def _missed(clicks: list[Interaction]) -> int:
    return sum(click.answered_in is None for click in clicks)
