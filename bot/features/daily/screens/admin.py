"""The daily deal's page of `/admin`."""

from collections.abc import Sequence

from bot.features.daily import routes
from bot.features.daily.model.day import DailySettings, Day
from bot.i18n import Language
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, EntitySelect, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading, lines, small, when


def admin_screen(
    plugins: Plugins, settings: DailySettings, offered: Sequence[str], today: Day, spots: Spots, lang: Language
) -> Screen:
    channel_id, chosen = settings.daily_channel_id, settings.daily_games or offered
    games = [Choice(plugins.title(key, lang), key, chosen=key in chosen) for key in offered]
    if channel_id:
        where = lang.tr("Each day I post the places and the new deal in {channel}.", channel=f"<#{channel_id}>")
    else:
        where = lang.tr("Choose a channel, and each day I post the places and the new deal there.")
    stays = lang.tr("Today's deal stays as it is, and ends {when}.", when=when(today.ends_at)) if today.id else ""
    stop = [Button(lang.tr("Stop posting"), routes.DAILY_NO_CHANNEL())] if channel_id else []
    return screen(
        heading(lang.tr("Daily deal"), stays),
        lang.tr("These games take turns:"),
        Select(lang.tr("Games"), routes.DAILY_GAMES(), games, most=len(games)),
        lines(where, small(lang.tr("It pings nobody, and rests after a week without players."))),
        EntitySelect(
            lang.tr("Channel"), routes.DAILY_CHANNEL(), of="channel", chosen=(channel_id,) if channel_id else ()
        ),
        [*spots.back_to_admin(lang), *stop],
    )


def admin_value(plugins: Plugins, settings: DailySettings, lang: Language) -> str:
    channel_id = settings.daily_channel_id
    where = lang.tr("posted in {channel}", channel=f"<#{channel_id}>") if channel_id else lang.tr("not posted")
    return dotted(where, ", ".join(plugins.title(key, lang) for key in settings.daily_games))
