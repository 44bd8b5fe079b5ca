"""What the bot's features register with its core, for checks that run outside the bot."""

from importlib import import_module

from bot.app import FEATURES, Parlour
from bot.config import Settings

_CORE = Parlour(Settings.model_construct()).core
for name in FEATURES:
    import_module(f"bot.features.{name}.setup").setup(_CORE)

SPOTS, OWNED = _CORE.spots, _CORE.owned
