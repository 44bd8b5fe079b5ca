"""Plugs a person's settings into the core."""

from bot.features.settings.screens.quiet_hours import back_button
from bot.features.settings.services import PersonalSettings, limits_on
from bot.tables.core import Core


def setup(core: Core) -> PersonalSettings:
    settings = PersonalSettings(core.preferences, core.clocks, core.clock)
    core.moves.after_move(settings.moved)
    core.kept_limits.register(limits_on)
    core.spots.back_to_settings.add(back_button)
    return settings
