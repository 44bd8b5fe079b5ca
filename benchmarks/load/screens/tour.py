"""Times every scene on each of the two servers, and lists the slowest screens."""

from statistics import median

from benchmarks.load import history
from benchmarks.load.figures import Figure
from benchmarks.load.screens.scenes import LAST_SCENES, SCENES
from benchmarks.load.screens.visit import Timings, Visit
from benchmarks.load.testbed import Bench, open_testbed
from bot.app import Parlour
from bot.config import Settings
from loopback.model import EVERY_PERMISSION

MOST_MS, MOST_LARGE_MS = 25, 50


async def screens(bench: Bench) -> list[Figure]:
    """The slowest screens, with a year's history. The baseline is a server with a hundredth of it."""
    small, large = [await _tour(bench, games) for games in bench.histories]
    usual, grown = ({name: median(times) for name, times in each.milliseconds.items()} for each in (small, large))
    slowest = sorted(grown.keys() & usual.keys(), key=grown.get, reverse=True)[: bench.listed]
    unused = await _commands_and_routes() - (small.used & large.used)
    return [
        *(Figure(f"{name}, median", grown[name], "ms", usual[name]) for name in slowest),
        Figure("Screens timed", len(grown)),
        Figure("The middle screen", median(grown.values()), "ms", median(usual.values())),
        Figure(f"Over {MOST_MS} ms on the small server", sum(each > MOST_MS for each in usual.values()), most=0.5),
        Figure(f"Over {MOST_LARGE_MS} ms on the large", sum(each > MOST_LARGE_MS for each in grown.values()), most=0.5),
        Figure(" ".join(["Commands and routes never reached", *sorted(unused)]), len(unused), most=0),
    ]


async def _tour(bench: Bench, games: int) -> Timings:
    async with open_testbed(bench, f"screens-{games}", limited=False, distant=False, games=games) as testbed:
        world, timings = testbed.discord.world, Timings()
        people = history.members(world)
        (host := next(people)).permissions = EVERY_PERMISSION
        await testbed.discord.quiet(1)
        for scenes in (SCENES, *([each] for each in LAST_SCENES)):
            for scene in scenes * bench.rounds:
                await scene(Visit(testbed.discord, world.add_channel(world.guilds[0]), people, host, timings))
        return timings


async def _commands_and_routes() -> set[str]:
    bot = Parlour(Settings.model_construct())
    await bot.load_cogs()
    commands = [*bot.tree.walk_commands(), *bot.tree.get_commands()]
    handlers = (member for cog in bot.cogs.values() for member in vars(type(cog)).values())
    return {f"/{each.qualified_name}" for each in commands if hasattr(each, "callback")} | {
        each.route.name for each in handlers if hasattr(each, "route")
    }
