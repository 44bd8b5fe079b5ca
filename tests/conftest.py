import logging
import os

import pytest

from tests.harness.club import open_club


def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since the chaos run and the browser mostly wait."""
    return min(os.cpu_count() or 1, 7) + 1


@pytest.fixture
def no_error_logs(caplog):
    """A traceback always means a bug, and simcord does not notice one that is only logged."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
async def club(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db") as club:
        yield club
