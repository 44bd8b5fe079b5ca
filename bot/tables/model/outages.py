"""When players could not reach their tables. No clock runs out during an outage, and each gets the time back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Cause = Literal["gateway", "requests", "writes", "vacuum"]

REMEMBERED = 500


class Span(NamedTuple):
    start: float
    end: float


@dataclass
class Outages:
    """Causes may overlap: an outage lasts from the first one's beginning until the last one's end."""

    past: list[Span] = field(default_factory=list)
    """Past outages are oldest first, and none overlaps another."""
    clock_went_back: bool = False
    """Whether stored deadlines may be too far off. The scheduler then wakes them all."""
    _causes: dict[Cause, float] = field(default_factory=dict)
    _listeners: list[Callable[[], object]] = field(default_factory=list)
    _write_listeners: list[Callable[[], object]] = field(default_factory=list)

    @property
    def ongoing(self) -> bool:
        return bool(self._causes)

    @property
    def ongoing_since(self) -> float | None:
        return min(self._causes.values(), default=None)

    def after_failed_write(self, listener: Callable[[], object]) -> None:
        """Called when writes begin to fail. It must not block."""
        self._write_listeners.append(listener)

    def after_end(self, listener: Callable[[], object]) -> None:
        """Called when the last cause has ended. It must not block."""
        self._listeners.append(listener)

    def begin(self, cause: Cause, since: float) -> None:
        """`since` may be in the past. Reporting a cause twice does no harm."""
        new = cause not in self._causes
        self._causes[cause] = min(since, self._causes.get(cause, since))
        for listener in self._write_listeners if new and cause == "writes" else ():
            listener()

    def end(self, cause: Cause, now: float) -> None:
        """Does nothing unless this cause has begun."""
        if cause in self._causes:
            self.note(self._causes.pop(cause), now)

    def note(self, start: float, now: float) -> None:
        """Record an outage that is over by the time that it is noticed."""
        while self.past and self.past[-1].end >= start:
            start = min(start, self.past.pop().start)
        self.past = [*self.past[1 - REMEMBERED :], Span(start, now)]
        if not self.ongoing:
            for listener in self._listeners:
                listener()

    def note_clock_went_back(self, now: float) -> None:
        """Drop the outages that lie in the future, because they were noted while the machine's clock was ahead."""
        self.past = [Span(start, min(end, now)) for start, end in self.past if start < now]
        self._causes = {cause: min(since, now) for cause, since in self._causes.items()}
        self.clock_went_back = True

    def since(self, time: float) -> list[Span]:
        """Returns the parts of past outages that came after this time."""
        if not self.past or self.past[-1].end <= time:
            return []
        return [Span(max(start, time), end) for start, end in self.past if end > time]
