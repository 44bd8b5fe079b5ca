"""A cup's one deadline. It never runs out on people who could not have met it."""

import math

from bot.features.cups.model import consent, matches
from bot.features.cups.model.cup import Cup, Note
from bot.features.cups.model.matches import READY_WITHIN
from bot.tables.model import lost_time
from bot.tables.model.clocks import DAY, MINUTE
from bot.tables.model.outages import Outages
from bot.tables.model.timeouts import is_due
from bot.tables.model.wrong_clock import is_ahead

PROMPT_CALL = 10
"""A call that took longer to reach the channel has its time counted from then."""
REMINDER = 15 * MINUTE
DAYS_WITHOUT_A_START = 30


def next_wake(cup: Cup) -> float | None:
    if cup.status == "open":
        return min(filter(None, (cup.plan.starts_at, _remind_at(cup), cup.due, cup.lapses_at)), default=None)
    return cup.due if any(match.calling for match in cup.undecided) else None


def run_before_start(cup: Cup, now: float) -> None:
    if is_due(_remind_at(cup), now):
        cup.reminded = True
    if is_due(cup.due, now) or is_ahead(cup.due, now + consent.ASKED_AFTER):
        cup.due = None
        for member in consent.undecided(cup):
            member.asked = True
    cup.lapses_at = None if cup.plan.starts_at else min(cup.lapses_at or math.inf, now + DAYS_WITHOUT_A_START * DAY)
    if is_due(cup.lapses_at, now):
        cup.status = "cancelled"
        cup.notes.append(Note("lapsed", now))


def _remind_at(cup: Cup) -> float | None:
    starts_at = cup.plan.starts_at
    return starts_at - REMINDER if starts_at and not (cup.plan.is_slow or cup.reminded) else None


def run_due(cup: Cup, outages: Outages, shown_at: float | None, now: float) -> None:
    """`shown_at` is when the latest call was posted, if it has been."""
    if cup.due is None or next_wake(cup) is None:
        return
    if is_ahead(cup.called_at, now):
        cup.due = None
        matches.call(cup, now)
    elif lost := outages.since(cup.called_at):
        if lost[-1].end >= cup.due or lost[-1].end - lost[-1].start >= lost_time.LONG_OUTAGE:
            matches.call(cup, now)
        else:
            cup.called_at, cup.due = max(now, lost[-1].end), max(cup.due, now + READY_WITHIN)
    elif is_due(cup.due, now):
        if shown_at is not None and shown_at + READY_WITHIN <= now + PROMPT_CALL:
            matches.close_calls(cup)
        else:
            cup.due = (shown_at or now) + READY_WITHIN
