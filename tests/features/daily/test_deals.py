"""Choosing a deal, and the rivals' replies."""

import asyncio
from dataclasses import replace
from itertools import chain, repeat

import pytest

from bot.engine.errors import Refusal
from bot.engine.positions import after
from bot.features.daily.model.divergence import parting
from bot.features.daily.services.spares import DealFinder
from bot.games import par
from bot.games.registry import GAMES
from bot.tables.services import search_pool
from bot.tables.services.search_pool import Busy, SearchPool
from tests.features.daily.playing import DEALS


class HereAndNow:
    async def run_patiently(self, function, *arguments):
        return function(*arguments)


async def test_a_deal_is_one_that_hard_wins_and_easy_does_clearly_worse_at():
    game, scoring, seeds = GAMES["sequence"], par.FORMATS["sequence"], (f"{n:032x}" for n in range(2, 99))
    deal = await DealFinder(HereAndNow(), GAMES, lambda: next(seeds)).find("sequence", {})
    start = game.start(deal.setup)
    assert par.score_of(game, after(game, start, deal.par_moves)) == deal.par and deal.par in scoring.pars
    easy = par.score_of(game, par.play_on(game, start, "easy", 1000)[0])
    assert easy is None or easy >= deal.par + scoring.margin


async def test_no_deal_will_do_if_easy_plays_as_well_as_hard(monkeypatch):
    class EveryoneNormal:
        async def run_patiently(self, function, game, state, level, most):
            return function(game, state, "normal", most)

    monkeypatch.setattr("bot.features.daily.services.spares.MOST_SHUFFLES", 4)
    monkeypatch.setitem(par.FORMATS, "5211", replace(par.FORMATS["5211"], players=2))
    seeds = map(str, range(99))
    with pytest.raises(Refusal, match="could not prepare"):
        await DealFinder(EveryoneNormal(), GAMES, lambda: next(seeds)).find("5211", {})


@pytest.mark.parametrize("key", DEALS)
def test_the_rivals_reply_as_they_did_when_the_deal_was_stored_and_whoever_moves_first(key):
    """If this fails, `normal` has changed: on the day of that upgrade, later players meet other replies."""
    game, deal = GAMES[key], DEALS[key]
    state = turn_began = game.start(deal.setup)
    for seat, text in deal.par_moves:
        turn_began = turn_began if game.turn(turn_began) == game.turn(state) else state
        for seen in [state, turn_began][: 1 + game.simultaneous] if seat != par.SEAT else ():
            reply = game.computer.choose(game.view(seen, seat), deal.rivals, par.steady_rng(game.turn(seen), seat))
            assert game.write(reply) == text
        state = after(game, state, [(seat, text)])
    assert par.score_of(game, state) == deal.par


async def test_patient_searches_wait_for_the_workers_and_leave_room_for_others(monkeypatch):
    monkeypatch.setattr(search_pool, "RETRY_SECONDS", 0)
    pool, busy, running = SearchPool(1), chain(repeat(True, 9), repeat(False)), []

    async def run(function, number):
        running.append(number)
        assert len(running) <= search_pool.PATIENT_PER_WORKER < search_pool.QUEUE_PER_WORKER
        await asyncio.sleep(0)
        running.remove(number)
        if next(busy):
            raise Busy
        return function(number)

    monkeypatch.setattr(pool, "run", run)
    assert await asyncio.gather(*(pool.run_patiently(str, n) for n in range(200))) == list(map(str, range(200)))


@pytest.mark.parametrize("key", DEALS)
def test_two_games_part_at_the_first_different_move(key):
    game, deal = GAMES[key], DEALS[key]
    easy = par.play_on(game, game.start(deal.setup), "easy", 30)[1]
    at = next(at for at, (one, other) in enumerate(zip(easy, deal.par_moves, strict=False)) if one != other)
    found = parting(game, deal.setup, easy, deal.par_moves)
    assert (game.write(found.own), game.write(found.other)) == (easy[at][1], deal.par_moves[at][1])
    before = after(game, game.start(deal.setup), easy[:at])
    assert found.turn == game.turn(before) // (1 if game.simultaneous else deal.players) + 1
    assert found.view == game.view(before, par.SEAT)
    assert parting(game, deal.setup, deal.par_moves[:9], deal.par_moves) is None
