"""How a game ended. A phone shows the bottom of a message, so who won comes last."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.i18n import Language
from bot.tables.model.policy import PRACTICE
from bot.tables.model.view import TableView
from bot.tables.screens import practice, routes
from bot.tables.screens.common import picture_of
from bot.tables.screens.names import drawn_names, name_of, names
from bot.tables.screens.reading import check_button
from bot.tables.screens.recent_moves import fitted, story
from bot.tables.screens.spots import Spots
from bot.tables.screens.verdict import crown, headline, rating_change, reason, running_score
from bot.ui.controls import Button, Link, in_rows
from bot.ui.plugin import AnyPlugin, with_rule_set
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading, lines, small, within

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_TOLD_IN_FULL = 3
"""At a larger table each place must keep to one line of a phone, so its rating has no words."""


@dataclass(frozen=True, slots=True)
class ResultExtras:
    """What a kind of table puts on its result."""

    line: str = ""
    """This line is shown last, under the places. It has at most 300 characters."""
    buttons: Sequence[Button | Link] = ()
    """These buttons take the place of `Rematch`."""
    needs_server: bool = False
    """Whether the buttons work only in the table's own server, and so are left out elsewhere."""


def result_screen(
    plugin: AnyPlugin,
    table: TableView,
    subtitle: str,
    spots: Spots,
    lang: Language,
    extras: ResultExtras | None = None,
    *,
    top_row: Sequence[Button] = (),
    swap_rows: bool = False,
) -> Screen:
    """A second tap on the winning move must start no game. It lands above the last row or, with `swap_rows`, on it."""
    if table.shrunk:
        return _one_line(plugin, table, extras or ResultExtras(), spots, lang)
    words, extras = plugin.words(lang), extras or _usual_extras(table, spots, lang)
    head = heading(words.title_under(table.chosen), subtitle)
    ending = lines(
        why_and_who(plugin, table, lang), *_places(plugin, table, lang), running_score(table, lang), extras.line
    )
    if table.position is None:
        return screen(head, ending, top_row, *in_rows([*extras.buttons, check_button(table, lang)]))
    position = within(words.position(table.position, names(table, lang)), head, ending)
    released = table.released_seed is not None
    harmless = [*(spots.replay(table.id, lang) if released else []), check_button(table, lang)]
    onward = [*extras.buttons, *(spots.review(table.id, lang) if released and table.has_moves_to_review else [])]
    return screen(
        lines(head, position, fitted(story(plugin, table, 1, lang), head, position, ending)),
        picture_of(plugin, table.position, drawn_names(table.seats), lang, crown(table)),
        ending,
        top_row,
        *((onward, harmless) if swap_rows else (harmless, onward)),
    )


def _one_line(plugin: AnyPlugin, table: TableView, extras: ResultExtras, spots: Spots, lang: Language) -> Screen:
    others = [name for name, seat in zip(names(table, lang), table.seats, strict=True) if not seat.won]
    game = plugin.words(lang).title_under(table.chosen)
    line = dotted(
        headline(table, lang), lang.tr("{game} with {name}", game=game, name=lang.all_of(others)) if others else game
    )
    replay = spots.replay(table.id, lang) if table.released_seed else []
    return screen(lines(small(line), extras.line), [*replay, *extras.buttons])


def why_and_who(plugin: AnyPlugin, table: TableView, lang: Language) -> str:
    played_out = table.verdict.counts and table.ended is None and table.position is not None
    by_the_rules = plugin.words(lang).ending(table.position, names(table, lang)) if played_out else ""
    return lines(f"### {headline(table, lang)}", by_the_rules, reason(table, lang))


def rematch_button(table: TableView, action: str, lang: Language) -> Button:
    return Button(lang.tr("Rematch") if table.could_be_rated else lang.tr("Rematch (casual)"), action, "success")


def _usual_extras(table: TableView, spots: Spots, lang: Language) -> ResultExtras:
    if not table.policy.may_rematch:
        return ResultExtras()
    if table.policy.kind == PRACTICE:
        again = rematch_button(table, routes.PRACTISE(with_rule_set(table.game, table.chosen)), lang)
        if upward := practice.next_level_button(table, lang):
            return ResultExtras(buttons=[upward, replace(again, style="secondary")])
        return ResultExtras(buttons=[again, practice.options_button(table, lang)])
    return ResultExtras(buttons=spots.rematch(table, lang))


def _places(plugin: AnyPlugin, table: TableView, lang: Language) -> list[str]:
    """Returns the places, best first and leavers last. Teammates share a line if all but their names is the same."""
    verdict, sides = table.verdict, table.sides
    order = sorted(
        range(1, len(verdict.places) + 1), key=lambda n: (n in verdict.left, verdict.places[n - 1], sides[n - 1])
    )
    alike = groupby(order, key=lambda n: (sides[n - 1], _place(table, n), _figures(plugin, table, n, lang)))
    return [
        dotted(f"{place} **{lang.all_of(name_of(table.seat(number), lang) for number in seats)}**", figures)
        for (_, place, figures), seats in alike
    ]


def _place(table: TableView, number: int) -> str:
    """Gold is for winners only. A leaver has no place, which might be the same as that of a teammate who stayed."""
    verdict = table.verdict
    place = verdict.places[number - 1]
    if number in verdict.left:
        return "🏳️" if number in verdict.resigned else "💤"
    return "🤝" if place == 1 and number not in verdict.winners else _MEDALS.get(place, f"#{place}")


def _figures(plugin: AnyPlugin, table: TableView, number: int, lang: Language) -> str:
    """The scores of a game that was cut short decided nothing, so they are left out."""
    outcome = table.outcome
    score = plugin.words(lang).score(outcome.scores[number - 1]) if outcome and outcome.over else ""
    return dotted(score, rating_change(table.seat(number), lang, brief=len(table.seats) > _MOST_TOLD_IN_FULL))
