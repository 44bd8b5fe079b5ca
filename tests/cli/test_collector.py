import asyncio
from types import SimpleNamespace

from bot.cli import collector


async def test_young_objects_are_collected_often_and_old_ones_only_after_many_endings(monkeypatch):
    generations, counter = [], collector.Collector()
    monkeypatch.setattr(collector.gc, "collect", generations.append)
    for is_open in [True] * 200 + [False] * 1100:
        counter.note_commit(SimpleNamespace(is_open=is_open))
    await asyncio.sleep(0)
    assert generations == [1] * 23 + [2, 1, 1]
