"""Plugs `/play` into the core."""

from bot.features.menu.screens.menu import play_button
from bot.tables.core import Core


def setup(core: Core) -> None:
    core.spots.start_playing.add(play_button)
