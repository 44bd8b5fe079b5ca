"""5211 on Discord: its cog, and the controls of its panel."""

from bot.games.five211.game import FIVE211
from bot.games.five211.picture import picture
from bot.games.five211.words.wording import Five211Wording
from bot.ui.plugin import register
from cogs.five211.panel import Five211Panel

PLUGIN = register(FIVE211, Five211Wording, picture, Five211Panel(), "cogs.five211.cog")
