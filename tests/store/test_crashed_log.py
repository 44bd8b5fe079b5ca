"""A kill can cut the write-ahead log short anywhere, and the file must still open."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.inspection import check_integrity, format_of
from bot.store.schema import migrate, migrations

HEADER, FRAME_HEADER, PAGE = 32, 24, 4096


@pytest.mark.parametrize("kept", [0, 1, HEADER, HEADER + 1, HEADER + FRAME_HEADER, HEADER + FRAME_HEADER + PAGE])
def test_a_log_that_was_cut_short_opens(tmp_path, kept):
    live, crashed = tmp_path / "live.db", tmp_path / "crashed.db"
    migrate(live)
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("CREATE TABLE unfinished (data)")
        for suffix in ("", "-shm"):
            shutil.copy(f"{live}{suffix}", f"{crashed}{suffix}")
        Path(f"{crashed}-wal").write_bytes(Path(f"{live}-wal").read_bytes()[:kept])
    assert format_of(crashed) == len(migrations())
    check_integrity(crashed)
    migrate(crashed)
