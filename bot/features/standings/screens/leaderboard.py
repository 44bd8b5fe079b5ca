"""A server's standings, with controls for the game, the measure, the period and the page."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import get_args

from bot.engine.computer import Level
from bot.engine.phrases import signed
from bot.features.standings import routes
from bot.features.standings.model import UNRATED, Line, Measure, Page, Period
from bot.i18n import Language, msg
from bot.tables.model.results import ACTIVE_DAYS, ALL, PEOPLE
from bot.tables.model.skill import PROVISIONAL_GAMES, START, is_provisional
from bot.tables.screens.common import LEVEL_WORDS
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, in_a_list, screen
from bot.ui.text import dotted, escaped, heading, lines, small

_MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}
PROVISIONAL_NOTE = msg(
    "? marks a provisional rating: fewer than {games} rated games. It ranks below the others.", games=PROVISIONAL_GAMES
)
_LEVEL_NAMES = {"easy": msg("Easy"), "normal": msg("Normal"), "hard": msg("Hard")}
_NOBODY = msg("Nobody is on this board. `/play` opens a table.")
PERIODS: tuple[Period, ...] = ("all time", "this month", "active")
"""A control holds its period as an index into this tuple."""
KINDS: tuple[str, ...] = (*get_args(Measure), *get_args(Level))
"""A leaderboard's kind is a measure of games against people, or a level of computers to count wins against."""


@dataclass(frozen=True)
class Selection:
    """Whose leaderboard it is and what they have chosen. Each control carries the selection that it leads to."""

    viewer: int
    game: str
    kind: str
    period: Period = "active"
    page: int = 1

    @property
    def measure(self) -> Measure:
        return "rating" if self.kind == "rating" else "wins"

    @property
    def opponents(self) -> str:
        return self.kind if self.kind in get_args(Level) else PEOPLE

    @property
    def by_gain(self) -> bool:
        return self.kind == "rating" and self.period == "this month"

    def action(self, tag: str) -> str:
        return routes.LEADERBOARD(self.viewer, self.game, self.kind, PERIODS.index(self.period), self.page, tag)


def leaderboard_screen(
    plugins: Plugins, chosen: Selection, page: Page, viewer_name: str, spots: Spots, lang: Language
) -> Screen:
    titles = {ALL: lang.tr("All games")} | {key: plugins.title(key, lang) for key in plugins}
    terms = dotted(_kind_words(chosen, lang), _period_words(chosen, page, lang), season_words(page.season, lang))
    shown = [line for _, line in (*page.lines, *filter(None, [page.own]))]
    provisional = chosen.kind == "rating" and not chosen.by_gain and any(map(_is_provisional, shown))
    return screen(
        heading(dotted(lang.tr("Leaderboard"), titles[chosen.game]), terms),
        lines(*(_line(rank, line, chosen, lang) for rank, line in page.lines)) or lang.say(_NOBODY),
        lines(_own_line(page, chosen, viewer_name, lang), small(lang.say(PROVISIONAL_NOTE) * provisional)),
        *_lists(replace(chosen, page=1), titles, spots, lang),
        _page_buttons(chosen, page, lang),
    )


def season_words(season: int, lang: Language) -> str:
    return lang.tr("season {season}", season=season) if season > 1 else ""


def rating_words(line: Line, lang: Language) -> str:
    return lang.tr("unrated") if line.rating == UNRATED else f"{line.rating}{'?' * _is_provisional(line)}"


def wins_words(line: Line, lang: Language) -> str:
    games = lang.ntr("{n} game", "{n} games", line.games)
    return lang.ntr("{n} win in {games}", "{n} wins in {games}", line.wins, games=games)


def _kind_words(chosen: Selection, lang: Language) -> str:
    if chosen.kind == "rating":
        return lang.tr("By rating gained") if chosen.by_gain else lang.tr("By rating")
    return dotted(lang.tr("By wins"), lang.say(LEVEL_WORDS[chosen.opponents]) if chosen.opponents else "")


def _period_words(chosen: Selection, page: Page, lang: Language) -> str:
    if chosen.period == "this month":
        return lang.tr("since {when}", when=f"<t:{int(page.since)}:f>")
    if chosen.period == "active":
        return lang.tr("those who played in the last {days} days", days=ACTIVE_DAYS)
    return lang.tr("all time")


def _is_provisional(line: Line) -> bool:
    return line.rating != UNRATED and is_provisional(line.rated_games)


def _score(line: Line, chosen: Selection, lang: Language) -> str:
    if chosen.measure == "wins":
        return wins_words(line, lang)
    rating = signed(line.rating - START) if chosen.by_gain and line.rating != UNRATED else rating_words(line, lang)
    return dotted(rating, lang.ntr("{n} win", "{n} wins", line.wins))


def _line(rank: int, line: Line, chosen: Selection, lang: Language) -> str:
    # A markdown list would renumber the ranks that are shared.
    earned = line.wins and line.score(chosen.measure) > (START if chosen.by_gain else 0)
    medal = _MEDALS.get(rank, "") if earned else ""
    return f"**{rank}.** **{escaped(line.name)}** · {_score(line, chosen, lang)}{medal}"


def _own_line(page: Page, chosen: Selection, name: str, lang: Language) -> str:
    if page.own:
        rank, line = page.own
        place = lang.tr("Your rank, {name}: **{rank}** of {people}", name=escaped(name), rank=rank, people=page.people)
        return dotted(place, _score(line, chosen, lang))
    unranked = lang.tr("You are not on this leaderboard yet, {name}.", name=escaped(name))
    return unranked if page.people else ""


def _lists(chosen: Selection, titles: Mapping[str, str], spots: Spots, lang: Language) -> list[Select]:
    kinds = {"rating": lang.tr("Rating"), "wins": lang.tr("Wins")}
    kinds |= {level: dotted(lang.tr("Computers"), lang.say(name)) for level, name in _LEVEL_NAMES.items()}
    periods: dict[Period, str] = {
        "active": lang.tr("Active"),
        "all time": lang.tr("All time"),
        "this month": lang.tr("This month"),
    }

    def entry(label: str, to: Selection) -> Button:
        return Button(label, to.action(""), "primary" if to == chosen else "secondary")

    games = [entry(title, replace(chosen, game=key)) for key, title in titles.items()]
    return [
        in_a_list(lang.tr("Game"), routes.CHOICE("game"), [*games, *spots.other_leaderboards(chosen.viewer, lang)]),
        in_a_list(
            lang.tr("Ranked by"),
            routes.CHOICE("kind"),
            [entry(label, replace(chosen, kind=kind)) for kind, label in kinds.items()],
        ),
        in_a_list(
            lang.tr("Period"),
            routes.CHOICE("period"),
            [entry(label, replace(chosen, period=each)) for each, label in periods.items()],
        ),
    ]


def _page_buttons(chosen: Selection, page: Page, lang: Language) -> list[Button]:
    if page.pages == 1:
        return []
    targets = {
        "Top": (lang.tr("Top"), 1),
        "Previous": (lang.tr("Previous"), page.number - 1),
        "Next": (lang.tr("Next"), page.number + 1),
    }
    if page.own:
        targets["Near me"] = lang.tr("Near me"), page.own_page
    return [
        Button(label, replace(chosen, page=to).action(tag), disabled=to == page.number or not 1 <= to <= page.pages)
        for tag, (label, to) in targets.items()
    ]


def all_games_button(viewer: int, lang: Language) -> Button:
    return Button(lang.tr("All games"), Selection(viewer, ALL, "wins").action("daily"))
