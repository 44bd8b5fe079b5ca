"""Rummy 51 on Discord: its cog, and the controls of its panel."""

from bot.games.rummy.game import RUMMY
from bot.games.rummy.picture import picture
from bot.games.rummy.words.wording import RummyWording
from bot.ui.plugin import register
from cogs.rummy.panel import RummyPanel

PLUGIN = register(RUMMY, RummyWording, picture, RummyPanel(), "cogs.rummy.cog")
