"""Work that would be the same in every test is done once in a process, and simcord's copying is done in C."""

import asyncio
import json
import pickle
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import aiosqlite
from discord import app_commands
from simcord import Env, components, gateway, results
from simcord.http import router

from bot.i18n import locales
from bot.store import database, schema

POLL_SECONDS = 0.005
"""How soon simcord looks again at a bot that is busy. At its own 50 ms a test idles for longer than it works."""


def economise(patch):
    for module in (components, results):
        patch.setattr(module, "deepcopy", _deepcopy)
    for module in (gateway, router):
        patch.setattr(module, "copy", SimpleNamespace(deepcopy=_deepcopy))
    for kind in (app_commands.Command, app_commands.Group):
        patch.setattr(kind, "get_translated_payload", _translated_once(kind.get_translated_payload))
    patch.setattr(Env, "_validate_idle", lambda *_: POLL_SECONDS)
    patch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    patch.setattr(locales, "digest", cache(locales.digest))
    patch.setattr(database, "migrate", _migrate)


def hurry_sqlite(store):
    """Commits do not wait for the disk, and statements run on the event loop. Each still lets other tasks run."""
    connect = store._connect

    async def connect_on_the_loop(*pragmas):
        connection = await connect(*pragmas, "synchronous = OFF")
        connection._execute = _run_and_yield
        return connection

    store._connect = connect_on_the_loop


async def _run_and_yield(function, *arguments):
    try:
        return function(*arguments)
    finally:
        await asyncio.sleep(0)


def _deepcopy(value):
    return pickle.loads(pickle.dumps(value))


def _translated_once(translate):
    known = {}

    async def translated(command, tree, translator):
        key = command.qualified_name, json.dumps(command.to_dict(tree))
        if key not in known:
            known[key] = await translate(command, tree, translator)
        return _deepcopy(known[key])

    return translated


def _migrate(path):
    """A file that exists goes through the real migration."""
    if path.exists() or not path.parent.is_dir():
        return schema.migrate(path)
    path.touch(mode=0o600)
    path.write_bytes(_new_database())
    return 0


@cache
def _new_database():
    with TemporaryDirectory() as folder:
        schema.migrate(path := Path(folder, "parlour.db"))
        return path.read_bytes()
