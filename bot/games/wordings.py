"""Each game's wording. It is apart from the registry, which worker processes load without any language."""

from importlib import import_module
from typing import Any

from bot.engine.wording import Wording
from bot.games.registry import FOLDER_OF

WORDINGS: dict[str, type[Wording[Any, Any, Any]]] = {
    key: import_module(f"bot.games.{folder}.words.wording").WORDING for key, folder in FOLDER_OF.items()
}
