"""What the commands and controls that set an event's start have in common."""

import discord
from discord import app_commands

from bot.messaging.client import Client
from bot.messaging.reply import Reply, caller_of
from bot.tables.model import zones
from bot.tables.screens.start_time import start_label
from bot.ui.route import whole_number


async def start_choices(bot: Client, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    lang = await bot.router.language_of(interaction)
    starts = await bot.core.organisers.possible_starts(caller_of(interaction), typed, lang)
    return [app_commands.Choice(name=start_label(each, lang), value=f"<t:{each.timestamp():.0f}>") for each in starts]


def chosen_zone(reply: Reply, now: float) -> str | None:
    """Returns the zone that an answer to `zone_question` means, or None if no common zone has that time any more."""
    return next(iter(zones.common_zones_by_offset(now).get(whole_number(reply.value), [])), None)
