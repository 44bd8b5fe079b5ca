"""Kinds of slash-command option."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands
from typing_extensions import override


class TableChannel(app_commands.Transformer[discord.Client]):
    """A channel in which, or in whose threads, a table can open."""

    @property
    @override
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    @override
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]

    @override
    async def transform(self, interaction: discord.Interaction, channel: app_commands.AppCommandChannel) -> int:
        return channel.id


def declare_options(
    callback: Callable[..., Any], options: Mapping[str, tuple[object, app_commands.locale_str]]
) -> None:
    """discord.py reads a command's options from its callback's signature, so give the callback these."""
    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=discord.Interaction)] + [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind) for name, (kind, _) in options.items()
    ]
    vars(callback)["__signature__"] = Signature(parameters)
    app_commands.describe(**{name: about for name, (_, about) in options.items()})(callback)
