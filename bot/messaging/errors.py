"""The ways in which Discord is expected to fail. Each logs one line; anything else is a bug, with a traceback."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)


class RequestError(Exception):
    def __init__(self, description: str, code: int = 0) -> None:
        super().__init__(description)
        self.code = code


class TransientError(RequestError):
    """The request may succeed if it is tried again after a while."""


class RateLimited(TransientError):
    """Discord is up, but wants a pause."""


class TokenExpired(RequestError):
    """The interaction can no longer be answered, nor its messages edited."""


class NotEditable(RequestError):
    """The message is deleted, or in an archived thread: post a fresh one."""


class ChannelGone(RequestError):
    pass


class AccessDenied(RequestError):
    """The request must not be repeated until something changes, since Discord blocks hosts that it often refuses."""


class Rejected(AccessDenied):
    """Discord objects to the request itself, as to a picture or a link. The same one would fail again."""


UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
NO_ACCESS = 50001
DMS_CLOSED = 50007
NO_PERMISSION = 50013
MALFORMED = 50035
NO_SHARED_SERVER = 50278
THREAD_LOCKED = 160005
BLOCKED_BY_AUTOMOD = 200000

_BY_CODE: dict[int, type[RequestError]] = {
    10003: ChannelGone,
    10004: ChannelGone,  # unknown server
    UNKNOWN_MEMBER: AccessDenied,
    UNKNOWN_MESSAGE: NotEditable,
    10013: AccessDenied,  # unknown user
    10015: TokenExpired,
    10062: TokenExpired,
    30046: RateLimited,  # too many edits to an old message
    40003: Rejected,  # DMs opened too fast, which can last a long while
    40060: TokenExpired,  # answered already: an answer that seemed to fail had arrived
    NO_ACCESS: AccessDenied,
    DMS_CLOSED: AccessDenied,
    NO_PERMISSION: AccessDenied,
    50027: TokenExpired,
    50083: NotEditable,  # archived thread
    NO_SHARED_SERVER: AccessDenied,
    THREAD_LOCKED: AccessDenied,
    160006: AccessDenied,  # too many active threads
    BLOCKED_BY_AUTOMOD: AccessDenied,
}


@contextmanager
def request_errors() -> Iterator[None]:
    """Turn what a call to Discord raises into a `RequestError`.

    The error leaves out the URL, which may hold a token.
    """
    try:
        yield
    except discord.HTTPException as error:
        if error.code == MALFORMED:
            log.error("Discord found a request malformed: %s", error.text)
        kind = _BY_CODE.get(error.code) or _by_status(error.status)
        raise kind(f"HTTP {error.status}, code {error.code}", error.code) from None
    except discord.RateLimited:
        raise RateLimited("a long rate limit") from None
    except (aiohttp.ClientError, OSError) as error:
        raise TransientError(type(error).__name__) from None


def _by_status(status: int) -> type[RequestError]:
    if status == 429:
        return RateLimited
    return TransientError if status >= 500 else AccessDenied if status in (401, 403) else Rejected
