"""Plugs reviews, accuracy and puzzles into the core."""

from dataclasses import dataclass
from functools import partial

from bot.features.review import routes
from bot.features.review.screens.progress import board_button, stats_section
from bot.features.review.services.backlog import Backlog
from bot.features.review.services.judge import Judge
from bot.features.review.services.progress import PlayerProgress
from bot.features.review.services.puzzles import Puzzles
from bot.features.review.services.reviews import Reviews
from bot.features.review.store import accuracies
from bot.features.review.store import puzzles as stored_puzzles
from bot.features.review.store import reviews as stored_reviews
from bot.i18n import Language
from bot.tables.core import Core
from bot.ui.controls import Button
from bot.ui.screen import Section


@dataclass(frozen=True)
class ReviewServices:
    reviews: Reviews
    progress: PlayerProgress
    puzzles: Puzzles


def setup(core: Core) -> ReviewServices:
    database, repository, clock = core.database, core.repository, core.clock
    judge, progress = Judge(database, clock), PlayerProgress(database, core.games)
    reviews = Reviews(database, repository, judge, core.pool, clock)
    if core.world.judges_games:
        Backlog(database, repository, judge, core.pool, core.scheduler, clock)
    repository.on_end(reviews.game_ended)
    core.moves.before_hint(reviews.note_hint)
    core.voids.on_void(progress.game_voided)
    core.owned.of_a_person += [*stored_reviews.PERSONAL_ROWS, accuracies.PERSONAL_ROWS, *stored_puzzles.PERSONAL_ROWS]
    core.owned.features_of_a_server += ["accuracies"]
    core.owned.copies_of_a_server.append(stored_puzzles.drop_orphaned_attempts)

    async def in_stats(guild_id: int, user_id: int, lang: Language) -> Section:
        return stats_section(core.plugins, await progress.latest(guild_id, user_id), lang)

    core.spots.review.add(lambda table_id, lang: Button(lang.tr("Review"), routes.REVIEW(table_id)))
    core.spots.other_leaderboards.add(partial(board_button, core.plugins))
    core.spots.in_stats.append(in_stats)
    return ReviewServices(reviews, progress, Puzzles(database, core.games, clock))
