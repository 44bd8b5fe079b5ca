"""Each fails if an upgrade of discord.py moves a private part that `compat` relies on."""

import ast
import asyncio
from inspect import getsource
from pathlib import Path

import discord
from discord import app_commands
from discord.http import Route

from bot import messaging
from bot.messaging import compat


def test_the_original_answer_keeps_its_at_sign():
    assert Route("PATCH", "/messages/{id}", id=compat.ORIGINAL).url.endswith("/@original")


async def test_a_global_pause_is_ended_but_never_early():
    client = discord.Client(intents=discord.Intents.none())
    assert "_global_over" in vars(client.http) and "_global_over.wait()" in getsource(client.http.request)
    client.http._global_over = asyncio.Event()
    ending = asyncio.create_task(compat.end_global_pause(client, 600))
    await asyncio.wait([ending], timeout=0.01)
    assert not client.http._global_over.is_set()
    await compat.end_global_pause(client, 0)
    await ending
    assert client.http._global_over.is_set()


async def test_a_stop_waits_for_handlers_cancels_late_ones_and_takes_no_more_events():
    client, done = discord.Client(intents=discord.Intents.none()), []
    client.loop = asyncio.get_running_loop()

    @client.event
    async def on_resumed(wait=None):
        await (wait or asyncio.sleep(0))
        done.append(wait)

    client.dispatch("resumed", never := asyncio.Future())
    client._connection.parsers["RESUMED"]({})
    await compat.finish_events(client, 0.01)
    client._connection.parsers["RESUMED"]({})
    await asyncio.sleep(0.01)
    assert done == [None] and never.cancelled()
    assert "name='CommandTree-invoker'" in getsource(app_commands.CommandTree._from_interaction)


def test_nothing_else_in_messaging_touches_a_private_part_or_writes_another_objects_fields():
    for path in Path(messaging.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self" and path.stem != "compat":
                where = f"{path.name}:{node.lineno}"
                assert not node.attr.startswith("_") or node.attr.startswith("__"), where
                assert not isinstance(node.ctx, ast.Store) or path.stem == "router", where
