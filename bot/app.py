"""The bot, with its games and its features."""

from collections.abc import Sequence
from importlib import import_module

from bot.config import Settings
from bot.games.registry import FOLDER_OF
from bot.messaging.client import Client
from bot.tables.core import World
from bot.ui.plugin import AnyPlugin, Plugins

FEATURES = (
    "settings",
    "standings",
    "history",
    "review",
    "learning",
    "invitations",
    "daily",
    "cups",
    "nights",
    "moderation",
    "privacy",
    "admin",
    "menu",
)
"""Each names a folder in `bot/features` and an extension in `cogs`."""

PLUGINS: tuple[AnyPlugin, ...] = tuple(import_module(f"cogs.{folder}").PLUGIN for folder in FOLDER_OF.values())


class Parlour(Client):
    def __init__(
        self,
        settings: Settings,
        world: World | None = None,
        plugins: Sequence[AnyPlugin] = PLUGINS,
        features: Sequence[str] = FEATURES,
    ) -> None:
        games = Plugins({plugin.game.key: plugin for plugin in plugins})
        extensions = [f"cogs.{name}" for name in ("gateway", "tables", *features)]
        super().__init__(settings, world or World(), games, [*extensions, *(plugin.extension for plugin in plugins)])
