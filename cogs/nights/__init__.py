"""`/night`, and a game night's controls."""

from bot.features.nights.setup import setup as set_up_feature
from bot.messaging.client import Client
from cogs.nights.hosts import NightHostsCog
from cogs.nights.players import NightPlayersCog


async def setup(bot: Client) -> None:
    nights = set_up_feature(bot.core)
    await bot.add_cog(NightHostsCog(bot, nights))
    await bot.add_cog(NightPlayersCog(bot, nights))
