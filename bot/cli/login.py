"""Logging in to Discord, for `run` and `doctor`."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.cli.faults import OperatorFault, Unreachable
from bot.config import Settings

LOGIN_SECONDS = 60
NETWORK_ERRORS = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)
_GETTING_A_TOKEN = (
    "To get one, open https://discord.com/developers/applications, choose or create your application, "
    "and press Reset Token on its Bot page.\n"
    'Put it in the environment as DISCORD_TOKEN, or in config.toml as token = "...".'
)
_REFUSED = f"Discord refused the token.\n{_GETTING_A_TOKEN}"
_BY_CLOSE_CODE = {
    4004: _REFUSED,
    4010: "Discord refused the number of shards. Remove `shards` from the settings, and Discord chooses it.",
    4011: "The bot has outgrown its shards. Remove `shards` from the settings if it is there, and start again.",
}


def token_of(settings: Settings) -> str:
    if token := settings.token.get_secret_value():
        return token
    raise OperatorFault(f"Parlour has no Discord token.\n{_GETTING_A_TOKEN}")


@contextmanager
def connection_faults() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise OperatorFault(_REFUSED) from None
    except NETWORK_ERRORS as error:
        if isinstance(error, discord.ConnectionClosed) and error.code in _BY_CLOSE_CODE:
            raise OperatorFault(_BY_CLOSE_CODE[error.code]) from None
        if isinstance(error, discord.HTTPException) and error.status == HTTPStatus.BAD_REQUEST:
            raise  # Discord was reached, and the fault is ours.
        raise Unreachable(f"Cannot reach Discord ({cause_of(error)}). Check the network, and try again.") from None


def cause_of(error: BaseException) -> str:
    """Returns a few words without the error's own text, which may hold an address or a whole web page."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}"
    if isinstance(error, discord.ConnectionClosed):
        return f"the gateway closed with code {error.code}"
    return "no answer in time" if isinstance(error, TimeoutError) else type(error).__name__
