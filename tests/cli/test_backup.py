import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bot.store import backup
from bot.store.schema import migrate
from tests.harness import internals
from tests.harness.operator import contents, parlour
from tests.harness.shortcuts import skip_moves


async def test_a_backup_from_the_middle_of_a_game_is_restored_and_played_to_the_end(club, tmp_path):
    people = await club.start("5211", club.people(2), pace="untimed")
    await skip_moves(club, -8)
    await club.step(people)
    backup.back_up(club.path, tmp_path / "backup.db")
    saved = club.sql("SELECT * FROM moves")
    for _ in range(2):
        await club.step(people)
    assert len(club.sql("SELECT * FROM moves")) > len(saved) > 0

    await internals.kill(club.env)
    for file in tmp_path.glob("parlour.db*"):
        file.unlink()
    shutil.copy(tmp_path / "backup.db", club.path)
    await internals.attach(club.env, club.new_bot())

    assert club.sql("SELECT * FROM moves") == saved
    await club.step(people)
    await skip_moves(club, -3)
    await club.play_out(people)
    assert (await club.table()).ended is None
    assert club.sql("SELECT * FROM moves")[: len(saved)] == saved


def test_it_takes_whole_transactions_only_while_another_connection_writes(shell):
    migrate(shell / "parlour.db")
    with closing(sqlite3.connect("parlour.db")) as writer, ThreadPoolExecutor(1) as pool:
        writer.execute("INSERT INTO facts VALUES ('a', '0'), ('b', '0')")
        writer.commit()
        copying = pool.submit(backup.back_up, shell / "parlour.db", shell / "copy.db")
        while not copying.done():
            for name in "ab":
                writer.execute("UPDATE facts SET value = value + 1 WHERE name = ?", name)
            writer.commit()
        copying.result()
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute(
            "SELECT count(*), count(DISTINCT value) FROM facts WHERE name IN ('a', 'b')"
        ).fetchone() == (2, 1)


def test_it_makes_its_folder_replaces_an_earlier_backup_and_keeps_the_copy_private(shell):
    migrate(shell / "parlour.db")
    target = shell / "l'été ?" / "copy.db"
    assert parlour("backup", target).exit_code == 0
    earlier = target.stat().st_ino
    assert parlour("backup", target).exit_code == 0
    assert target.stat().st_ino != earlier
    assert list(target.parent.iterdir()) == [target]
    assert {stat.S_IMODE(path.stat().st_mode) for path in (target, shell / "parlour.db")} == {0o600}


@pytest.mark.parametrize(
    ("target", "says"),
    [
        *((name, "is a live database") for name in ("parlour.db", "x/../parlour.db", "parlour.db-wal", "soft", "hard")),
        ("config.toml", "is not an earlier backup"),
        (".", "is a folder"),
        ("config.toml/copy.db", "Cannot back up"),
    ],
)
def test_it_overwrites_nothing_else(shell, target, says):
    migrate(shell / "parlour.db")
    (shell / "config.toml").write_text("bot_delay = 1")
    (shell / "soft").symlink_to("parlour.db")
    (shell / "hard").hardlink_to("parlour.db")
    before = contents(shell)
    result = parlour("backup", target)
    assert result.exit_code == 2
    assert says in result.stderr
    assert contents(shell) == before


def test_a_damaged_database_does_not_replace_a_good_backup(shell):
    migrate(shell / "parlour.db")
    assert parlour("backup", "copy.db").exit_code == 0
    with (shell / "parlour.db").open("r+b") as stream:
        stream.seek(4096)
        stream.write(b"\xff" * 4096)
    before = contents(shell)
    assert parlour("backup", "copy.db").exit_code == 2
    assert contents(shell) == before


def test_a_missing_database_is_not_created(shell):
    result = parlour("backup", "copy.db")
    assert result.exit_code == 2
    assert f"no database at {shell}/parlour.db" in result.stderr
    assert not contents(shell)
