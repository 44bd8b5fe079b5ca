"""A whole server at one daily deal."""

import asyncio
import time
from random import Random

from benchmarks.load.figures import Figure, first_answer_ms, panel_ms, percentile
from benchmarks.load.players import PATIENCE_SECONDS, Declined, Players
from benchmarks.load.testbed import Bench, beats, open_testbed
from loopback.interactions import ANSWER_SECONDS
from loopback.seen import Tap

ARRIVING_SECONDS = 10


async def daily(bench: Bench) -> list[Figure]:
    """People of one server play one deal at once, from before it is prepared. The game is the day's."""
    seconds = bench.seconds / 2
    arriving = min(ARRIVING_SECONDS, seconds)
    async with open_testbed(bench, "daily") as testbed:
        discord, world = testbed.discord, testbed.discord.world
        channel = world.add_channel(world.add_guild("The server"))
        await discord.quiet(1)
        groups, games, until = [], [], time.monotonic() + arriving + seconds
        async for _ in beats(bench.people / arriving, arriving):
            number = len(groups)
            groups.append(Players(discord, channel, [world.add_user(f"Player {number}")], "", rng=Random(number)))
            games.append(asyncio.create_task(_play(groups[-1], bench.interval, until)))
        waits = await asyncio.gather(*games, return_exceptions=True)
        await asyncio.sleep(ANSWER_SECONDS)
        asked = list(discord.interactions.by_token.values())
    if faults := [each for each in waits if isinstance(each, BaseException) and not isinstance(each, Declined)]:
        raise faults[0]
    hands = [wait for wait in waits if isinstance(wait, float)]
    clicks = [click for players in groups for click in players.clicks]
    missed = sum(each.answered_in is None or each.answered_in > ANSWER_SECONDS for each in asked)
    return [
        Figure("Clicks and commands", len(asked)),
        Figure("Those that miss 3 s", missed, most=0),
        Figure(f"Of {len(groups)} people, those refused or left waiting", len(groups) - len(hands), most=0),
        Figure("From `Play` to the first hand, at worst", percentile(hands, 100), "s"),
        Figure("First answer, p99", first_answer_ms(asked, 99), "ms"),
        Figure("New panel, p99", panel_ms(clicks, 99), "ms"),
        Figure("Moves made", sum(players.moves for players in groups), least=len(groups)),
    ]


async def _play(players: Players, interval: float, until: float) -> float:
    """Returns how long the first hand took to come."""
    discord, (person,) = players.discord, players.people
    if (offer := await discord.slash(person, players.channel, "daily").shown()) is None:
        raise Declined("No answer.")
    began = time.monotonic()
    discord.tap(person, offer, Tap("daily-play"))
    while not (tables := discord.shown.tables_in[person]):
        if time.monotonic() > began + PATIENCE_SECONDS:
            raise Declined("No hand.")
        await asyncio.sleep(0.1)
    waited, players.table_id = time.monotonic() - began, min(tables)
    players.game = "5211" if "5211" in offer.seen.text else ""
    while not players.finished:
        await asyncio.sleep(interval * players.rng.uniform(0.5, 1.5))
        await players.take_turn(interval / 10)
        if time.monotonic() + interval > until:
            break
    return waited
