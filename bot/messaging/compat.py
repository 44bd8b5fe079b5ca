"""Every use of a private or undocumented part of discord.py. Each mends a fault that a test shows."""

import asyncio
from contextlib import suppress
from typing import Any, cast

import discord
from typing_extensions import override


class _Original:
    """It prints as `@original`. discord.py would percent-encode a real string in a request's path."""

    @override
    def __str__(self) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())
"""This stands for the id of an interaction's first answer, for when a crash has left only the interaction's token.
"""


async def end_global_pause(client: discord.Client, longest: float) -> None:
    """A request that is cancelled while it waits out a global 429 would leave all others waiting for ever.

    discord.py does not say how long the pause was to last, so it is ended after the longest that it could be.
    """
    # The event does not exist until the client has logged in.
    if resumed := client.http._global_over:
        with suppress(TimeoutError):
            await asyncio.wait_for(resumed.wait(), longest)
        resumed.set()


def report_removals_on_reconnect(client: discord.Client) -> None:
    """A sharded client keeps a server that removed it while a shard was down, though READY leaves it out."""
    parsers = client._connection.parsers
    parse_ready = parsers["READY"]

    def parse(data: dict[str, Any]) -> None:
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(data)

    parsers["READY"] = parse


async def finish_events(client: discord.Client, grace_seconds: float) -> None:
    """Take no more of the gateway's events, and let the handlers of earlier ones finish or cancel them.

    `Client.close` would close the HTTP session too, which they still need, and discord.py keeps no list of them.
    """
    parsers = client._connection.parsers
    parsers.update(dict.fromkeys(parsers, lambda data: None))
    others = asyncio.all_tasks() - {asyncio.current_task()}
    if handlers := [task for task in others if task.get_name().startswith(("discord.py: on_", "CommandTree-invoker"))]:
        _, late = await asyncio.wait(handlers, timeout=grace_seconds)
        for task in late:
            task.cancel()
        await asyncio.wait(handlers)
