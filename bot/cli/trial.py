"""The steps of `parlour doctor --channel`: each is one request, reported with Discord's answer and its time."""

import asyncio
import secrets
import time
from collections.abc import Awaitable
from http import HTTPStatus
from typing import Any, TypeVar

import discord

from bot.cli.faults import report
from bot.cli.login import NETWORK_ERRORS, cause_of

Answer = TypeVar("Answer")

STEP_SECONDS = 30
_ADVICE = {
    10003: "Check the id: turn on Developer Mode in Discord, then right-click the channel and copy it.",
    50001: "Add the bot to that server, and let it view the channel.",
    50007: "Your DMs from that server are closed. Players like you get their panels in the channel.",
    50013: "Give the bot the permissions that its invite link asks for, in this channel too.",
    50035: "Discord's limits may have changed. Please report this.",
}


class Trial:
    def __init__(self) -> None:
        self.exit_code = 0
        self._posted: dict[str, discord.Message] = {}

    async def post(self, name: str, channel: discord.abc.Messageable, **fields: Any) -> discord.Message | None:
        message: discord.Message | None = await self.step(
            f"post {name}", channel.send(**fields, nonce=secrets.token_hex(12))
        )
        if message:
            self._posted[name] = message
        return message

    async def delete_posts(self) -> None:
        for name, message in self._posted.items():
            await self.step(f"delete {name}", message.delete())

    async def step(self, name: str, request: Awaitable[Answer]) -> Answer | None:
        """A request that returns text is reported in those words."""
        began = time.perf_counter()
        try:
            answer = await asyncio.wait_for(request, STEP_SECONDS)
        except NETWORK_ERRORS as error:
            self.report(name, *_explained(error))
            return None
        took = 1000 * (time.perf_counter() - began)
        self.report(name, answer if isinstance(answer, str) else f"Discord accepted it in {took:.0f} ms", 0)
        return answer

    def report(self, subject: str, finding: str, code: int) -> None:
        report(subject, finding, code)
        self.exit_code = max(self.exit_code, code)


def _explained(error: Exception) -> tuple[str, int]:
    """Returns the finding, with its exit code."""
    if not isinstance(error, discord.HTTPException) or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"cannot reach Discord ({cause_of(error)}); try again", 1
    answer = f"Discord answered HTTP {error.status}, code {error.code}: {error.text[:300]}"
    return f"{answer}\n{_ADVICE.get(error.code, '')}".strip(), 2
