"""What a moderator sees of a member, and the question before each measure."""

from bot.features.moderation import routes
from bot.features.moderation.model import BAR_DAYS, Measure, Standing, may_forfeit
from bot.features.moderation.screens.log import act_words
from bot.i18n import Language
from bot.tables.model.people import Person
from bot.tables.model.view import TableView
from bot.ui.controls import Button, Choice, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen, stacked_question
from bot.ui.text import dotted, escaped, heading, lines, small

GAMES_LISTED = 20


def measures(plugins: Plugins, standing: Standing, moderator_id: int, lang: Language) -> dict[Measure, str]:
    """Returns the label of each measure that this moderator can take now."""
    games = [table for table in standing.games if may_forfeit(table, moderator_id)][:GAMES_LISTED]
    found = {
        Measure("forfeit", table.id): lang.tr("Forfeit {game}", game=_game(plugins, table, lang)) for table in games
    }
    bars = (lang.tr("Bar for a day"), lang.tr("Bar for a week"), lang.tr("Bar for good"))
    found |= {Measure("bar", days): label for days, label in zip(BAR_DAYS, bars, strict=True)}
    if standing.bar:
        found[Measure("unbar")] = lang.tr("Lift the bar")
    if standing.results:
        found[Measure("void", standing.results)] = lang.tr("Void all results")
    return found


def member_screen(
    plugins: Plugins, member: Person, standing: Standing, moderator_id: int, news: str, lang: Language
) -> Screen:
    """`news` says what has just been done."""
    choices = [
        Choice(label, f"{measure.kind}:{measure.number}")
        for measure, label in measures(plugins, standing, moderator_id, lang).items()
    ]
    games = [
        dotted(
            lang.tr(
                "- Playing {game} in {channel}", game=_game(plugins, table, lang), channel=f"<#{table.channel_id}>"
            ),
            ""
            if may_forfeit(table, moderator_id)
            else lang.tr("your own game, which only another moderator can forfeit"),
        )
        for table in standing.games[:GAMES_LISTED]
    ]
    results = standing.results + standing.own_losses
    return screen(
        heading(dotted(lang.tr("Moderate"), escaped(member.name))),
        lines(
            *games,
            "- " + lang.ntr("{n} result counts here", "{n} results count here", results),
            f"- ⛔ {act_words(standing.bar, lang)}" if standing.bar else "",
        ),
        news,
        Select(lang.tr("Choose what to do. I ask first."), routes.ASK(member.user_id, member.name), choices),
        [Button(lang.tr("What moderators have done"), routes.LOG(1))],
    )


def question(
    member: Person, standing: Standing, measure: Measure, label: str, channel_id: int, lang: Language
) -> Screen:
    """`channel_id` is where the member will be told."""
    told = lang.tr("I tell them in {channel}, and list it under your name.", channel=f"<#{channel_id}>")
    return stacked_question(
        lines(heading(dotted(escaped(member.name), label)), _what_follows(standing, measure, lang), small(told)),
        Button(label, routes.ACT(member.user_id, *measure, member.name), "danger"),
        Button(lang.tr("Cancel"), routes.MEMBER(member.user_id, member.name)),
    )


def _what_follows(standing: Standing, measure: Measure, lang: Language) -> str:
    match measure.kind:
        case "forfeit":
            return lang.tr(
                "They rank last, as if they had resigned, and a rated game stays rated. There is no way back."
            )
        case "bar":
            return lang.tr(
                "They can start or join nothing in this server, even after **Forget me**. "
                "They leave its lobbies, cups and game nights now, and lose a cup's game. Their other games go on."
            )
        case "unbar":
            return lang.tr("They can play in this server again.")
        case "void":
            voided = lang.ntr(
                "Their {n} result is taken back for good: a daily score, or a game of this season for all in it.",
                "Their {n} results are taken back for good: daily scores, and this season's games for all in them.",
                standing.results,
            )
            staying = lang.ntr(
                "{n} game stays, since only another moderator can void what bears on your own results.",
                "{n} games stay, since only another moderator can void what bears on your own results.",
                standing.own_losses,
            )
            others = lang.tr("Whoever loses a win is told too. A cup may replay a match, or change its champion.")
            return lines(voided, others, staying if standing.own_losses else "")


def _game(plugins: Plugins, table: TableView, lang: Language) -> str:
    return f"{plugins.title(table.game.key, lang, table.chosen)} #{table.id}"
