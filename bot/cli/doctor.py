"""`parlour doctor`: what would stop the bot, and how to mend it. It changes nothing on this machine."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import discord

from bot.cli.faults import FAULTS, OperatorFault, exit_code, report
from bot.cli.lock import is_in_use
from bot.cli.login import LOGIN_SECONDS, connection_faults, token_of
from bot.config import Settings, file_in_use, is_overridden, load_settings, variable_for
from bot.messaging.permissions import invite_link
from bot.store.inspection import check_integrity, check_writable, format_of
from bot.store.schema import migrations


def examine(config: Path | None, offline: bool, channel_id: int | None = None) -> int:
    """Print a finding for each subject, and return the exit code."""
    codes = [_report("settings", lambda: _describe(load_settings(config), file_in_use(config)))]
    if codes != [0]:
        return codes[0]
    settings = load_settings(config)
    codes += [
        _report("database", partial(_check_database, settings.database)),
        _report("font", _check_font),
        _report("token", partial(_check_token, settings, offline)),
    ]
    if channel_id and not codes[-1]:
        codes.append(_try_channel(settings, channel_id))
    return max(codes)


def _try_channel(settings: Settings, channel_id: int) -> int:
    try:
        _check_font()
        # This is imported late because it draws, and the doctor must be able to say that the font is missing.
        from bot.cli.channel_trial import try_channel

        with connection_faults():
            return asyncio.run(try_channel(token_of(settings), channel_id, bot_is_running=is_in_use(settings.database)))
    except FAULTS as fault:
        report("channel", str(fault), code := exit_code(fault))
        return code


def _report(subject: str, check: Callable[[], str]) -> int:
    try:
        finding, code = check(), 0
    except FAULTS as fault:
        finding, code = str(fault), exit_code(fault)
    report(subject, finding, code)
    return code


def _describe(settings: Settings, file: Path | None) -> str:
    values = dict(settings) | {"token": "(hidden)" if settings.token else "(none)", "shards": settings.shards or "auto"}
    lines = [f"from {file.absolute()} and the environment" if file else "from the environment; there is no config.toml"]
    for key, value in values.items():
        shown = str(value).lower() if isinstance(value, bool) else "(none)" if value == "" else value
        lines.append(f"{key} = {shown}" + (f"  (from {variable_for(key)})" if is_overridden(key) else ""))
    return "\n".join(lines)


def _check_database(path: Path) -> str:
    version = format_of(path)
    check_writable(path)
    if not version:
        return f"`parlour run` will create {path}"
    check_integrity(path)
    upgrade = "; `parlour run` will upgrade it" if version < len(migrations()) else ""
    return f"{path} is sound (format {version}, {path.stat().st_size / 1e6:.1f} MB){upgrade}"


def _check_font() -> str:
    try:
        from bot.art.tiles import SMALLEST_TEXT, text_width

        text_width("Parlour", SMALLEST_TEXT)
    except (ImportError, OSError):
        raise OperatorFault(
            "Cannot load the font. Mend it with `pip install --force-reinstall fontpkg-barlow-semi-condensed pillow`, "
            "then install Parlour again."
        ) from None
    return "Barlow Semi Condensed loads"


def _check_token(settings: Settings, offline: bool) -> str:
    token = token_of(settings)
    if offline:
        return "there is one; Discord was not asked about it (--offline)"
    logging.getLogger("discord").setLevel(logging.ERROR)
    with connection_faults():
        return asyncio.run(_ask_discord(token))


async def _ask_discord(token: str) -> str:
    """Check the token over HTTP alone, which neither disturbs a running bot nor counts towards the day's logins."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        await asyncio.wait_for(client.login(token), LOGIN_SECONDS)
        application = client.application
        if application and application.interactions_endpoint_url:
            raise OperatorFault(
                "Discord sends this application's clicks to a web address, so Parlour would get none. "
                "Clear Interactions Endpoint URL on its General Information page in the Developer Portal."
            )
        if application and application.bot_require_code_grant:
            raise OperatorFault(
                "The invite link would fail. Turn off Requires OAuth2 Code Grant on the Developer Portal's Bot page."
            )
        who = "anyone" if application and application.bot_public else "only its owner"
        return (
            f"Discord knows it as {client.user}, and {who} can add it to a server (Public Bot)\n"
            f"Add the bot to a server: {invite_link(client)}"
        )
