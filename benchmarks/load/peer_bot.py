"""The peer: the `discord-games` library's 2048, with buttons and a picture."""

import os

import discord
from discord.ext import commands
from discord_games.button_games import BetaTwenty48

from loopback.launcher import launch

bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True))


@bot.hybrid_command()
async def play(context: commands.Context) -> None:
    await BetaTwenty48(render_image=True).start(context)


if __name__ == "__main__":
    launch(lambda: bot.run(os.environ["DISCORD_TOKEN"], log_handler=None))
