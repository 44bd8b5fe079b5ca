"""What format 1 counted wrongly comes out right, and its ratings stay as they were."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.features.standings.model import Leaderboard
from bot.features.standings.services import standings
from bot.store.database import Database
from bot.tables.model.results import ACTIVE, ALL
from bot.tables.model.verdict import verdict_of
from bot.tables.store import tables

FOLDER = Path(__file__).parent / "format-1"
FROZEN = json.loads((FOLDER / "discord.json").read_text())
GUILD, IDS = FROZEN["guild"], {person["name"]: person["id"] for person in FROZEN["people"]}


def add_old_game(connection, seats, *, status="counted", rated=False):
    """A game of 5211 as format 1 stored it, made from the frozen one. A seat is (name, place, won, presence)."""
    details = json.loads(connection.execute("SELECT details FROM tables WHERE id = 3").fetchone()[0])
    keys = ("name", "place", "won", "presence")
    details["seats"] = [
        details["seats"][0] | dict(zip(keys, seat, strict=True)) | {"user_id": IDS.get(seat[0]), "rating": None}
        for seat in seats
    ]
    ((table_id,),) = connection.execute(
        "INSERT INTO tables (guild_id, channel_id, game, status, rated, version, details)"
        " VALUES (?, 1, '5211', 'over', ?, 1, ?) RETURNING id",
        (GUILD, rated, json.dumps(details | {"rated": rated, "level": "hard"})),
    ).fetchall()
    finish = "INSERT INTO finishes VALUES (NULL, ?, ?, 1, '5211', '2026-01', ?)"
    finish_id = connection.execute(finish, (table_id, GUILD, status)).lastrowid
    for side, (name, place, won, _) in enumerate(seats, 1):
        if name in IDS:
            row = finish_id, IDS[name], GUILD, side, place, won
            connection.execute("INSERT INTO results VALUES (?, ?, ?, '5211', ?, ?, ?, NULL, NULL)", row)
    return table_id


async def test_old_totals_are_counted_afresh(tmp_path):
    shutil.copyfile(FOLDER / "parlour.db", path := tmp_path / "parlour.db")
    ben_wins = ("Ben", 1, True, "here")
    with closing(sqlite3.connect(path)) as old, old:
        add_old_game(old, [("🤖 Acorn", 1, True, "here"), ("Ben", 2, False, "here")])
        add_old_game(old, [ben_wins, ("Someone", 2, False, "here")])
        void = add_old_game(old, [("Ana", 1, True, "here"), ("Ben", 2, False, "here")], status="voided", rated=True)
        level = add_old_game(old, [("Cy", 3, False, "resigned"), ("Ana", 1, False, "here"), ("Ben", 1, False, "here")])
        damaged = add_old_game(old, [("Eli", 1, True, "here"), ("Dee", 2, False, "here")])
        old.execute("UPDATE tables SET details = CAST(x'7bff' AS TEXT) WHERE id = ?", (damaged,))
        old.execute("INSERT INTO ratings VALUES (?, ?, 'rummy', 26, 50, 4, 1540)", (GUILD, IDS["Ben"]))
        ratings = old.execute("SELECT * FROM ratings ORDER BY 2, 3").fetchall()

    await (database := Database(path)).open()
    try:
        sql = database.read
        assert await sql.rows("SELECT * FROM ratings ORDER BY 2, 3") == ratings
        ben = await standings.profile(sql, GUILD, IDS["Ben"], IDS["Ben"])
        line, hard = ben.lines[ALL], ben.computers["hard"]
        assert (line.games, line.wins, line.rating, line.rated_games) == (3, 3, 1645, 5)
        assert (hard.games, hard.wins, ben.player.streak, ben.player.best_streak) == (1, 0, 3, 3)
        cy = (await standings.profile(sql, GUILD, IDS["Cy"], 0)).player
        assert (cy.streak, cy.best_streak) == (0, 1)
        for month, best in ((ALL, 1645), (ACTIVE, 1645), ("2026-01", 1605)):
            page = await standings.page(sql, Leaderboard(GUILD, ALL, month, "rating"), 1, IDS["Ben"], FROZEN["now"])
            assert (page.people, page.own[0], page.lines[0][1].rating) == (6, 1, best)

        query = "SELECT details FROM tables WHERE id = ?"
        voided, shared = [tables.public_details(await sql.value(query, each)) for each in (void, level)]
        assert (voided.void, voided.rated, verdict_of(voided).winners) == (True, False, ())
        assert verdict_of(shared).winners == (2, 3)
    finally:
        await database.close()
