import asyncio

from bot.messaging.sync.jobs import Jobs


async def test_the_job_that_runs_again_is_the_newest():
    ran, idle, may_end = [], asyncio.Event(), asyncio.Event()
    jobs = Jobs("test", lambda _: idle.set())

    def job(name):
        async def run():
            ran.append(name)
            await may_end.wait()

        return run

    for name in "first", "second", "third":
        jobs.ask(1, "key", job(name))
        await asyncio.sleep(0)
    may_end.set()
    await idle.wait()
    assert ran == ["first", "third"]
