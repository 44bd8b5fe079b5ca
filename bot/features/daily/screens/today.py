"""Today's deal: on `/daily` and `/play`, in the channel, on a panel and on a result."""

from bot.features.daily import routes
from bot.features.daily.model.day import ATTEMPT_USED, Day
from bot.features.daily.model.ranking import Streak
from bot.features.daily.screens import words
from bot.features.daily.services.results import DayReport
from bot.games.par import FORMATS
from bot.i18n import Language
from bot.tables.model.view import TableView
from bot.tables.screens import routes as table_routes
from bot.tables.screens.result import ResultExtras
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button
from bot.ui.plugin import Plugins, with_rule_set
from bot.ui.post import Post
from bot.ui.screen import Screen, Section, screen
from bot.ui.text import dotted, heading, lines, small, when


def title(plugins: Plugins, day: Day, lang: Language) -> str:
    return dotted(lang.tr("Daily deal"), plugins.title(day.game, lang, day.rules))


def today_screen(plugins: Plugins, report: DayReport, reader: int, spots: Spots, lang: Language) -> Screen:
    day, own = report.day, report.own
    ended = own is not None and own.progress != "playing"
    if own and ended:
        status, first = words.own_result(report, lang), _share_button(report, lang)
        first.append(Button(lang.tr("My game"), table_routes.HAND(own.table_id)))
    elif report.attempt_used:
        status, first = lang.say(ATTEMPT_USED), []
    else:
        figures = dotted(words.par(day.format, day.par, lang), words.streak(report.streak.now, lang))
        status = lines(f"**{words.goal(day.format, lang)}**", figures)
        first = [
            Button(lang.tr("Play on") if own else lang.tr("Play"), routes.DAILY_PLAY(), "success"),
            *spots.learn(with_rule_set(plugins[day.game].game, day.rules), lang),
        ]
    return screen(
        heading(title(plugins, day, lang), dotted(lang.day(day.date), _ends(day, lang))),
        "" if ended else _pitch(lang),
        words.places(report, lang) or words.turnout(report, lang),
        lines(status, small(lang.tr("Par is the hard computer's score with your cards.")) if day.par else ""),
        first,
        [
            Button(lang.tr("This month"), routes.DAILY_MONTH(reader, 0, 1, "")),
            Button(lang.tr("Past days"), routes.DAILY_PAST(0)),
        ],
    )


def section(plugins: Plugins, report: DayReport, lang: Language) -> Section:
    own, details = report.own, Button(lang.tr("Daily deal"), routes.DAILY())
    ended = own is not None and own.progress != "playing"
    state = words.place(report, lang) if ended else words.turnout(report, lang) if report.players else ""
    streak = f"🔥 {report.streak.now}" if report.streak.now else ""
    play = Button(lang.tr("Play on") if own else lang.tr("Play today's deal"), routes.DAILY_PLAY(), "primary")
    text = dotted(f"**{title(plugins, report.day, lang)}**", state, streak)
    return Section(text, [details] if ended or report.attempt_used else [play, details])


def preparing_screen(lang: Language) -> Screen:
    return screen(lang.tr("⏳ You are first today, so I am finding a deal worth playing. It takes a few seconds."))


def panel_note(table: TableView, lang: Language) -> str:
    if not table.is_open:
        return ""
    scoring = FORMATS[table.game.key]
    turn = lang.tr("Turn {number}", number=scoring.own_turns(table.turn + 1)) if scoring.measure == "turns" else ""
    par = words.par(scoring, table.policy.par, lang)
    return dotted(lang.tr("Daily deal"), turn, par) if table.own_seat.moves else f"{words.goal(scoring, lang)} {par}"


def result_extras(report: DayReport | None, lang: Language) -> ResultExtras:
    details = Button(lang.tr("Daily deal"), routes.DAILY())
    if report is None:
        return ResultExtras(buttons=[details], needs_server=True)
    return ResultExtras(words.own_result(report, lang), [*_share_button(report, lang), details], needs_server=True)


def shared_screen(plugins: Plugins, report: DayReport, lang: Language) -> Screen:
    """A shared result shows no card and no move."""
    day, own = report.day, report.own
    assert own is not None
    text = lines(
        small(dotted(title(plugins, day, lang), lang.day(day.date))),
        dotted(f"**{words.name(report, own, lang)}**", words.score(day, own, lang), words.against_par(day, own, lang)),
        dotted(words.place(report, lang), words.streak(report.streak.now, lang)),
    )
    return screen(text, [Button(lang.tr("Play today's deal"), routes.DAILY_PLAY())])


def daily_post(plugins: Plugins, day: Day, before: DayReport | None, lang: Language) -> Post:
    places = ""
    if before and before.places:
        then = before.day
        about = dotted(plugins.title(then.game, lang, then.rules), words.par(then.format, then.par, lang))
        date = lang.tr("Yesterday") if then.number == day.number - 1 else lang.day(then.date)
        places = lines(dotted(f"**{date}**", about), words.places(before, lang))
    shown = screen(
        places,
        heading(title(plugins, day, lang), lang.day(day.date)),
        lines(_pitch(lang), f"**{words.goal(day.format, lang)}**"),
        [Button(lang.tr("Play"), routes.DAILY_PLAY(), "success"), Button(lang.tr("Daily deal"), routes.DAILY())],
    )
    return Post(shown, final=True)


def streak_line(streak: Streak, lang: Language) -> str:
    return lang.tr("Daily streak: {now} now, {best} at best", now=streak.now, best=streak.best) if streak.best else ""


def _pitch(lang: Language) -> str:
    return lang.tr("Everyone here gets the same cards against the computer. One try, in private, about five minutes.")


def _ends(day: Day, lang: Language) -> str:
    return lang.tr("Next deal {when}", when=when(day.ends_at))


def _share_button(report: DayReport, lang: Language) -> list[Button]:
    own = report.own
    return (
        [Button(lang.tr("Share"), routes.DAILY_SHARE(own.table_id), "success")]
        if own and report.has_result and not own.shared
        else []
    )
