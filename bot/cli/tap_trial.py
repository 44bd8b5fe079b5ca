"""The part of `parlour doctor --channel` that needs the operator's tap: everything that a panel depends on."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any, cast

import discord

from bot.cli import trial_screens
from bot.cli.faults import say
from bot.cli.login import LOGIN_SECONDS
from bot.cli.trial import Trial
from bot.messaging.components import Payload, render

TAP_SECONDS = 60


async def try_a_tap(trial: Trial, client: discord.Client, channel: discord.abc.Messageable) -> None:
    """Post a button, and try what follows a tap on it. It connects to the gateway, so no bot may be running."""
    connection, button = asyncio.create_task(client.connect(reconnect=False)), f"doctor:{secrets.token_hex(4)}"
    try:
        if await trial.step("connect to the gateway", _connected(client, connection)) is None:
            return
        tapped = asyncio.ensure_future(client.wait_for("interaction", timeout=TAP_SECONDS))
        if await trial.post("the button", channel, **render(trial_screens.button(button)).to_send()) is None:
            tapped.cancel()
            return
        say("       Please tap the button in that channel within a minute.")
        try:
            click: discord.Interaction = await tapped
        except TimeoutError:
            trial.report("the tap", "nobody tapped the button, so answers, panels and DMs were not tried", 1)
            return
        if cast(dict[str, Any], click.data).get("custom_id") != button:
            advice = "If this bot is running elsewhere, stop it before you try again"
            trial.report("the tap", f"somebody used the bot in another way, and was left unanswered. {advice}", 1)
            return
        await _answer(trial, client, click, [render(board) for board in trial_screens.boards()])
    finally:
        connection.cancel()
        with suppress(asyncio.CancelledError, discord.DiscordException, OSError):
            await connection


async def _connected(client: discord.Client, connection: asyncio.Task[None]) -> bool:
    connected = asyncio.ensure_future(client.wait_for("connect", timeout=LOGIN_SECONDS))
    connection.add_done_callback(lambda _: connected.cancel())
    await asyncio.wait([connected])
    if connected.cancelled():
        raise ConnectionError
    await connected
    return True


async def _answer(trial: Trial, client: discord.Client, click: discord.Interaction, pictures: list[Payload]) -> None:
    first, second, *_ = pictures
    await trial.step("answer the tap with a picture", click.response.edit_message(**first.to_edit()))
    await trial.step("edit that picture by token", click.edit_original_response(**second.to_edit()))
    sending = click.followup.send(**first.to_send(), ephemeral=True, wait=True)
    if panel := await trial.step("send an ephemeral panel", sending):
        await trial.step("edit that panel by token", click.followup.edit_message(panel.id, **second.to_edit()))
        await trial.step("delete that panel", click.followup.delete_message(panel.id))
    dm = await trial.step("open a DM", client.create_dm(click.user))
    if dm and (notice := await trial.post("the DM", dm, content=trial_screens.NOTICE)):
        await trial.step("turn the DM into a panel", notice.edit(**first.to_edit()))
