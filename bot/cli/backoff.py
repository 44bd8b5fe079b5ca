"""Discord resets a token after 1,000 logins in a day, so a bot that keeps crashing must slow down."""

import logging
from pathlib import Path

log = logging.getLogger(__name__)

FREE_STARTS = 10
WINDOW_SECONDS = 10 * 60
CYCLE_SECONDS = 15 * 60
"""Ten logins in each quarter of an hour are 960 a day."""


class Starts:
    """The latest logins, in a file of their own: a crash may be the database's doing."""

    def __init__(self, database: Path) -> None:
        self._file = Path(f"{database}.starts")

    def delay(self, now: float) -> float:
        """How long a start at this time must wait."""
        recent = self._recent(now)
        return recent[-FREE_STARTS] + CYCLE_SECONDS - now if len(recent) >= FREE_STARTS else 0

    def record(self, now: float) -> None:
        try:
            self._file.write_text("".join(f"{start}\n" for start in (*self._recent(now), now)), "ascii")
        except OSError as error:
            log.warning("This start was not counted in %s: %s", self._file, error.strerror)

    def _recent(self, now: float) -> list[float]:
        try:
            starts = sorted(map(float, self._file.read_text("ascii").split()))
        except (OSError, ValueError):
            return []
        return [start for start in starts if now - WINDOW_SECONDS < start <= now]
