"""`parlour doctor --channel`: send each kind of message to a real channel, report Discord's answers, and clean up."""

import asyncio

import discord

from bot.cli import trial_screens
from bot.cli.login import LOGIN_SECONDS
from bot.cli.tap_trial import try_a_tap
from bot.cli.trial import Trial
from bot.messaging.components import render

TableChannel = discord.TextChannel | discord.Thread | discord.VoiceChannel


async def try_channel(token: str, channel_id: int, *, bot_is_running: bool) -> int:
    """Returns the exit code. Beside a running bot it uses HTTP alone, and so takes none of its clicks."""
    quiet = discord.AllowedMentions.none()
    async with discord.AutoShardedClient(intents=discord.Intents.none(), allowed_mentions=quiet) as client:
        await asyncio.wait_for(client.login(token), LOGIN_SECONDS)
        trial, thread = Trial(), None
        channel = await trial.step("find the channel", client.fetch_channel(channel_id))
        if not isinstance(channel, TableChannel):
            if channel:
                trial.report(
                    "the channel", "tables need a server's text channel, a thread or a voice channel's chat", 2
                )
            return trial.exit_code
        try:
            await _try_messages(trial, channel)
            if thread := await _start_thread(trial, channel):
                await trial.post("a board in the thread", thread, **render(trial_screens.boards()[0]).to_send())
            if bot_is_running:
                trial.report("the tap", "not tried while the bot is running. Stop it to try clicks and panels too", 0)
            else:
                await try_a_tap(trial, client, channel)
        finally:
            await trial.delete_posts()
            if thread:
                await trial.step("delete the thread", _delete_or_archive(thread))
        return trial.exit_code


async def _try_messages(trial: Trial, channel: TableChannel) -> None:
    first, *others = [render(board) for board in trial_screens.boards()]
    if notice := await trial.post("the notice", channel, content=trial_screens.NOTICE):
        await trial.step("turn the notice into a panel", notice.edit(**first.to_edit()))
    if picture := await trial.post("the picture", channel, **first.to_send()):
        for ordinal, payload in zip(("first", "second"), others, strict=False):
            await trial.step(f"edit the picture a {ordinal} time", picture.edit(**payload.to_edit()))
    await trial.post("the largest layout", channel, **render(trial_screens.largest()).to_send())


async def _start_thread(trial: Trial, channel: TableChannel) -> discord.Thread | None:
    if not isinstance(channel, discord.TextChannel):
        return None
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    return await trial.step("start a thread", channel.create_thread(name="parlour doctor", type=kind))


async def _delete_or_archive(thread: discord.Thread) -> str | None:
    try:
        await thread.delete()
    except discord.Forbidden:
        await thread.edit(archived=True)
        return "it is empty and archived instead, since deleting needs Manage Threads, which Parlour does not ask for"
    return None
