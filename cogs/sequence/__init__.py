"""Sequence on Discord: its cog, and the controls of its panel."""

from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.picture import picture
from bot.games.sequence.words.wording import SequenceWording
from bot.ui.plugin import register
from cogs.sequence.panel import SequencePanel

PLUGIN = register(SEQUENCE, SequenceWording, picture, SequencePanel(), "cogs.sequence.cog")
