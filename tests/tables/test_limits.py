"""Names that try to be more than text, and the limits on tables, clicks and load."""

import asyncio
import multiprocessing
import re
from types import SimpleNamespace

import pytest

from bot.messaging import router, venues
from bot.messaging.rate_limiter import Urgency
from bot.tables.services import search_pool
from bot.tables.services.limits import Limits
from bot.ui.text import length
from tests.harness import internals
from tests.harness.club import Person, open_club
from tests.harness.shortcuts import skip_until

HOSTILE = ["@everyone", "**bold** ||x|| `y`", "\u202eשלום עולם", "🎉" * 32, "<@1> [a](https://b.c)", "# " + "_*" * 15]


@pytest.mark.parametrize(("game", "players"), [("sequence", 12), ("rummy", 6), ("5211", 5)])
async def test_names_stay_text_and_fit(club, game, players):
    people = [Person(club, HOSTILE[number % len(HOSTILE)]) for number in range(players)]
    shown = [await club.lobby(game, people)]
    await people[0].tap(club.board(), "Start")
    await skip_until(club, lambda table: table.turn >= players)
    for _ in range(2):
        await club.take_turn(await club.on_turn(people))
    for person in people[1:]:
        await person.tap(person.panel, "Abandon")
    shown += [await people[0].tap(club.board(), "Describe"), club.board(), people[0].panel]
    await club.abandon(people[:1])
    for message in [*shown, club.board()]:
        assert length(message.text) <= 4000 and internals.mentioned_in(club.env, club.board()) == []
        assert not re.search(r"@everyone|<@1>|\u202e|\*\*bold|\|\|x|`y`|\[a\]\(|https://b", message.text)
    tag = " (שלום עולם)" if players > len(HOSTILE) else ""
    assert all(f"\u2068שלום עולם{tag}\u2069" in message.text for message in shown[:2])


async def test_tables_are_limited_for_each_person_and_each_server(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db", tables_per_person=1, tables_per_server=2) as club:
        ana, ben, cy = club.people(3)
        await ana.slash("rummy play")
        assert "You are at 1 table," in (await ana.slash("rummy play")).text
        await ben.slash("rummy play")
        assert "You are at 1 table," in (await ben.tap(club.board(), "Join")).text
        assert "This server has 2 tables" in (await cy.slash("rummy play")).text
        assert len(club.sql("SELECT * FROM tables")) == 2


def test_the_click_limit_stops_floods_only():
    gate = router.ClickLimit(100)
    assert all(gate.admits(1, 1 + click / 100) for click in range(5000))
    assert sum(gate.admits(2, 50) for _ in range(1000)) in (200, 201)
    assert gate.admits(3, 50) and gate.admits(2, 52)


async def test_a_flood_is_refused_politely(tmp_path, no_error_logs, monkeypatch):
    monkeypatch.setattr(router, "time", SimpleNamespace(perf_counter=lambda: 1.0))
    async with open_club(tmp_path / "parlour.db", clicks_per_second=1) as club:
        (ana,) = club.people(1)
        lobby = await ana.slash("rummy play")
        answers = [ana.emit(lobby, "Join") for _ in range(10)]
        await club.env.settle()
        assert sum("too many clicks" in answer.response.content for answer in answers) >= 8


async def test_past_its_capacity_the_bot_slows_its_boards_and_declines_new_tables(tmp_path, no_error_logs, monkeypatch):
    monkeypatch.setitem(venues.OVERLOADED_SECONDS, Urgency.NOTICE, 1)
    async with open_club(tmp_path / "parlour.db", requests_per_second=1) as club:
        people, limiter = club.people(5), club.bot.limiter
        wait = limiter._wait_for_room
        monkeypatch.setattr(
            limiter, "_wait_for_room", lambda *turn: club.env.external_wait(wait(*turn), reason="queue")
        )
        await club.start("5211", people)
        await club.wait(1.5)
        assert "as many tables as I can" in (await people[0].slash("rummy play")).text
        assert (await people[4].tap(club.board(), "My hand")).your_turn
        await club.wait(20)
        assert all(person.dms for person in people)
        assert "<#" in (await people[0].slash("rummy play")).text


@pytest.fixture
def slow_limits(monkeypatch):
    """Opening or joining a table takes a second."""
    check = Limits.check_person

    async def slowly(limits, user_id, **how):
        await asyncio.sleep(1)
        await check(limits, user_id, **how)

    monkeypatch.setattr(Limits, "check_person", slowly)


async def test_slow_answers_are_deferred_and_reach_the_right_audience(tmp_path, no_error_logs, slow_limits):
    async with open_club(tmp_path / "parlour.db", tables_per_person=1) as club:
        ana, ben = club.people(2)

        async def deferred(result):
            await club.wait(0.15)
            assert result.deferred
            await club.wait(1)

        await deferred(await ana.member.slash(club.channel, "rummy play"))
        await deferred(ben.emit(club.board(), "Join"))
        await deferred(await ana.member.slash(club.channel, "rummy play"))
        (lobby,) = club.messages()
        assert "Ben" in lobby.text and ["limit" in message.text for message in ana.ephemerals()] == [True]


async def test_a_killed_worker_costs_no_game(club):
    (ana,) = await club.start("5211", club.people(1), bots=1, level="normal")
    workers = multiprocessing.active_children()
    assert workers
    for worker in workers:
        worker.kill()
        worker.join()
    for _ in range(3):
        await club.take_turn(ana)
        await club.wait(search_pool.RETRY_SECONDS)
    assert (await club.table()).turn == 3 and set(multiprocessing.active_children()) - set(workers)
