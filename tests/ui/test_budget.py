import asyncio

from bot.ui.budget import Budget, Urgency
from tests.harness import internals


async def test_requests_go_at_once_while_there_is_room_and_then_by_urgency(club):
    budget, sent = Budget(2), []

    async def send(name, urgency):
        await budget.spend(urgency)
        sent.append(name)

    wanted = [("a", "CHORE"), ("b", "CHORE"), ("deletion", "CHORE"), ("board", "BOARD"), ("notice", "NOTICE")]
    with internals.as_the_bot(club.env):
        tasks = [asyncio.create_task(club.env.external_wait(send(n, Urgency[u]), reason="queue")) for n, u in wanted]
    await club.wait(0.99)
    assert sent == ["a", "b"] and budget.seconds_behind == 1
    await club.wait(0.02)
    assert sent[2:] == ["notice", "board"]
    await club.wait(1)
    assert all(task.done() for task in tasks)


async def test_a_request_counts_from_when_it_is_sent_and_not_at_all_if_it_is_not(club):
    budget, sent = Budget(1), []

    async def send(name, drawing_seconds):
        async with budget.reserve(Urgency.BOARD) as sending:
            await asyncio.sleep(drawing_seconds)
            if name:
                sending()
                sent.append(name)

    wanted = [("", 0), ("slow", 0.5), ("next", 0)]
    with internals.as_the_bot(club.env):
        tasks = [asyncio.create_task(club.env.external_wait(send(*each), reason="queue")) for each in wanted]
    for _ in range(14):
        await club.wait(0.1)
    assert sent == ["slow"]
    await club.wait(0.25)
    assert sent == ["slow", "next"] and all(task.done() for task in tasks)
