"""Scores, places and streaks in words, the same on every screen."""

from bot.engine.par_format import Format
from bot.features.daily.model.day import Attempt, Day
from bot.features.daily.services.results import LISTED, DayReport
from bot.i18n import Language
from bot.ui.text import NOBODY, called, dotted, escaped, lines, small

MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}


def goal(scoring: Format, lang: Language) -> str:
    if scoring.measure == "turns":
        return lang.tr("Win in as few turns as you can.")
    return lang.tr("Score as many points as you can.")


def par(scoring: Format, score: int | None, lang: Language) -> str:
    if score is None:
        return ""
    if scoring.measure == "turns":
        return lang.ntr("Par: {n} turn", "Par: {n} turns", score)
    return lang.ntr("Par: {n} point", "Par: {n} points", score)


def score(day: Day, attempt: Attempt, lang: Language) -> str:
    if attempt.score is None:
        return {
            "playing": lang.tr("under way"),
            "finished": lang.tr("no win"),
            "resigned": lang.tr("resigned"),
            "unfinished": lang.tr("not finished"),
        }[attempt.progress]
    if day.format.measure == "turns":
        return lang.ntr("won in {n} turn", "won in {n} turns", attempt.score)
    return lang.ntr("{n} point", "{n} points", attempt.score)


def against_par(day: Day, attempt: Attempt, lang: Language) -> str:
    if attempt.score is None or day.par is None:
        return par(day.format, day.par, lang)
    lead = day.format.merit(attempt.score) - day.format.merit(day.par)
    if lead > 0:
        return lang.tr("{number} better than par ({par})", number=lead, par=day.par)
    return lang.tr("{number} worse than par ({par})", number=-lead, par=day.par) if lead else lang.tr("level with par")


def place(report: DayReport, lang: Language) -> str:
    if (own := report.own_place) is None:
        return lang.tr("Unranked") if report.own and not report.own.ranked else ""
    if report.day.closed:
        return lang.tr("Place {place} of {people}", place=own, people=len(report.places))
    return lang.tr("Place {place} of {people} so far", place=own, people=len(report.places))


def streak(days: int, lang: Language) -> str:
    return lang.ntr("🔥 Streak: {n} day", "🔥 Streak: {n} days", days) if days else ""


def turnout(report: DayReport, lang: Language) -> str:
    if not report.players:
        return lang.tr("Nobody has played yet")
    return lang.ntr("{n} player so far", "{n} players so far", report.players)


def own_result(report: DayReport, lang: Language) -> str:
    day, own = report.day, report.own
    if own is None:
        return ""
    return lines(
        dotted(lang.tr("You: **{score}**", score=score(day, own, lang)), against_par(day, own, lang)),
        dotted(place(report, lang), streak(report.streak.now if own.ranked else 0, lang)),
    )


def name(report: DayReport, attempt: Attempt, lang: Language) -> str:
    return escaped(called(report.names.get(attempt.user_id, NOBODY), lang))


def places(report: DayReport, lang: Language) -> str:
    """The places are not written as a markdown list, which would renumber those that are shared."""
    listed = [
        f"– **{name(report, each, lang)}** · {score(report.day, each, lang)}"
        if each.score is None
        else f"**{number}.** **{name(report, each, lang)}** · {score(report.day, each, lang)}{MEDALS.get(number, '')}"
        for number, each in report.places[:LISTED]
    ]
    others = report.players - len(listed)
    more = lang.ntr("{n} other player", "{n} other players", others) if listed and others else ""
    return lines(*listed, small(more))
