"""One person's games, wins, streaks and ratings in a server."""

from bot.features.standings.model import Profile
from bot.features.standings.screens.chart import SYMBOLS, rating_chart
from bot.features.standings.screens.leaderboard import PROVISIONAL_NOTE, rating_words, season_words, wins_words
from bot.i18n import Language
from bot.tables.model.results import ALL, Rivalry
from bot.tables.screens.common import LEVEL_WORDS
from bot.ui.plugin import Plugins
from bot.ui.screen import Picture, Screen, Section, screen
from bot.ui.text import dotted, escaped, heading, labelled, lines, small


def stats_screen(plugins: Plugins, profile: Profile, viewer_name: str, lang: Language, more: Section) -> Screen:
    """`more` is what other features say about the player."""
    name = escaped(profile.player.name)
    curves = [(plugins.title(key, lang), profile.curves[key]) for key in plugins if key in profile.curves]
    if any(rating_words(line, lang).endswith("?") for line in profile.lines.values()):
        note = lang.say(PROVISIONAL_NOTE)
    else:
        note = "" if curves else lang.tr("A rated game, with only people in it, gives a rating.")
    return screen(
        heading(dotted(lang.tr("Stats"), name), dotted(lang.tr("In this server"), season_words(profile.season, lang))),
        _chart(curves, lang) if curves else None,
        small(dotted(*(f"{symbol} {title}" for symbol, (title, _) in zip(SYMBOLS, curves, strict=False)))),
        _against_people(plugins, profile, lang),
        _head_to_head(profile.rivalry, escaped(viewer_name), name, lang) if profile.rivalry else "",
        _against_computers(profile, lang),
        lines(small(note), more.text),
        more.buttons,
    )


def _against_people(plugins: Plugins, profile: Profile, lang: Language) -> str:
    if (overall := profile.lines.get(ALL)) is None:
        return ""
    played = [(plugins.title(key, lang), line) for key in plugins if (line := profile.lines.get(key))]
    return lines(
        f"**{wins_words(overall, lang)}** ({lang.percent(overall.wins / overall.games)})",
        lang.tr(
            "Winning streak: {now} now, {best} at best", now=profile.player.streak, best=profile.player.best_streak
        ),
        *(
            f"- {labelled(title, dotted(rating_words(line, lang), wins_words(line, lang)), lang)}"
            for title, line in played
        ),
    )


def _against_computers(profile: Profile, lang: Language) -> str:
    levels = [
        f"- {labelled(lang.say(LEVEL_WORDS[level]), wins_words(line, lang), lang)}"
        for level, line in profile.computers.items()
    ]
    return lines(f"**{lang.tr('Against computers')}**", *levels) if levels else ""


def _chart(curves: list[tuple[str, list[int]]], lang: Language) -> Picture:
    told = [
        lang.ntr(
            "{game} from {first} to {last} over {n} game",
            "{game} from {first} to {last} over {n} games",
            len(curve) - 1,
            game=title,
            first=curve[0],
            last=curve[-1],
        )
        for title, curve in curves
    ]
    alt = lang.tr("The rating over the latest rated games: {curves}.", curves="; ".join(told))
    return Picture(rating_chart, curves, alt)


def _head_to_head(rivalry: Rivalry, viewer: str, other: str, lang: Language) -> str:
    if rivalry == Rivalry():
        return lang.tr("Head-to-head: {names} have not finished a game together.", names=lang.all_of([viewer, other]))
    score = f"{rivalry.ahead}–{rivalry.behind}"
    return dotted(
        lang.tr("Head-to-head: {one} **{score}** {other}", one=viewer, score=score, other=other),
        lang.ntr("{n} level", "{n} level", rivalry.level) if rivalry.level else "",
        lang.ntr("{n} game as teammates", "{n} games as teammates", rivalry.together) if rivalry.together else "",
    )
