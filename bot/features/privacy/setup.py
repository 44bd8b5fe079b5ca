"""Plugs the export and forgetting into the core."""

from bot.features.privacy.services import Privacy
from bot.tables.core import Core


def setup(core: Core) -> Privacy:
    return Privacy(
        core.database, core.repository, core.preferences, core.vacuum, core.kept_limits, core.owned, core.clock
    )
