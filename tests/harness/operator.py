"""The `parlour` program as whoever runs it meets it: in this process, or as a real one on a loopback Discord."""

import asyncio
import os
import signal
import socket
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from subprocess import PIPE, STDOUT

from typer.testing import CliRunner

from bot.cli.commands import app
from loopback import launcher

ROOT = Path(__file__).parents[2]
TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4OQ.GaBcDe.not-a-real-token_0123456789abcdef"
PATIENCE_SECONDS = 120


def without_settings(environment):
    return {name: value for name, value in environment.items() if not name.startswith(("PARLOUR_", "DISCORD_"))}


def parlour(*arguments, **environment):
    result = CliRunner().invoke(app, list(map(str, arguments)), env=environment, catch_exceptions=False)
    assert not any(part in result.output for part in TOKEN.split(".")), "the token was shown"
    return result


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Program:
    def __init__(self, process, gateway):
        self._process, self._gateway, self._earlier_logins = process, gateway, gateway.logins
        self.output = ""

    async def connects(self):
        await self.says("Add the bot to a server")
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self._gateway.logins == self._earlier_logins:
                await asyncio.sleep(0.01)

    async def says(self, text):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while text not in self.output:
                line = await self._process.stdout.readline()
                assert line, f"it ended without saying {text!r}:\n{self.output}"
                self.output += line.decode()

    async def exit_code(self):
        """Once it and all its workers have ended."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            self.output += (await self._process.stdout.read()).decode()
            assert "Traceback" not in self.output, self.output
            return await self._process.wait()

    async def terminate(self):
        self._process.terminate()
        return await self.exit_code()

    async def press_ctrl_c(self):
        os.killpg(self._process.pid, signal.SIGINT)
        return await self.exit_code()


@asynccontextmanager
async def running(discord, folder, *arguments, python=sys.executable, **variables):
    """The checkout is not on its path: it runs whichever Parlour that Python has installed."""
    environment = without_settings(os.environ) | {"PYTHONPATH": ""} | discord.environment | variables
    process = await asyncio.create_subprocess_exec(
        *(python, "-P", launcher.__file__, *arguments),
        cwd=folder,
        env={name: str(value) for name, value in environment.items()},
        stdout=PIPE,
        stderr=STDOUT,
        start_new_session=True,
    )
    program = Program(process, discord.gateway)
    try:
        yield program
        assert environment["DISCORD_TOKEN"] not in program.output
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        await process.communicate()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
