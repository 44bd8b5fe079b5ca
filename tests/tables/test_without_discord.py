"""The services alone: a table is opened and played to its end with no interaction, and no Discord at all."""

import asyncio
import subprocess
import sys
from random import Random

import pytest

from bot.app import PLUGINS
from bot.config import Settings
from bot.engine.errors import Refusal
from bot.features.history.setup import setup as set_up_history
from bot.games.registry import GAMES
from bot.i18n import msg
from bot.tables.core import Core, World
from bot.tables.model.errors import Stale
from bot.tables.model.people import Caller
from bot.tables.model.policy import TablePolicy
from bot.tables.services.opener import TableRequest
from bot.tables.store import servers
from bot.ui.plugin import Plugins

ANA, BEN, CY = (Caller(number, name, guild_id=1, channel_id=10) for number, name in enumerate(("Ana", "Ben", "Cy"), 1))
NOW = 1_800_000_000.0


class Channel:
    guild_id, channel_id, parent_id, server_name = 1, 10, None, "The Snug"

    def check(self):
        pass

    async def open_thread(self, table, name=""):
        return 11


class OneServer:
    def find_venue(self, guild_id, channel_id):
        return Channel()

    def present_servers(self):
        return {1}

    def server_locale(self, guild_id):
        return None


@pytest.fixture
async def services(tmp_path, no_error_logs):
    settings = Settings(database=tmp_path / "parlour.db", bot_delay=0)
    world = World(new_seed=lambda: "a seed", rng=Random(1))
    services = Core(settings, world, lambda: NOW, Plugins({plugin.game.key: plugin for plugin in PLUGINS}), OneServer())
    await services.database.open()
    yield services
    await services.stop()
    await services.close()


async def deal(services, game="5211", also=None, **terms):
    request = TableRequest(game=GAMES[game], people=[ANA, BEN], policy=TablePolicy(**terms), deal_at_once=True)
    return await services.opener.open(request, Channel(), also)


async def play_out(services, table):
    rng = Random(1)
    while table.is_open:
        caller = next(each for each in (ANA, BEN) if table.number_of(each.user_id) == table.waiting[0])
        seen = await services.finder.get(caller, table.id)
        move = seen.game.computer.greedy(seen.position, rng)
        await services.moves.play(caller, table.id, seen.decision, [move])
        table = await services.finder.get(caller, table.id)
    return table


@pytest.mark.parametrize("game", GAMES)
async def test_a_table_is_opened_played_and_rated(services, game):
    table = await play_out(services, await deal(services, game))
    assert (table.status, table.ended, table.rated, table.released_seed) == ("over", None, True, "a seed")
    assert all(seat.rating.before == 1500 and (seat.rating.after > 1500) == seat.won for seat in table.seats)


async def test_a_view_holds_no_state_and_no_seed_while_the_game_is_on(services):
    table = await deal(services)
    assert not {"state", "seed"} & vars(table).keys() and "a seed" not in repr(vars(table))
    assert (await services.finder.get(CY, table.id)).position.hand == ()


async def test_the_same_decision_is_made_once(services):
    table = await deal(services, "sequence")
    caller = ANA if table.my_turn else BEN
    seen = await services.finder.get(caller, table.id)
    twice = [services.moves.play(caller, table.id, seen.decision, seen.game.moves(seen.position)[:1]) for _ in "ab"]
    assert [type(each) for each in await asyncio.gather(*twice, return_exceptions=True)] == [type(None), Stale]


async def test_terms_keep_a_seed_secret_and_forbid_hints_and_abandoning(services):
    table = await deal(services, rating="never", hints=False, may_abandon=False, secret_until=NOW + 1)
    with pytest.raises(Refusal, match="no hints"):
        await services.moves.hint(ANA, table.id, table.decision)
    with pytest.raises(Refusal, match="cannot be abandoned"):
        await services.seats.abandon(ANA, table.id, True)
    await services.seats.resign(BEN, table.id)
    over = await services.finder.get(ANA, table.id)
    assert (over.status, over.rated, over.released_seed) == ("over", False, None)
    with pytest.raises(Refusal, match="secret"):
        await set_up_history(services).replay(ANA, table.id)


async def test_a_hook_that_fails_takes_the_end_of_the_game_back_with_it(services):
    async def refuse(sql, table, now):
        raise Refusal(msg("No."))

    table = await deal(services)
    services.repository.on_end(refuse)
    with pytest.raises(Refusal):
        await services.seats.resign(BEN, table.id)
    assert (await services.finder.get(ANA, table.id)).status == "live"
    assert await services.database.read.value("SELECT count(*) FROM finishes") == 0


async def test_a_table_that_opens_just_after_its_server_removed_the_bot_is_ended(services):
    async with services.database.transaction() as sql:
        await servers.note_removal(sql, 2, NOW)
    removed, ended = Channel(), asyncio.Event()
    removed.guild_id = 2
    services.repository.after_commit(lambda table: table.ended == "gone" and ended.set())
    table = await services.opener.open(TableRequest(game=GAMES["5211"], people=[ANA, BEN], deal_at_once=True), removed)
    await asyncio.wait_for(ended.wait(), 60)
    assert (await services.finder.get(ANA, table.id)).status == "over"


async def test_a_second_table_goes_into_a_thread(services):
    assert [(await deal(services)).channel_id for _ in range(2)] == [10, 11]


def test_the_services_never_import_discord():
    code = "import sys, bot.tables.core; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
