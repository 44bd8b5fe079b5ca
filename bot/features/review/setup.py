"""Plugs reviews into the core."""

from bot.features.review import routes
from bot.features.review.services import Reviews
from bot.tables.core import Core
from bot.ui.controls import Button


def setup(core: Core) -> Reviews:
    core.spots.review.add(lambda table_id, lang: Button(lang.tr("Review"), routes.REVIEW(table_id)))
    return Reviews(core.database, core.repository, core.pool, core.clock)
