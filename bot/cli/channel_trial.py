"""`parlour doctor --channel`: send each kind of message to a real channel, report Discord's answers, and clean up."""

import asyncio
import secrets
from collections.abc import Awaitable
from http import HTTPStatus
from typing import Any, TypeVar

import discord

from bot.cli import trial_screens
from bot.cli.faults import report
from bot.cli.login import LOGIN_SECONDS, NETWORK_ERRORS, cause_of
from bot.messaging import compat
from bot.messaging.components import render

Answer = TypeVar("Answer")

STEP_SECONDS = 30
_ADVICE = {
    10003: "Check the id: turn on Developer Mode in Discord, then right-click the channel and copy it.",
    50001: "Add the bot to that server, and let it view the channel.",
    50013: "Give the bot the permissions that its invite link asks for, in this channel too.",
    50035: "Discord's limits may have changed. Please report this.",
}


async def try_channel(token: str, channel_id: int) -> int:
    """The exit code. Over HTTP alone, so it does not disturb a running bot."""
    quiet = discord.AllowedMentions.none()
    async with discord.Client(intents=discord.Intents.none(), allowed_mentions=quiet) as client:
        await asyncio.wait_for(client.login(token), LOGIN_SECONDS)
        trial = _Trial()
        try:
            await trial.run(client, channel_id)
        finally:
            await trial.clean_up()
        return trial.exit_code


class _Trial:
    def __init__(self) -> None:
        compat.send_forms_in_one_piece()
        self.exit_code = 0
        self._posted: dict[str, discord.Message] = {}
        self._thread: discord.Thread | None = None

    async def run(self, client: discord.Client, channel_id: int) -> None:
        channel = await self._step("find the channel", client.fetch_channel(channel_id))
        if channel is None:
            return
        if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
            self._report("the channel", "tables need a server's text channel, a thread or a voice channel's chat", 2)
            return
        first, *others = [render(board) for board in trial_screens.boards()]
        if notice := await self._post("the notice", channel, content=trial_screens.NOTICE):
            await self._step("turn the notice into a panel", first.to_edit().in_channel(client, channel_id, notice.id))
        if picture := await self._post("the picture", channel, **first.to_send()):
            for ordinal, payload in zip(("first", "second"), others, strict=False):
                edit = payload.to_edit().in_channel(client, channel_id, picture.id)
                await self._step(f"edit the picture a {ordinal} time", edit)
        largest = render(trial_screens.largest())
        await self._post("the largest layout", channel, **largest.to_send())
        if isinstance(channel, discord.TextChannel):
            kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
            self._thread = await self._step("start a thread", channel.create_thread(name="parlour doctor", type=kind))
        if self._thread:
            await self._post("a board in the thread", self._thread, **first.to_send())

    async def _post(self, name: str, channel: discord.abc.Messageable, **fields: Any) -> discord.Message | None:
        message: discord.Message | None = await self._step(
            f"post {name}", channel.send(**fields, nonce=secrets.token_hex(12))
        )
        if message:
            self._posted[name] = message
        return message

    async def clean_up(self) -> None:
        for name, message in self._posted.items():
            await self._step(f"delete {name}", message.delete())
        if self._thread:
            await self._step("delete the thread", _delete_or_archive(self._thread))

    async def _step(self, name: str, request: Awaitable[Answer]) -> Answer | None:
        try:
            answer = await asyncio.wait_for(request, STEP_SECONDS)
        except NETWORK_ERRORS as error:
            self._report(name, *_explained(error))
            return None
        self._report(name, answer if isinstance(answer, str) else "Discord accepted it", 0)
        return answer

    def _report(self, subject: str, finding: str, code: int) -> None:
        report(subject, finding, code)
        self.exit_code = max(self.exit_code, code)


async def _delete_or_archive(thread: discord.Thread) -> str | None:
    try:
        await thread.delete()
    except discord.Forbidden:
        await thread.edit(archived=True)
        return "it is empty and archived instead, since deleting needs Manage Threads, which Parlour does not ask for"
    return None


def _explained(error: Exception) -> tuple[str, int]:
    """With its exit code."""
    if not isinstance(error, discord.HTTPException) or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"cannot reach Discord ({cause_of(error)}); try again", 1
    answer = f"Discord answered HTTP {error.status}, code {error.code}: {error.text[:300]}"
    return f"{answer}\n{_ADVICE.get(error.code, '')}".strip(), 2
