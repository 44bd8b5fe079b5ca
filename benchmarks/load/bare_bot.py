"""The baseline: discord.py alone, answering everything with a ready-made panel and picture from its folder."""

import os
from io import BytesIO
from itertools import cycle
from pathlib import Path

import discord
from discord import ui

from loopback.launcher import launch

TEXT = ("### A game · your turn\n-# The Snug", "A line about the position, or the last move.\n" * 6, "**Your turn**")


def ready_made_panel() -> ui.LayoutView:
    panel = ui.LayoutView(timeout=None)
    panel.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://picture.png", description=TEXT[1])))
    for text in TEXT:
        panel.add_item(ui.TextDisplay(text))
    for row in "ABC":
        panel.add_item(ui.ActionRow(*(ui.Button(label=f"{row}{n}", custom_id=f"{row}{n}") for n in range(4))))
    panel.stop()
    return panel


class BareBot(discord.Client):
    async def setup_hook(self) -> None:
        self._panel = ready_made_panel()
        self._pictures = cycle([path.read_bytes() for path in sorted(Path().glob("*.png"))])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        file = discord.File(BytesIO(next(self._pictures)), "picture.png")
        if interaction.message:
            await interaction.response.edit_message(view=self._panel, attachments=[file])
        else:
            await interaction.response.send_message(view=self._panel, file=file, ephemeral=True)


if __name__ == "__main__":
    launch(lambda: BareBot(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None))
