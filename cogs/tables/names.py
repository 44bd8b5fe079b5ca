"""Noting the names that each interaction brings, beside its answer and not before it."""

import discord

from bot.messaging.client import Client
from bot.messaging.cog import Cog
from bot.messaging.reply import name_of_user
from bot.tables.model.names import Name
from bot.tables.services.names import PlayerNames
from bot.ui.text import plain


async def note_names(names: PlayerNames, interaction: discord.Interaction) -> None:
    """Note the present names of whoever interacts in a server, and of the members that a command's options name."""
    if interaction.guild_id is not None:
        options = interaction.namespace if interaction.type is discord.InteractionType.application_command else ()
        named = [value for _, value in options if isinstance(value, discord.Member)]
        people = {each.id: Name(name_of_user(each), plain(each.name)) for each in (interaction.user, *named)}
        await names.note(interaction.guild_id, people)


class NamesCog(Cog):
    def __init__(self, bot: Client, names: PlayerNames) -> None:
        super().__init__(bot)
        self._names = names

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await note_names(self._names, interaction)
