"""When a board or a post is tried again, after Discord has refused it."""

from dataclasses import dataclass
from typing import Self

from bot.messaging import errors

RETRY_DENIED_SECONDS = 600
"""A channel that denied the bot is tried again when Discord tells of a change, or at a move this long after."""
RETRY_REJECTED_SECONDS = (5, 30, 120, 600)
"""A rejected message may pass the next time, so it is tried again after each of these, with no move needed."""
MARGIN_SECONDS = 0.05
"""A timer may fire a little early, and would then find the wait not yet over."""


@dataclass(frozen=True, slots=True)
class Denial:
    until: float
    """The bot does not try before this time."""
    rejections: int
    """This is how many times in a row Discord has rejected the message itself."""

    @classmethod
    def after(cls, error: errors.RequestError, before: Self | None, now: float) -> Self:
        earlier, rejected = before.rejections if before else 0, isinstance(error, errors.Rejected)
        waits = RETRY_REJECTED_SECONDS[earlier:] if rejected else ()
        return cls(now + next(iter(waits), RETRY_DENIED_SECONDS), earlier + 1 if rejected else 0)

    @property
    def retry_at(self) -> float | None:
        """Returns when to try again unasked. It is None if only a change can help."""
        return self.until + MARGIN_SECONDS if 0 < self.rejections <= len(RETRY_REJECTED_SECONDS) else None
