"""The welcome, `Set up` and `/admin`."""

from bot.features.admin.setup import setup as set_up_feature
from bot.messaging.client import Client
from cogs.admin.doors import DoorsCog
from cogs.admin.pages import AdminPagesCog
from cogs.admin.panel import AdminCog


async def setup(bot: Client) -> None:
    admin = set_up_feature(bot.core)
    await bot.add_cog(pages := AdminPagesCog(bot, admin.defaults, admin.doors, bot.core.finder))
    await bot.add_cog(AdminCog(bot, admin.use, pages))
    await bot.add_cog(DoorsCog(bot, admin.doors, admin.defaults))
