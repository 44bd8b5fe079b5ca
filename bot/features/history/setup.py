"""Plugs histories and replays into the core."""

from bot.features.history import routes
from bot.features.history.services import History
from bot.tables.core import Core
from bot.ui.controls import Button


def setup(core: Core) -> History:
    core.spots.replay.add(lambda table_id, lang: Button(lang.tr("Replay moves"), routes.REPLAY(table_id)))
    return History(core.database, core.repository, core.clock)
