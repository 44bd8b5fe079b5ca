"""Phrases that several of a night's screens use."""

from datetime import date, time

from bot.features.nights.model.night import MOON, TURN_SECONDS, Night, Weekly
from bot.i18n import Language
from bot.tables.screens.common import seconds_a_turn
from bot.ui.plugin import Plugins
from bot.ui.text import date_and_time, dotted, when


def title(lang: Language) -> str:
    return f"{MOON} {lang.tr('Game night')}"


def terms(plugins: Plugins, night: Night, lang: Language) -> str:
    each = lang.tr("{games} in turn", games=lang.all_of(plugins.title(key, lang) for key in plugins))
    return dotted(
        plugins.title(night.game, lang) if night.game else each,
        lang.tr("Casual, with hints"),
        seconds_a_turn(TURN_SECONDS, lang),
        minutes(night.minutes, lang),
        every_week(night.weekly, lang) if night.weekly and night.ended_at is None else "",
    )


def minutes(number: int, lang: Language) -> str:
    return lang.ntr("{n} minute", "{n} minutes", number)


def points(number: int, lang: Language) -> str:
    return lang.ntr("{n} point", "{n} points", number)


def every_week(weekly: Weekly, lang: Language) -> str:
    return lang.tr(
        "Weekly: {day} at {time}, {city} time",
        day=lang.day(date.fromisocalendar(2001, 1, weekly.weekday + 1), "EEEE"),
        time=lang.time(time(weekly.hour, weekly.minute)),
        city=lang.city(weekly.zone),
    )


def state(night: Night, now: float, lang: Language) -> str:
    """Returns one line on what the night is waiting for."""
    if night.ended_at is not None:
        return lang.tr("This game night is over.")
    if night.closed:
        return lang.tr("No more tables are dealt. The last games are finishing.")
    if night.started_at:
        return lang.tr("Come and go as you like. The last tables are dealt {when}.", when=when(night.closes_at))
    if night.first_deal_at:
        return lang.tr("The first tables are dealt {when}.", when=when(night.first_deal_at))
    if night.starts_at > now:
        return lang.tr("It starts on {date}, {when}.", date=date_and_time(night.starts_at), when=when(night.starts_at))
    return lang.tr("The first tables are dealt half a minute after two are in.")


def by_dm(lang: Language) -> str:
    return lang.tr("Once you are in, I seat you for game after game. Your hand comes by DM, and with **My table**.")
