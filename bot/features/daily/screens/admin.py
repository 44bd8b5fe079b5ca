"""`/admin daily`."""

from collections.abc import Sequence

from bot.features.daily import routes
from bot.features.daily.model.day import DailySettings, Day
from bot.i18n import Language
from bot.tables.model.typed_zones import LONGEST_NAME
from bot.ui.controls import Button, Choice, EntitySelect, Select
from bot.ui.form import Field, Form
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen
from bot.ui.text import heading, lines, small, when


def admin_screen(
    plugins: Plugins, settings: DailySettings, offered: Sequence[str], today: Day, lang: Language
) -> Screen:
    channel_id, chosen = settings.daily_channel_id, settings.daily_games or offered
    games = [Choice(plugins.title(key, lang), key, chosen=key in chosen) for key in offered]
    if channel_id:
        where = lang.tr("Each day I post the places and the new deal in {channel}.", channel=f"<#{channel_id}>")
    else:
        where = lang.tr("Choose a channel, and each day I post the places and the new deal there.")
    stays = lang.tr("Today's deal stays as it is, and ends {when}.", when=when(today.ends_at)) if today.id else ""
    return screen(
        heading(lang.tr("Daily deal")),
        lines(lang.tr("Days turn at midnight in `{zone}`.", zone=settings.daily_zone), small(stays)),
        [Button(lang.tr("Time zone"), routes.DAILY_ASK_ZONE())],
        lang.tr("These games take turns:"),
        Select(lang.tr("Games"), routes.DAILY_GAMES(), games, most=len(games)),
        lines(where, small(lang.tr("It pings nobody, and rests after a week without players."))),
        EntitySelect(
            lang.tr("Channel"), routes.DAILY_CHANNEL(), of="channel", chosen=(channel_id,) if channel_id else ()
        ),
        [Button(lang.tr("Stop posting"), routes.DAILY_NO_CHANNEL())] if channel_id else None,
    )


def zone_form(lang: Language) -> Form:
    field = Field("zone", lang.tr("Your country, or an offset such as UTC+2"), longest=LONGEST_NAME)
    return Form(lang.tr("Time zone"), routes.DAILY_ZONE(), (field,))
