"""However a cup's game goes, every screen names the same winner."""

import re
from collections import Counter
from random import Random

import pytest

from bot.tables.model.clocks import DAY
from bot.tables.services import uptime
from tests.features.cups.hosting import Hosted
from tests.harness.club import open_club
from tests.harness.shortcuts import skip_moves, skip_until


async def play_somehow(club, rng, people):
    """Turns are played and missed, and people come back, resign or play to the end."""
    while (table := await club.table()).is_open:
        person = rng.choice(people)
        step = rng.choices(["play", "miss", "back", "resign", "finish"], [4, 8, 2, 1, 1])[0]
        anyone_away = any(seat.left for seat in table.seats)
        if step == "play" and not anyone_away:
            until = table.turn + rng.randint(1, 6)
            await skip_until(club, lambda table, until=until: table.turn >= until or not table.waiting)
        elif step == "finish" and not anyone_away:
            await skip_moves(club)
        elif step == "resign":
            await club.resign(person)
        elif step == "back" and person.panel.has("I'm back"):
            await person.tap(person.panel, "I'm back")
        elif step == "miss":
            await club.wait(DAY if table.is_slow else 90)


def winners_in(text):
    return re.findall(r"🏆 (\w+) wins!", text)


@pytest.mark.parametrize("seed", range(12))
async def test_thread_dm_history_stats_leaderboard_and_cup_agree(tmp_path, no_error_logs, monkeypatch, seed):
    monkeypatch.setattr(uptime, "MARK_EVERY", DAY)
    rng = Random(seed)
    async with open_club(tmp_path / "parlour.db", seed=seed) as club:
        cup, (_, *players) = Hosted(club), club.people(3)
        game, pace = ("sequence", "rummy", "5211")[seed % 3], ("daily", "live")[seed % 2]
        await cup.start(club.people(3), game=game, pace=pace)
        if pace == "live":
            await cup.ready(*players)
        table = await club.table()

        async def this_table(table_id=None, look_up=club.table):
            return await look_up(table_id or table.id)

        monkeypatch.setattr(club, "table", this_table)
        await play_somehow(club, rng, players)

        result = club.board(club.thread(table)).text
        winners = winners_in(result)
        gains = Counter([] if "Nobody gains" in result else winners)
        match = (await cup.stored()).match(1, 1)
        assert [
            cup_name
            for cup_name in re.findall(r"^(?:\w+ – )?\*\*(\w+)\*\*(?= –| ·)", await first_round(cup), re.MULTILINE)
            if cup_name != "Ana"
        ] == winners
        assert len(match.games) == 1
        leaderboard = (await cup.host.slash("leaderboard")).text
        for person in players:
            won = person.name in winners
            (dm,) = [message for message in person.dms if message.has("Check the deal")]
            assert winners_in(dm.text) == winners
            assert ("· won" in (await person.slash("history")).text) == won
            stats = (await person.slash("stats")).text
            assert ("**1 win in 1 game**" in stats) == ("streak: 1 now" in stats) == bool(gains[person.name])
            assert bool(re.search(rf"\*\*{person.name}\*\* · \S+ · 1 win", leaderboard)) == bool(gains[person.name])


async def first_round(cup):
    results = await cup.host.tap(cup.standings, "Results")
    if results.has("Previous"):
        await cup.host.tap(results, "Previous")
    return cup.host.reread(results).text
