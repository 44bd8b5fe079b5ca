"""The hours of each day in which a person's slow games leave them alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import count

from bot.tables.model.outages import Span


@dataclass(frozen=True)
class QuietHours:
    """Quiet hours run from one full hour of the local day until another."""

    start: int
    end: int
    zone: tzinfo

    def around(self, moment: float) -> Span | None:
        """Returns the night in which this moment falls, if it does."""
        night = next(self._nights_before(moment))
        return night if moment < night.end else None

    def before(self, moment: float, seconds: float) -> float:
        """So many waking seconds before a moment."""
        for night in self._nights_before(moment):
            if seconds <= (awake := max(0, moment - night.end)):
                break
            moment, seconds = night.start, seconds - awake
        return moment - seconds

    def _nights_before(self, moment: float) -> Iterator[Span]:
        """Yields the nights that began before a moment, latest first."""
        today = datetime.fromtimestamp(moment, self.zone).date()
        for days in count():
            day = today - timedelta(days)
            if (start := self._at(day, self.start, min)) <= moment:
                yield Span(start, self._at(day + timedelta(self.end < self.start), self.end, max))

    def _at(self, day: date, hour: int, choose: Callable[[Iterator[float]], float]) -> float:
        """When the clocks change, an hour comes twice or not at all: the reading that is quiet for longer counts."""
        return choose(datetime.combine(day, time(hour, fold=fold), self.zone).timestamp() for fold in (0, 1))
