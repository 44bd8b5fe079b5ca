"""At a table of two, a panel's text is 350 characters at most, nine times in ten."""

import re
from random import Random

import pytest

from bot.app import PLUGINS
from bot.i18n import ENGLISH
from bot.tables.model import clocks, lobby, turns
from bot.tables.model.preferences import Preferences
from bot.tables.model.table import Seat, Table
from bot.tables.model.view import view_of
from bot.tables.screens.panel import PanelRequest, panel_screen
from bot.tables.screens.panel_state import PanelState
from loopback.registered import SPOTS

GAMES = 3
REQUEST = PanelRequest(PanelState(), Preferences(), "https://discord.com/channels/1/2/3")


def as_read(screen):
    """The text without its markdown, and with a time as Discord shows it."""
    text = "\n".join(block for block in screen.blocks if isinstance(block, str))
    text = re.sub(r"<t:\d+:R>", "in 2 minutes", re.sub(r"\[(.*?)\]\(.*?\)", r"\1", text))
    return re.sub(r"^(###|-#|>) |\*\*|\ufe0e", "", text, flags=re.MULTILINE)


def lengths(plugin, seed):
    """Of the panel at each decision of a game between easy computers."""
    game, rng = plugin.game, Random(seed)
    seats = [Seat("Annabel", 1, host=True), Seat("Benedict", 2)]
    table = Table(game=game, guild_id=1, channel_id=2, server_name="Games night", seats=seats, opened_at=0)
    lobby.deal(table, f"{seed:032x}", rng, 0)
    while table.waiting:
        clocks.update_deadlines(table, 0, {})
        view = view_of(table, table.seat(table.waiting[0]).user_id, 0)
        yield len(as_read(panel_screen(plugin, view, REQUEST, SPOTS, ENGLISH)))
        turns.make(table, view.viewer, game.computer.choose(view.position, "easy", rng), "person")


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.game.key)
def test_nine_panels_in_ten_have_350_characters_at_most(plugin):
    found = sorted(length for seed in range(GAMES) for length in lengths(plugin, seed))
    assert len(found) > 100
    assert found[len(found) * 9 // 10] <= 350
