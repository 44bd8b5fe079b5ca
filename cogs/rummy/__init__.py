"""Rummy 51 on Discord."""

from bot.art.rummy import picture
from bot.games.rummy.game import RUMMY
from bot.ui.kit import register
from cogs.rummy.panel import RummyPanel

KIT = register(RUMMY, picture, RummyPanel())
