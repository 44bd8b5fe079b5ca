"""Wherever and whenever a picture is drawn, it is the same picture."""

import asyncio
import os
import signal
import sys

import pytest

from bot.art.registry import PICTURES, usual_tiles
from bot.art.tiles import TileBuilder
from bot.games.marks import Marks
from bot.games.registry import GAMES
from bot.messaging import components, renderer
from bot.messaging.renderer import Renderer
from bot.screens.screen import Picture, screen
from tests.art.looking import changed, played
from tests.harness.operator import until


def pictures(key):
    game = GAMES[key]
    return [Picture(PICTURES[key], game.view(state, 1), "") for state in played(game, 2)]


@pytest.fixture
def on_the_loop(monkeypatch):
    """The pictures that the bot's own process draws."""
    drawn, draw = [], components.draw
    monkeypatch.setattr(components, "draw", lambda picture: drawn.append(picture) or draw(picture))
    return drawn


@pytest.fixture
async def busy(monkeypatch, on_the_loop):
    """A renderer whose worker is ready."""
    timing = {"BUSY_PICTURES": 1, "BUSY_SECONDS": 600, "PATIENCE_SECONDS": 600, "RESTART_SECONDS": 0}
    for name, value in (timing | {"cores": lambda: 2}).items():
        monkeypatch.setattr(renderer, name, value)
    async with (busy := Renderer()).running():
        await busy.render(screen(pictures("5211")[0]))
        await until(lambda: busy._worker)
        on_the_loop.clear()
        yield busy
        worker = busy._worker
    assert worker is None or worker.returncode is not None


async def assert_renders(busy, some):
    payloads = await asyncio.gather(*(busy.render(screen(picture)) for picture in some))
    for payload, picture in zip(payloads, some, strict=True):
        assert changed(payload.png, picture.draw(picture.subject, picture.marks)) is None


async def test_a_busy_bots_pictures_come_from_the_worker_each_to_whoever_asked(busy, on_the_loop):
    some = [picture for key in GAMES for picture in pictures(key)[:8]]
    cancelled = asyncio.create_task(busy.render(screen(some[-1])))
    await asyncio.sleep(0)
    cancelled.cancel()
    await assert_renders(busy, some)
    assert not on_the_loop
    await assert_renders(busy, some[:1] * (renderer.LONGEST_QUEUE + 3))
    assert len(on_the_loop) == 3
    with pytest.raises(AttributeError):
        await busy.render(screen(Picture(PICTURES["rummy"], None, "")))
    assert busy._worker.returncode is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process.")
@pytest.mark.parametrize(("fault", "patience"), [("SIGKILL", 600), ("SIGSTOP", 0)])
async def test_a_worker_that_dies_or_hangs_loses_no_picture_and_is_replaced(
    busy, on_the_loop, monkeypatch, fault, patience
):
    monkeypatch.setattr(renderer, "PATIENCE_SECONDS", patience)
    first, some = busy._worker, pictures("rummy")[:3]
    os.kill(first.pid, getattr(signal, fault))
    await assert_renders(busy, some)
    assert sorted(map(id, on_the_loop)) == sorted(map(id, some))

    # A new worker starts only when a picture is asked for after the old one has gone, so keep asking.
    monkeypatch.setattr(renderer, "PATIENCE_SECONDS", 600)
    async with asyncio.timeout(60):
        while on_the_loop:
            on_the_loop.clear()
            await assert_renders(busy, some[:1])
            await asyncio.sleep(0.01)
    assert busy._worker is not first


async def test_a_quiet_bot_starts_no_worker(monkeypatch):
    started = []
    monkeypatch.setattr(Renderer, "_run_worker", lambda _: started.append(True))
    async with (quiet := Renderer()).running():
        await assert_renders(quiet, pictures("5211")[:10])
    assert not started


async def test_a_picture_drawn_ahead_serves_only_the_same_view_with_the_same_marks(on_the_loop):
    quiet, (first, second, *_) = Renderer(), pictures("rummy")
    by_rank = Picture(first.draw, first.subject, "", Marks(sort="rank"))
    quiet.draw_ahead(first)
    await assert_renders(quiet, [second, by_rank, Picture(first.draw, first.subject, "Any alt text")])
    assert on_the_loop == [first, second, by_rank]


@pytest.mark.parametrize("game", GAMES)
async def test_a_moves_picture_is_drawn_once_and_during_its_commit(club, monkeypatch, game):
    people = await club.start(game, club.people(2))
    mover = await club.on_turn(people)
    table, stand_in, drawn_at = await club.table(), components.draw, []

    def draw(picture):
        if picture.subject.seat == table.number_of(mover.id):
            drawn_at.append(club.services.repository._cached(table.id).move_count)
        return stand_in(picture)

    monkeypatch.setattr(components, "draw", draw)
    await club.play_well(mover)
    assert drawn_at == [0] and len(club.stored_moves()) == 1


@pytest.mark.parametrize("key", GAMES)
def test_after_the_usual_tiles_few_pictures_need_a_new_one(key, monkeypatch):
    list(usual_tiles())
    build, some, needed_one = TileBuilder.build, pictures(key)[:60], set()
    for number, picture in enumerate(some):
        monkeypatch.setattr(TileBuilder, "build", lambda *a, n=number, **k: needed_one.add(n) or build(*a, **k))
        components.draw(picture)
    assert len(needed_one) < len(some) / 2
