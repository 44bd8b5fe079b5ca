"""Remake the README's picture from the demo: `python docs/screenshots.py [--all FOLDER]`.

It needs the dev extra, and `chromium` on the PATH. Deals are seeded, and the visitor taps the first move on offer.
"""

import argparse
import asyncio
import io
import sys
from pathlib import Path
from random import Random

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))

from bot.tables.core import World
from tests.harness.browser import CHROMIUM, Visitor, phone

README_PICTURE = Path(__file__).parent / "images" / "games.png"
SCALE, MARGIN = 2, 32
GAMES = (("sequence", 1, 13), ("rummy", 3, 17), ("5211", 3, 8))
"""A game, its number of computer players, and how many taps it takes to be worth a picture."""
COMMANDS = ("play", "help", "rules", "leaderboard")


async def photograph(visitor: Visitor, game: str, computers: int, taps: int, folder: Path | None) -> Image.Image:
    """The panel in mid-game. The whole screen goes in the folder, with the lobby's."""
    await visitor.say(f"/{game} play", bots=computers)
    if folder:
        await visitor.screenshot(folder / f"{game}-lobby.png")
    await visitor.tap("Start")
    for _ in range(taps):
        await visitor.hurry()
    await visitor.wait_for_turn()
    await visitor.page.mouse.move(0, 0)
    if folder:
        await visitor.screenshot(folder / f"{game}-panel.png")
    return await panel_of(visitor)


async def review(visitor: Visitor) -> Image.Image:
    """Play the game out, and ask for its review."""
    while not await visitor.button("Review").count():
        await visitor.hurry()
        await visitor.wait_for_turn()
    await visitor.tap("Review")
    await visitor.button("Turning points").wait_for()
    return await panel_of(visitor)


async def panel_of(visitor: Visitor) -> Image.Image:
    await visitor.page.mouse.move(0, 0)
    await visitor.page.set_viewport_size({"width": 430, "height": 1400})
    await visitor.refresh()
    return Image.open(io.BytesIO(await visitor.panel.locator(".message-components").screenshot(animations="disabled")))


def side_by_side(panels: list[Image.Image]) -> Image.Image:
    step, height = panels[0].width + 2 * MARGIN, max(panel.height for panel in panels) + 2 * MARGIN
    sheet = Image.new("RGB", (step * len(panels), height), panels[0].convert("RGB").getpixel((panels[0].width - 1, 0)))
    for index, panel in enumerate(panels):
        sheet.paste(panel, (index * step + MARGIN, MARGIN))
    return sheet


async def main(folder: Path | None) -> None:
    panels = []
    for game in GAMES:
        world = World(sleep=lambda _: asyncio.sleep(0), new_seed=lambda: "c0" * 16, rng=Random(0))
        async with phone(scale=SCALE, world=world) as visitor:
            panels.append(await photograph(visitor, *game, folder))
            if game == GAMES[-1]:
                panels.append(await review(visitor))
    side_by_side(panels).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(README_PICTURE, optimize=True)
    if folder:
        async with phone(scale=SCALE) as visitor:
            for command in COMMANDS:
                await visitor.say(f"/{command}")
                await visitor.screenshot(folder / f"{command}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="also write the main screens there, at 390 x 720")
    arguments = parser.parse_args()
    if CHROMIUM is None:
        parser.error("there is no chromium on the PATH")
    asyncio.run(main(arguments.all))
