"""Plugs leaderboards and seasons into the core."""

from bot.features.standings.screens.leaderboard import all_games_button
from bot.features.standings.services.seasons import Seasons
from bot.features.standings.services.standings import Standings
from bot.tables.core import Core


def setup(core: Core) -> tuple[Standings, Seasons]:
    core.spots.main_leaderboard.add(all_games_button)
    return Standings(core.database, core.clock), Seasons(core.database)
