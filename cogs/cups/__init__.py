"""`/cup`, its page of `/admin`, and a cup's controls."""

from bot.features.cups.setup import setup as set_up_feature
from bot.messaging.client import Client
from cogs.cups.commands import CupCommandsCog
from cogs.cups.entrants import CupEntrantsCog
from cogs.cups.organisers import CupOrganisersCog


async def setup(bot: Client) -> None:
    cups = set_up_feature(bot.core)
    await bot.add_cog(CupCommandsCog(bot, cups.entrants, cups.organisers, bot.core.servers))
    await bot.add_cog(CupEntrantsCog(bot, cups.entrants, cups.events, bot.core.announcements))
    await bot.add_cog(CupOrganisersCog(bot, cups.organisers))
