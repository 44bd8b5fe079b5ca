"""Every board and every page of every panel fits a Discord message, at the largest table with the longest names."""

from dataclasses import replace
from random import Random

import pytest

from bot.app import PLUGINS
from bot.engine.advice import hint
from bot.engine.errors import Refusal
from bot.engine.options import Switch
from bot.i18n import ENGLISH, msg
from bot.messaging.components import Payload
from bot.tables.model import clocks, endings, lobby, turns
from bot.tables.model.errors import Stale
from bot.tables.model.preferences import Preferences
from bot.tables.model.table import Seat, Table
from bot.tables.model.view import view_of
from bot.tables.screens.board import board_screen
from bot.tables.screens.games import games_screen
from bot.tables.screens.panel import PanelRequest, panel_screen
from bot.tables.screens.panel_state import PanelState
from bot.ui.controls import GAME_COMPONENTS, LONGEST_ACTION, LONGEST_PROMPT, Select, Show
from bot.ui.plugin import Plugins
from bot.ui.text import length
from loopback.registered import SPOTS
from loopback.seen import Seen, walk
from tests.games.test_conformance import random_move

SNOWFLAKE = 2**63 - 1
BOARD_LINK = f"https://discord.com/{'9' * 70}"
TROUBLE = msg("⚠️ I cannot update the board, because I need permission to do three things there. The game goes on here.")


def assert_fits(screen):
    components = Payload(screen, None).to_send()["view"].to_components()
    seen, parts = Seen(0, 0, components), list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40 and length(seen.text) <= 4000
    assert len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids)
    assert all(1 <= len(row["components"]) <= 5 for row in components if "components" in row)
    for select in seen.selects:
        values = [option["value"] for option in select["options"]]
        assert select["min_values"] <= select["max_values"] <= len(set(values)) == len(values) <= 25
        assert all(len(value) <= 100 for value in values)


def pages(panel, view):
    """The first page, and all that buttons lead to from there."""
    found = [""]
    for page in found:
        controls = panel.controls(view, page, ENGLISH)
        items = [item for row in controls.rows for item in ([row] if isinstance(row, Select) else row)]
        assert len(controls.rows) + len(items) <= GAME_COMPONENTS and length(controls.prompt) <= LONGEST_PROMPT
        assert all(len(item.action) <= LONGEST_ACTION for item in items)
        for item in (item for item in items if not isinstance(item, Select)):
            try:
                meant = panel.resolve(view, item.action, ())
            except Refusal:
                continue
            found += [meant.page] if isinstance(meant, Show) and meant.page not in found else []
    return found


def crowded_table(game, players):
    return Table(
        game=game,
        id=10**9,
        guild_id=SNOWFLAKE,
        channel_id=SNOWFLAKE,
        server_name="*" * 32,
        seats=[Seat("_*" * 16, SNOWFLAKE - seat, host=not seat, abandons=seat > 0) for seat in range(players)],
        chosen={rule.key: True for rule in game.house_rules if isinstance(rule, Switch)},
        opened_at=0,
    )


@pytest.mark.parametrize("size", [0, -1], ids=["smallest", "largest"])
@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.game.key)
def test_a_whole_game_fits(plugin, size):
    game, rng = plugin.game, Random(1)
    table = crowded_table(game, game.player_counts[size])
    assert_fits(board_screen(plugin, view_of(table, None, 2e9), SPOTS, ENGLISH))
    lobby.deal(table, "f" * 32, rng, 0)
    while table.waiting:
        clocks.update_deadlines(table, 2e9, {})
        assert_fits(board_screen(plugin, view_of(table, None, 2e9), SPOTS, ENGLISH))
        for number in {table.waiting[0], rng.randint(1, len(table.seats))}:
            seen = view_of(table, table.seat(number).user_id, 2e9)
            hinted = hint(game.computer, seen.position, "easy") if seen.my_turn else None
            opened = [
                PanelState.at(seen, page, None if page else hinted) for page in pages(plugin.panel, seen.position)
            ]
            menu = PanelState(menu=rng.choice(["menu", "moves", "describe", "deal"]), moves=table.recent)
            for state in (*opened, menu):
                preferences = Preferences(position_in_words=state is opened[0])
                request = PanelRequest(state.refused(seen, Stale()), preferences, BOARD_LINK, TROUBLE)
                assert_fits(panel_screen(plugin, seen, request, SPOTS, ENGLISH))
        turns.make(table, *random_move(game, table.state, len(table.seats), rng), "person")
    endings.finish_if_decided(table, 2e9)
    assert_fits(board_screen(plugin, view_of(table, None, 2e9), SPOTS, ENGLISH))


@pytest.mark.parametrize("count", [10, 30])
def test_a_list_of_crowded_tables_fits(count):
    plugins, views = Plugins({plugin.game.key: plugin for plugin in PLUGINS}), []
    for number in range(count):
        game = PLUGINS[number % len(PLUGINS)].game
        table = crowded_table(game, game.player_counts[-1])
        table.id += number
        lobby.deal(table, "f" * 32, Random(1), 0)
        clocks.update_deadlines(table, 2e9, {})
        views.append(replace(view_of(table, SNOWFLAKE, 2e9), scores=(999,) * len(table.seats)))
    assert_fits(games_screen(plugins, views, None, SPOTS, ENGLISH))
