"""The ways in which Discord is expected to fail. Each logs one line; anything else is a bug, with a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord


class Fault(Exception):
    def __init__(self, description: str, code: int = 0) -> None:
        super().__init__(description)
        self.code = code


class Hiccup(Fault):
    """Worth trying again after a while."""


class DeadToken(Fault):
    """The interaction can no longer be answered, nor its messages edited."""


class Uneditable(Fault):
    """The message is deleted, too old, or in an archived thread: post a fresh one."""


class ChannelGone(Fault):
    pass


class ClosedDoor(Fault):
    """Not to be tried again until something has changed: Discord blocks hosts that keep knocking."""


UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
NO_SHARED_SERVER = 50278
THREAD_LOCKED = 160005
BLOCKED_BY_AUTOMOD = 200000

_BY_CODE: dict[int, type[Fault]] = {
    10003: ChannelGone,
    10004: ChannelGone,  # unknown server
    UNKNOWN_MEMBER: ClosedDoor,
    UNKNOWN_MESSAGE: Uneditable,
    10013: ClosedDoor,  # unknown user
    10015: DeadToken,
    10062: DeadToken,
    30046: Uneditable,  # too many edits to an old message
    40003: Hiccup,  # DMs opened too fast
    40060: DeadToken,  # answered already: an answer that seemed to fail had arrived
    50001: ClosedDoor,
    50007: ClosedDoor,
    50013: ClosedDoor,
    50027: DeadToken,
    50083: Uneditable,  # archived thread
    NO_SHARED_SERVER: ClosedDoor,
    THREAD_LOCKED: ClosedDoor,
    160006: ClosedDoor,  # too many active threads
    BLOCKED_BY_AUTOMOD: ClosedDoor,
}


@contextmanager
def expected_faults() -> Iterator[None]:
    """Turn what a call to Discord raises into a `Fault`. Descriptions hold no address, since those hold tokens."""
    try:
        yield
    except discord.HTTPException as error:
        kind = _BY_CODE.get(error.code) or _by_status(error.status)
        if kind is None:
            raise
        raise kind(f"HTTP {error.status}, code {error.code}", error.code) from None
    except (discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise Hiccup(type(error).__name__) from None


def _by_status(status: int) -> type[Fault] | None:
    if status == 429 or status >= 500:
        return Hiccup
    return ClosedDoor if status in (401, 403) else None
