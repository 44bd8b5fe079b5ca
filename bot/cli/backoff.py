"""Discord resets a token after 1,000 logins in a day, so a bot that keeps crashing must slow down."""

import logging
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

log = logging.getLogger(__name__)

SECONDS_A_LOGIN = 120
"""One login is paid off in this time. That is 720 a day, whatever the period of a crash loop."""
FREE_STARTS, MOST_FREE_LOGINS = 10, 200
"""So many may come at once, on top of those."""
LONGEST_WAIT_SECONDS = 3600
"""A start waits this long at most, or what its own logins cost if that is more."""


class _Count(BaseModel, allow_inf_nan=False):
    at: float = 0
    logins: float = Field(default=0, ge=0)
    """So many logins still counted against the allowance at that time."""
    shards: int = Field(default=1, ge=1)


class Logins:
    """Counts logins as a leaky bucket.

    The count has its own file, since the database may be what makes the bot crash.
    """

    def __init__(self, database: Path) -> None:
        self._file = Path(f"{database}.starts")

    def delay(self, now: float) -> float:
        """Returns how long a start at this time must wait, until there is room for each of its shards."""
        count = self._count(now)
        room = max(count.shards, min(FREE_STARTS * count.shards, MOST_FREE_LOGINS))
        wait = max(0, count.logins + count.shards - room) * SECONDS_A_LOGIN
        return min(wait, max(LONGEST_WAIT_SECONDS, count.shards * SECONDS_A_LOGIN))

    def record(self, now: float, shards: int = 1) -> None:
        """Count one login, by one of so many shards."""
        count = _Count(at=now, logins=self._count(now).logins + 1, shards=shards)
        try:
            self._file.write_text(count.model_dump_json(), "ascii")
        except OSError as error:
            log.warning("This login was not counted in %s: %s", self._file, error.strerror)

    def _count(self, now: float) -> _Count:
        try:
            count = _Count.model_validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            return _Count()
        unpaid = max(0, count.logins - (now - count.at) / SECONDS_A_LOGIN) if count.at <= now else 0
        return _Count(at=now, logins=unpaid, shards=count.shards)
