"""`/daily`, its page of `/admin`, and their controls."""

from bot.features.daily.setup import setup as set_up_feature
from bot.messaging.client import Client
from cogs.daily.admins import DailyAdminCog
from cogs.daily.players import DailyCog


async def setup(bot: Client) -> None:
    daily = set_up_feature(bot.core)
    await bot.add_cog(DailyCog(bot, daily))
    await bot.add_cog(DailyAdminCog(bot, daily.days))
