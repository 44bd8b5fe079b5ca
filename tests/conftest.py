import gc
import logging
import os

import pytest

from bot.art.canvas import Canvas
from tests.harness.club import open_club
from tests.harness.economies import economise


def pytest_configure():
    gc.set_threshold(20_000)


def pytest_xdist_auto_num_workers(config):
    """Two more than the cores, since the tests of the real process mostly wait."""
    return min(os.cpu_count() or 1, 6) + 2


@pytest.fixture(scope="session", autouse=True)
def economies():
    """Modules and collected tests stay to the end, so the garbage collector need not keep looking through them."""
    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        economise(patch)
        yield


@pytest.fixture(autouse=True)
def no_error_logs(caplog):
    """A traceback always means a bug, and simcord does not notice one that is only logged.

    Set-up and teardown count too. A test that means to log an error checks it, then calls `caplog.clear()`.
    """
    yield
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    errors = [record for record in records if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
async def club(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db") as club:
        yield club


@pytest.fixture
def placed(monkeypatch):
    """Every (tile, left, top) that is put on a canvas."""
    tiles = []
    put = Canvas.put

    def watched(canvas, tile, left, top):
        tiles.append((tile, left, top))
        put(canvas, tile, left, top)

    monkeypatch.setattr(Canvas, "put", watched)
    return tiles
