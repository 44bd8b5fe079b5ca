"""Days that are over, where two games of one parted, and the month's standings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.engine.marks import PLAYED, SUGGESTED, Marks
from bot.features.daily import routes
from bot.features.daily.model.day import Day
from bot.features.daily.model.divergence import Parting
from bot.features.daily.model.ranking import BEST_DAYS, POINTS, Total
from bot.features.daily.screens import words
from bot.features.daily.screens.today import title
from bot.features.daily.services.results import DayReport, MonthReport
from bot.games.par import SEAT
from bot.i18n import Language
from bot.tables.screens.common import picture_of
from bot.tables.screens.names import names_against_computers
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen
from bot.ui.text import NOBODY, called, dotted, escaped, heading, lines, small


def no_past_screen(lang: Language) -> Screen:
    return screen(lang.tr("Once a day is over, you can compare games here and play it again."), [_today(lang)])


def past_screen(
    plugins: Plugins, report: DayReport, days: Sequence[Day], moved: bool, spots: Spots, lang: Language
) -> Screen:
    """`moved` says whether the reader played a turn of their own that day, without which there is no review."""
    day, own, winner = report.day, report.own, report.winner
    choices = [
        Choice(
            dotted(lang.day(each.date), plugins.title(each.game, lang, each.rules)),
            str(each.id),
            chosen=each.id == day.id,
        )
        for each in days
    ]
    compare: list[Button] = []
    replay: list[Button] = []
    if own and own.progress != "playing":
        compare.append(Button(lang.tr("Compare with par"), routes.DAILY_COMPARE(day.id, 1)))
        replay += spots.review(own.table_id, lang) if moved else []
    if winner and winner != own:
        compare += [Button(lang.tr("Compare with the winner"), routes.DAILY_COMPARE(day.id, 0))] if compare else []
        replay += [replace(each, label=lang.tr("Replay the winner")) for each in spots.replay(winner.table_id, lang)]
    return screen(
        heading(title(plugins, day, lang), dotted(lang.day(day.date), words.par(day.format, day.par, lang))),
        words.places(report, lang),
        words.own_result(report, lang),
        Select(lang.tr("Past days"), routes.DAILY_PAST_CHOSEN(), choices),
        compare,
        replay,
        [Button(lang.tr("Play unranked"), routes.DAILY_PLAY_PAST(day.id)), _today(lang)],
    )


def parting_screen(
    plugins: Plugins, report: DayReport, parting: Parting | None, with_par: bool, lang: Language
) -> Screen:
    day, plugin = report.day, plugins[report.day.game]
    head, back = lang.tr("Where your games parted"), [Button(lang.tr("Back"), routes.DAILY_PAST(day.id))]
    if parting is None:
        return screen(heading(head), lang.tr("They did not: you made the same moves for as long as both lasted."), back)
    said, view = plugin.words(lang), parting.view
    move = said.move(view, parting.other)
    if with_par or report.winner is None:
        theirs = lines(lang.tr("The hard computer chose: {move}.", move=move), words.par(day.format, day.par, lang))
    else:
        name, score = words.name(report, report.winner, lang), words.score(day, report.winner, lang)
        theirs = lines(lang.tr("{name} chose: {move}.", name=name, move=move), dotted(f"**{name}**", score))
    marks = Marks(plugin.game.targets(view, [parting.other]), plugin.game.targets(view, [parting.own]))
    return screen(
        heading(head, dotted(said.title_under(day.rules), said.moment(view, parting.turn))),
        picture_of(plugin, view, names_against_computers(day.format.players, SEAT, lang), lang, marks),
        lines(f"{PLAYED} " + lang.tr("You chose: {move}.", move=said.move(view, parting.own)), f"{SUGGESTED} {theirs}"),
        back,
    )


def month_screen(report: MonthReport, reader: int, last: bool, spots: Spots, lang: Language) -> Screen:
    def turn_to(label: str, to_last: bool, page: int, tag: str) -> Button:
        here = (to_last, page) == (last, report.page)
        action = routes.DAILY_MONTH(reader, int(to_last), page, tag)
        return Button(label, action, "primary" if here else "secondary", not 1 <= page <= report.pages)

    rule = lang.tr(
        "Each day gives {points} points by place, or 1 for a game with no score. Your best {days} days count.",
        points=lang.any_of(POINTS),
        days=BEST_DAYS,
    )
    pages = [
        turn_to(lang.tr("Previous"), last, report.page - 1, "previous"),
        turn_to(lang.tr("Next"), last, report.page + 1, "next"),
    ]
    return screen(
        heading(dotted(lang.tr("Leaderboard"), lang.tr("Daily deal")), _since(report.first_day, lang)),
        lines(*(_line(report, place, total, lang) for place, total in report.lines))
        or lang.tr("Nobody is on this board. `/daily` has today's deal."),
        small(rule),
        pages if report.pages > 1 else None,
        [turn_to(lang.tr("This month"), False, 1, "this"), turn_to(lang.tr("Last month"), True, 1, "last")],
        [
            Button(lang.tr("Today's deal"), routes.DAILY()),
            *spots.main_leaderboard(reader, lang),
        ],
    )


def _since(day: date, lang: Language) -> str:
    return lang.tr("The month from {day}", day=lang.day(day))


def _line(report: MonthReport, place: int, total: Total, lang: Language) -> str:
    points, days = lang.ntr("{n} point", "{n} points", total.points), lang.ntr("{n} day", "{n} days", total.days)
    name = escaped(called(report.names.get(total.user_id, NOBODY), lang))
    return dotted(f"**{place}.** **{name}**", points, days) + words.MEDALS.get(place, "")


def _today(lang: Language) -> Button:
    return Button(lang.tr("Today's deal"), routes.DAILY())
