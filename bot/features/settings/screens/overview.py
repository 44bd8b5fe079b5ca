"""`/settings`, and its page for holidays."""

from bot.features.settings import routes
from bot.features.settings.model import holiday_days_left
from bot.features.settings.screens.quiet_hours import back_button, quiet_line
from bot.features.settings.services import Switch
from bot.i18n import Language, Message, msg
from bot.tables.model.preferences import Called, Preferences
from bot.tables.screens.language import language_select
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, Select
from bot.ui.screen import Screen, screen
from bot.ui.text import date_and_time, heading, lines

CALLED: dict[Called, tuple[Message, Message]] = {
    "auto": (msg("Call me where I play"), msg("By DM, or in the channel once you make your moves there")),
    "dm": (msg("Call me by DM"), msg("Even if you make your moves in the channel")),
    "channel": (msg("Call me in the channel"), msg("With a mention. I send you no DMs")),
}
SWITCHES: dict[Switch, tuple[Message, Message]] = {
    "invitations": (msg("Invitations: off"), msg("Invitations: on")),
    "confirm_moves": (msg("Confirm each move: off"), msg("Confirm each move: on")),
    "position_in_words": (msg("Position in words: off"), msg("Position in words: on")),
}


def settings_screen(chosen: Preferences, now: float, spots: Spots, lang: Language) -> Screen:
    called = [
        Choice(lang.say(label), key, lang.say(about), key == chosen.called) for key, (label, about) in CALLED.items()
    ]
    switches = [
        Button(lang.say(labels[on]), routes.OWN_SWITCH(int(not on), name))
        for name, labels in SWITCHES.items()
        for on in [getattr(chosen, name)]
    ]
    return screen(
        heading(lang.tr("Your settings"), lang.tr("They are the same in every server.")),
        lines(quiet_line(chosen, lang), _holiday_line(chosen, now, lang)),
        [
            Button(lang.tr("Quiet hours"), routes.QUIET_HOURS()),
            Button(lang.tr("Holiday"), routes.HOLIDAY()),
            *spots.in_settings(lang),
        ],
        Select(lang.tr("Where to call you"), routes.CALL_ME(), called),
        switches,
        language_select(chosen.language, routes.OWN_LANGUAGE(), lang),
    )


def holiday_screen(chosen: Preferences, now: float, lang: Language) -> Screen:
    head = lines(
        heading(lang.tr("Holiday")),
        lang.tr(
            "A holiday stops your clocks in slow games, and your rivals see until when. Any move of yours ends it. "
            "You have 14 days in any 90, and a day that you begin counts whole."
        ),
    )
    state, back = _holiday_line(chosen, now, lang), back_button(lang)
    if chosen.holiday_until(now):
        return screen(head, state, [Button(lang.tr("End my holiday"), routes.END_HOLIDAY()), back])
    days = range(1, holiday_days_left(chosen, now) + 1)
    lengths = [Choice(lang.ntr("{n} day", "{n} days", count), str(count)) for count in days]
    start = Select(lang.tr("Start a holiday of…"), routes.START_HOLIDAY(), lengths) if lengths else None
    return screen(head, state, start, [back])


def _holiday_line(chosen: Preferences, now: float, lang: Language) -> str:
    if until := chosen.holiday_until(now):
        return lang.tr("🌴 You are on holiday until {when}.", when=date_and_time(until))
    days = holiday_days_left(chosen, now)
    return lang.ntr("🌴 You have {n} day of holiday left.", "🌴 You have {n} days of holiday left.", days)
