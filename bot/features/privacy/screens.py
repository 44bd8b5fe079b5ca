"""What `/privacy` says."""

from isal import igzip
from pydantic import TypeAdapter

from bot.features.privacy import routes
from bot.i18n import Language, msg
from bot.tables.screens.operator import Operator
from bot.ui.controls import Button
from bot.ui.screen import Download, Screen, screen, stacked_question
from bot.ui.text import heading, lines, small

LARGEST_PLAIN_EXPORT = 8_000_000
_STORED = (
    msg("your Discord id, name and username"),
    msg("your games: the server, channel and time, the moves and the result"),
    msg("invitations from you or to you, until an hour after they close"),
    msg("that a host removed you from a table, and for a day what I announced to you"),
    msg("your scores in daily deals"),
    msg("the reviews of your games, your accuracy, your hints and your puzzles"),
    msg("the cups and game nights that you enter or organise, and what you won"),
    msg("your ratings, wins and streaks, for each server"),
    msg("the ids of our DM channel and of your panels, and where and when I call you"),
    msg("your settings, such as your language, time zone, quiet hours, holidays and blocks"),
    msg("what moderators have done to you, or you as a moderator"),
)
_LIMITS_STAY = msg(
    "Being forgotten lifts no limit, such as a bar, a block or today's one daily attempt. "
    "I keep a salted digest of your id until each one ends."
)
_DMS_ON_AGAIN = msg("Your wish for no DMs goes too. If you play again, turn them off in `/privacy` first.")


def privacy_screen(dms_off: bool, operator: Operator, lang: Language) -> Screen:
    stored = lines(
        heading(lang.tr("Your privacy")),
        lang.tr("If you play or are invited, I store:"),
        *(f"- {lang.say(item)}" for item in _STORED),
        lang.tr(
            "I ignore what you write, even in a DM or when you mention me. "
            "Members of a server can see your results and replays there, "
            "and whoever runs this bot can read its database. A server's data is deleted 30 days after it removes me."
        ),
        small(lang.say(_LIMITS_STAY)),
        operator.lines(lang),
    )
    if dms_off:
        dms = lang.tr("DMs are **off**: I mention you in the channel, and **My hand** shows your panel.")
    else:
        dms = lang.tr("DMs are **on**: your panel comes by DM, and only for tables that you joined.")
    buttons = [
        Button(lang.tr("Export my data"), routes.EXPORT()),
        Button(lang.tr("Turn DMs on") if dms_off else lang.tr("Turn DMs off"), routes.DMS_OFF(int(not dms_off))),
        Button(lang.tr("Forget me"), routes.ASK_TO_FORGET(), "danger"),
    ]
    return screen(stored, dms, buttons)


def export_screen(data: object, lang: Language) -> Screen:
    text = TypeAdapter(object).dump_json(data, indent=1)
    large = len(text) > LARGEST_PLAIN_EXPORT
    return screen(
        lang.tr("This is what I store about you. A game's moves are included once it is over."),
        Download("parlour-data.json.gz", igzip.compress(text)) if large else Download("parlour-data.json", text),
    )


def forget_question(open_tables: int, dms_off: bool, lang: Language) -> Screen:
    question = lang.tr(
        "**Forget you, in every server?** Your id, name, settings, ratings and history are erased, "
        "and there is no way back. "
        "The people you played keep their games, in which you become “Someone”. Messages already in Discord stay."
    )
    tables = lang.ntr(
        "You also leave or resign your {n} open table.", "You also leave or resign your {n} open tables.", open_tables
    )
    buttons = [
        Button(lang.tr("Forget me for good"), routes.FORGET(), "danger"),
        Button(lang.tr("Cancel"), routes.PRIVACY()),
    ]
    tables = lines(tables if open_tables else "", lang.tr("You leave any cup or game night that you are in."))
    dms = lang.say(_DMS_ON_AGAIN) if dms_off else ""
    return stacked_question(lines(question, tables, dms, small(lang.say(_LIMITS_STAY))), *buttons)


def forgotten_screen(dms_were_off: bool, lang: Language) -> Screen:
    return screen(
        lines(
            lang.tr("I have forgotten you. If you play again, you start afresh."),
            lang.say(_DMS_ON_AGAIN) if dms_were_off else "",
            lang.tr("The last traces leave the database's file within a day."),
        )
    )
