"""A new table must join the export and the erasures, and be quick to erase from."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.schema import migrate
from loopback.registered import OWNED


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    migrate(path := tmp_path_factory.mktemp("schema") / "parlour.db")
    with closing(sqlite3.connect(path)) as connection:
        yield connection


def tables_with(schema, column):
    query = "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' AND c.name = ?"
    return {name for (name,) in schema.execute(query, (column,))}


def test_every_table_about_a_person_is_listed(schema):
    assert tables_with(schema, "user_id") <= {rows.table for rows in OWNED.of_a_person}


def test_every_table_about_a_server_is_erased_with_it(schema):
    cascades = "SELECT 1 FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE'"
    unlisted = tables_with(schema, "guild_id") - {*OWNED.of_a_server, "tables"}
    # Triggers empty the tallies with the standings.
    assert {name for name in unlisted if not schema.execute(cascades, (name,)).fetchall()} == {"tallies"}


@pytest.mark.parametrize("rows", OWNED.of_a_person, ids=lambda rows: f"{rows.table}.{rows.person}")
def test_a_person_s_rows_are_found_by_an_index(schema, rows):
    plan = schema.execute(f"EXPLAIN QUERY PLAN DELETE FROM {rows.table} WHERE {rows.person} = 1").fetchall()
    assert not [step for *_, step in plan if step.startswith("SCAN")]


@pytest.mark.parametrize("column", ["user_id", "guild_id"])
def test_no_discord_id_is_a_rowid_which_would_outlive_its_row(schema, column):
    for name in tables_with(schema, column):
        plan = schema.execute(f"EXPLAIN QUERY PLAN SELECT * FROM {name} WHERE {column} = 1").fetchall()
        assert "rowid=" not in str(plan), f"make {name} WITHOUT ROWID"
