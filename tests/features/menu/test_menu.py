from bot.app import PLUGINS
from bot.features.menu.screens.menu import menu_screen
from bot.i18n import ENGLISH
from bot.ui.controls import Button
from bot.ui.plugin import Plugins
from bot.ui.screen import Section
from loopback.registered import SPOTS
from tests.tables.test_limits_of_a_message import assert_fits


def test_play_fits_a_message_with_many_sections_that_lead_to_the_same_table():
    sections = [Section("News", [Button("Go on", "hand:1"), Button("Other", f"hand:{2 + n}")]) for n in range(6)]
    plugins = Plugins({plugin.game.key: plugin for plugin in PLUGINS})
    for count in range(len(sections) + 1):
        assert_fits(menu_screen(plugins, {key: key for key in plugins}, sections[:count], None, "", SPOTS, ENGLISH))
