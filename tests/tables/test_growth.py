"""No statement on a click's path does more work as the history grows."""

import re
from collections import Counter

from bot.store.inspection import open_tables
from tests.features.cups.hosting import Hosted
from tests.harness.club import open_club
from tests.harness.inviting import newest
from tests.harness.shortcuts import skip_moves
from tests.tables.finished import finish


async def steps_by_statement(path, games):
    """How many steps SQLite's machine takes for each statement of an evening, after so many games."""
    async with open_club(path) as club:
        ana, ben, cy = people = club.people(3)
        database, steps, running = club.core.database, Counter(), [""]
        async with database.transaction() as sql:
            for _ in range(games):
                await finish(sql, club.guild.id, [ana, ben], at=club.now() - 100 * 86400)

        def begin(statement):
            running[0] = re.sub(r"'[^']*'|-?\d[\d.e+-]*|NULL", "?", statement)

        for connection in database._connections:
            await connection.set_trace_callback(begin)
            await connection.set_progress_handler(lambda: steps.update(running), 1)
        await club.start("5211", [ana, ben])
        await club.play_well(ana)
        for command in ("play", "hand", "games", "settings", "history", "stats", "leaderboard", "cup list", "privacy"):
            await ana.slash(command)
        await open_tables(database.read)
        await skip_moves(club)
        await ana.tap(ana.dms[-1], "Rematch")
        await ben.tap(newest(club), "Accept")
        await club.resign(ben)
        await cy.slash("challenge", player=ana.member)
        await ana.tap(newest(club), "Accept")
        await Hosted(club).start(people, pace="daily")
        return steps


async def test_no_statement_grows_with_the_history(tmp_path):
    few, many = [await steps_by_statement(tmp_path / f"{games}.db", games) for games in (150, 450)]
    assert len(few) > 50
    assert {
        statement: (few[statement], steps) for statement, steps in many.items() if steps > few[statement] + 300
    } == {}
