"""Remake the docs' pictures from the demo: `python docs/screenshots.py [NAME ...]`.

It needs the dev extra, and `chromium` on the PATH. Deals are seeded, and the visitor taps the first move on offer.
"""

import argparse
import asyncio
import io
import sys
from contextlib import AbstractAsyncContextManager
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image
from playwright.async_api import Locator

sys.path.insert(0, str(Path(__file__).parents[1]))

from bot.tables.core import World
from bot.tables.model import turns
from bot.tables.model.table import Table
from tests.harness.browser import CHROMIUM, PICTURE, Visitor, phone

FOLDER = Path(__file__).parent / "images"
SCALE, MARGIN = 2, 32
GAMES = (("sequence", 1, 13), ("rummy", 3, 17), ("5211", 3, 8))
"""A game, its number of computer players, and how many taps it takes to be worth a picture."""
FRIENDS = ("Ben", "Cy", "Dee", "Eli", "Fay")
FRAMES, FRAME_MS = 8, 1300


def demo(people: int = 1) -> AbstractAsyncContextManager[Visitor]:
    seeds = (f"{'c0' * 15}{0xC0 + number:x}" for number in count())
    world = World(sleep=lambda _: asyncio.sleep(0), new_seed=lambda: next(seeds), rng=Random(0))
    return phone(scale=SCALE, people=people, world=world)


async def photograph(visitor: Visitor, message: Locator) -> Image.Image:
    """The whole of one message, however tall."""
    await visitor.page.mouse.move(0, 0)
    await visitor.page.set_viewport_size({"width": 430, "height": 1400})
    await visitor.refresh()
    for picture in await message.locator(PICTURE).all():
        await picture.evaluate("picture => picture.decode()")
    png = await message.locator(".message-components").screenshot(animations="disabled")
    return Image.open(io.BytesIO(png)).convert("RGB")


def on_a_sheet(parts: list[Image.Image], height: int = 0) -> Image.Image:
    step, height = parts[0].width + 2 * MARGIN, max(height, *(part.height for part in parts)) + 2 * MARGIN
    sheet = Image.new("RGB", (step * len(parts), height), parts[0].getpixel((parts[0].width - 1, 0)))
    for index, part in enumerate(parts):
        sheet.paste(part, (index * step + MARGIN, MARGIN))
    return sheet.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)


def save(name: str, *parts: Image.Image) -> None:
    on_a_sheet(list(parts)).save(FOLDER / f"{name}.png", optimize=True)


async def play(visitor: Visitor, game: str, computers: int, taps: int) -> None:
    await visitor.say(f"/{game} play", bots=computers)
    await visitor.tap("Start")
    for _ in range(taps):
        await visitor.hurry()
    await visitor.wait_for_turn()


async def finish_games(visitor: Visitor, tables: int) -> None:
    """Wait until so many games are dealt, and then let `easy` play everyone's moves."""
    core, rng = visitor.demo.bot.core, Random(0)

    def finish(table: Table, _: float) -> None:
        while table.waiting:
            seat = table.waiting[0]
            turns.make(table, seat, table.game.computer.choose(table.view(seat), "easy", rng), "person")

    while len(live := await core.database.read.column("SELECT id FROM tables WHERE status = 'live'")) < tables:
        await asyncio.sleep(1)
    for table_id in live:
        await core.repository.change(table_id, finish)


async def everyone_taps(visitor: Visitor, names: tuple[str, ...], *buttons: str) -> None:
    for name in names:
        await visitor.switch_to(name)
        for button in buttons:
            await visitor.tap(button)


async def games() -> None:
    panels = []
    for game in GAMES:
        async with demo() as visitor:
            await play(visitor, *game)
            panels.append(await photograph(visitor, visitor.panel))
    save("games", *panels)


async def turn() -> None:
    frames = []
    async with demo() as visitor:
        await play(visitor, "sequence", 1, 4)
        for _ in range(FRAMES):
            frames.append(await photograph(visitor, visitor.panel))
            await visitor.hurry()
            await visitor.wait_for_turn()
    first, *rest = (on_a_sheet([frame], max(each.height for each in frames)) for frame in frames)
    first.save(FOLDER / "turn.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


async def review() -> None:
    async with demo() as visitor:
        await play(visitor, "sequence", 1, 0)
        await finish_games(visitor, 1)
        await visitor.tap("Review")
        await visitor.button("Turning points").wait_for()
        graph = await photograph(visitor, visitor.panel)
        await visitor.tap("Turning points")
        await visitor.button("Next", visitor.panel).wait_for()
        save("review", graph, await photograph(visitor, visitor.panel))


async def night() -> None:
    async with demo(people=6) as visitor:
        await visitor.say("/night", game="Rummy")
        await everyone_taps(visitor, (*FRIENDS, "Ana"), "I'm in", "Skip")
        await finish_games(visitor, 2)
        post = visitor.messages.filter(has=visitor.page.locator(PICTURE), has_text="Game night").first
        await post.wait_for()
        await asyncio.sleep(10)  # The night's message gathers changes for a few seconds.
        save("night", await photograph(visitor, post))


async def cup() -> None:
    async with demo(people=4) as visitor:
        await visitor.say("/cup create", pace="daily")
        await everyone_taps(visitor, (*FRIENDS[:3], "Ana"), "Enter")
        post = visitor.messages.filter(has=visitor.page.locator("h3")).first
        entries = await photograph(visitor, post)
        await visitor.tap("Start")
        await finish_games(visitor, 2)
        await post.get_by_text("Final").first.wait_for()
        save("cup", entries, await photograph(visitor, post))


async def commands() -> None:
    async with demo(people=2) as visitor:
        for name in ("play", "daily", "settings", "admin"):
            await visitor.say(f"/{name}")
            shown = [await photograph(visitor, visitor.newest)]
            if name == "admin":
                await visitor.tap("Set up")
                shown.insert(0, await photograph(visitor, visitor.newest))
            save(name, *shown)
        await visitor.say("/challenge", player="Ben")
        challenge = await photograph(visitor, visitor.newest)
        await visitor.say("/rummy play")
        await everyone_taps(visitor, ("Ben",), "Join")
        save("inviting", challenge, await photograph(visitor, visitor.board))


SCRIPTS = {script.__name__: script for script in (games, turn, review, night, cup, commands)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these, of {', '.join(SCRIPTS)}")
    names = parser.parse_args().names or list(SCRIPTS)
    if unknown := set(names) - SCRIPTS.keys():
        parser.error(f"there is no {min(unknown)!r}")
    if CHROMIUM is None:
        parser.error("there is no chromium on the PATH")
    for name in names:
        asyncio.run(SCRIPTS[name]())
