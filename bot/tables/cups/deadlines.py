"""A cup's one deadline. It never runs out on people who could not have met it."""

from bot.tables import lost_time
from bot.tables.cups import matches
from bot.tables.cups.matches import READY_WITHIN
from bot.tables.cups.model import Cup
from bot.tables.outages import Outages
from bot.tables.timeouts import is_due

PROMPT_CALL = 10
"""A call that took longer to reach the channel has its time counted from then."""


def next_wake(cup: Cup) -> float | None:
    if cup.status == "open":
        return cup.plan.starts_at
    return cup.due if any(match.calling for match in cup.undecided) else None


def run_due(cup: Cup, outages: Outages, shown_at: float | None, now: float) -> None:
    """`shown_at` is when the latest call was posted, if it has been."""
    if cup.due is None or next_wake(cup) is None:
        return
    if lost := outages.since(cup.called_at):
        if lost[-1].end >= cup.due or lost[-1].end - lost[-1].start >= lost_time.LONG_OUTAGE:
            matches.call(cup, now)
        else:
            cup.called_at, cup.due = max(now, lost[-1].end), max(cup.due, now + READY_WITHIN)
    elif is_due(cup.due, now):
        if shown_at is not None and shown_at + READY_WITHIN <= now + PROMPT_CALL:
            matches.close_calls(cup)
        else:
            cup.due = (shown_at or now) + READY_WITHIN
