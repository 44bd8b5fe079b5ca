"""What goes first when requests are short."""

import asyncio

import pytest

from bot.messaging.rate_limiter import OVERDUE_SECONDS, OVERDUE_SHARE, TRIPS_TO_TRUST, RateLimiter, Urgency
from tests.harness import internals


class Queue:
    def __init__(self, club, per_second):
        self.club, self.limiter, self.sent = club, RateLimiter(per_second), []

    def add(self, name, urgency, seconds=0):
        """A request that takes so long. One without a name is not sent after all."""

        async def send():
            async with self.limiter.reserve(urgency) as sending:
                if name:
                    sending()
                    self.sent.append(name)
                await asyncio.sleep(seconds)

        with internals.as_the_bot(self.club.env):
            return asyncio.create_task(self.club.env.external_wait(send(), reason="queue"))

    async def wait(self, seconds, step=None):
        for _ in range(round(seconds / (step or seconds))):
            await self.club.wait(step or seconds)
            for _ in range(10):
                await asyncio.sleep(0)


async def test_requests_go_at_once_while_there_is_room_and_then_by_urgency(club):
    queue = Queue(club, 2)
    assert not queue.limiter.is_short
    for name in "ab":
        queue.add(name, Urgency.BACKGROUND)
    await queue.wait(0.001)
    for urgency in reversed(Urgency):
        queue.add(urgency.name, urgency)
    given_up = queue.add("given up", Urgency.NOTICE)
    await queue.wait(0.9, 0.1)
    given_up.cancel()
    with internals.as_the_bot(club.env):
        assert queue.sent == ["a", "b"] and queue.limiter.is_short
        assert 0.75 < queue.limiter.longest_wait(Urgency.BOARD) < 1
    await queue.wait(0.2, 0.1)
    assert queue.sent[2:] == ["NOTICE", "BOARD"]
    await queue.wait(1.2, 0.2)
    assert queue.sent[4:] == ["SLOW", "BACKGROUND"]


async def test_a_request_counts_from_its_answer_and_not_at_all_if_it_is_not_sent(club):
    queue = Queue(club, 1)
    for name, seconds in [("", 0), ("slow", 0.5), ("next", 0)]:
        queue.add(name, Urgency.NOTICE, seconds)
    await queue.wait(1.4, 0.1)
    assert queue.sent == ["slow"]
    await queue.wait(0.3, 0.1)
    assert queue.sent == ["slow", "next"]


async def test_a_round_trip_is_not_held_twice_once_it_is_known(club):
    queue = Queue(club, TRIPS_TO_TRUST)
    for _ in range(3 * TRIPS_TO_TRUST):
        queue.add("notice", Urgency.NOTICE, 0.1)
    await queue.wait(0.98, 0.02)
    assert len(queue.sent) == TRIPS_TO_TRUST
    await queue.wait(1.18, 0.02)
    assert len(queue.sent) == 3 * TRIPS_TO_TRUST
    await queue.wait(0.2)


@pytest.mark.parametrize("urgency", [Urgency.BOARD, Urgency.BACKGROUND])
async def test_notices_that_never_end_hold_nothing_up_for_ever(club, urgency):
    queue = Queue(club, 1)
    queue.add("notice", Urgency.NOTICE)
    queue.add("other", urgency)
    for _ in range(OVERDUE_SECONDS + OVERDUE_SHARE):
        queue.add("notice", Urgency.NOTICE)
        await queue.wait(1.001)
    assert queue.sent.index("other") >= OVERDUE_SECONDS - 1
    await queue.wait(3.003, 1.001)
