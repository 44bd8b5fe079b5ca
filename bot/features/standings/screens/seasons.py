"""The question before a new season, and the old season's champions."""

from collections.abc import Sequence

from bot.features.standings import routes
from bot.features.standings.model import Line
from bot.i18n import Language
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button
from bot.ui.screen import Screen, screen
from bot.ui.text import escaped, heading


def season_question(season: int, spots: Spots, lang: Language) -> Screen:
    text = lang.tr(
        "**Start season {season}?** Everyone's ratings, wins and streaks in this server start again from nothing, "
        "and there is no way back. Histories and replays stay, and games under way count in the new season.",
        season=season,
    )
    start = Button(lang.tr("Start season {season}", season=season), routes.SEASON(season), "danger")
    return screen(text, [start], spots.back_to_admin(lang))


def season_champions(season: int, champions: Sequence[Line], lang: Language) -> Screen:
    named = lang.all_of(escaped(line.name) for line in champions)
    return screen(
        heading(lang.tr("🏆 Champion of season {season}: {names}", season=season, names=named)),
        lang.tr("Season {season} has begun, with an empty leaderboard.", season=season + 1),
    )
