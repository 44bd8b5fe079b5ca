"""A person's play on `/stats`, and the board by accuracy."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.engine.phrases import signed
from bot.features.review import routes
from bot.features.review.model.progress import (
    FEWEST_RANKED_GAMES,
    LATEST_GAMES,
    PAGE_LENGTH,
    AccuracyPage,
    Form,
    Judged,
    Ranked,
    commonest_mistake,
    form_of,
)
from bot.i18n import Language
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, in_rows
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, Section, page_buttons, screen
from bot.ui.text import dotted, escaped, heading, labelled, lines, small

_BARS, _MOST_BARS = "▁▂▃▄▅▆▇█", 10


def stats_section(plugins: Plugins, latest: Mapping[str, Sequence[Judged]], lang: Language) -> Section:
    forms = {game: form for game, judged in latest.items() if (form := form_of(judged)).accuracies}
    title = lang.tr("**Accuracy**, in the last {games} games of each", games=LATEST_GAMES) if forms else ""
    listed = [f"- {labelled(plugins.title(game, lang), _form_words(form, lang), lang)}" for game, form in forms.items()]
    has_luck = any(form.luck is not None for form in forms.values())
    note = small(lang.tr("Luck is what the cards added to the chance of winning, in points a game.") * has_luck)
    if (worst := commonest_mistake(latest)) is None:
        return Section(lines(title, *listed, note))
    mistake = lang.ntr(
        "**Commonest mistake**, in {n} game of {game}: “{mistake}”",
        "**Commonest mistake**, in {n} games of {game}: “{mistake}”",
        worst.games,
        game=plugins.title(worst.game, lang),
        mistake=plugins[worst.game].words(lang).reason(worst.fault),
    )
    return Section(lines(title, *listed, note, mistake), [Button(lang.tr("Practise this"), routes.PRACTISE_FAULT())])


def _form_words(form: Form, lang: Language) -> str:
    """Beyond a few games, each bar stands for two, so that the line fits a phone."""
    each = 1 if len(form.accuracies) <= _MOST_BARS else 2
    means = (fmean(form.accuracies[start : start + each]) for start in range(0, len(form.accuracies), each))
    bars = "".join(_BARS[round(mean * (len(_BARS) - 1))] for mean in means) if len(form.accuracies) > 1 else ""
    luck = "" if form.luck is None else lang.tr("luck {points}", points=signed(form.luck))
    return dotted(f"**{lang.percent(fmean(form.accuracies))}** {bars}".rstrip(), luck)


def ranked_games(plugins: Plugins) -> list[str]:
    return [key for key, plugin in plugins.items() if plugin.game.computer.measures_skill]


def board_button(plugins: Plugins, viewer: int, lang: Language) -> Button | None:
    games = ranked_games(plugins)
    return Button(lang.tr("Accuracy"), routes.ACCURACY(viewer, games[0], 1, "")) if games else None


def board_screen(plugins: Plugins, page: AccuracyPage, viewer: int, spots: Spots, lang: Language) -> Screen:
    terms = lang.tr(
        "Accuracy in the last {games} games between people, from {fewest} on",
        games=LATEST_GAMES,
        fewest=FEWEST_RANKED_GAMES,
    )
    games = [
        Button(
            plugins.title(key, lang),
            routes.ACCURACY(viewer, key, 1, "game"),
            "primary" if key == page.game else "secondary",
        )
        for key in ranked_games(plugins)
    ]
    has_next = page.number * PAGE_LENGTH < page.people
    pages = page_buttons(page.number, has_next, lambda number: routes.ACCURACY(viewer, page.game, number, ""), lang)
    listed = lines(*(f"**{line.rank}.** **{escaped(line.name)}** · {_figures(line, lang)}" for line in page.lines))
    return screen(
        heading(dotted(lang.tr("Leaderboard"), plugins.title(page.game, lang)), terms),
        listed or lang.tr("Nobody is on this board. `/play` opens a table."),
        _own_line(page.own, page.people, lang) if page.own else "",
        *in_rows(games),
        [*spots.main_leaderboard(viewer, lang), *pages],
    )


def _figures(line: Ranked, lang: Language) -> str:
    return dotted(lang.percent(line.percent / 100), lang.ntr("{n} game", "{n} games", line.games))


def _own_line(own: Ranked, people: int, lang: Language) -> str:
    place = lang.tr("Your rank, {name}: **{rank}** of {people}", name=escaped(own.name), rank=own.rank, people=people)
    return dotted(place, _figures(own, lang))
