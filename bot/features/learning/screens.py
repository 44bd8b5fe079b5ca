"""A game's illustrated rules, and its lesson. Neither needs a table: a control says which page or step it is on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.engine.base import AnyGame
from bot.engine.common_words import unbroken
from bot.engine.guide import Lesson
from bot.engine.marks import Marks
from bot.engine.options import Options
from bot.engine.positions import reach
from bot.features.learning import routes
from bot.i18n import Language
from bot.tables.model.lobby import COMPUTER_NAMES
from bot.tables.model.view import TableView
from bot.tables.screens.common import picture_of, table_buttons
from bot.tables.screens.names import names_against_computers
from bot.tables.screens.recent_moves import fitted
from bot.tables.screens.spots import NextStep
from bot.tables.screens.typed_moves import offers
from bot.ui.controls import Button, Row, Select, Show, in_rows
from bot.ui.plugin import AnyPlugin, Plugins, with_rule_set
from bot.ui.route import UnknownControl
from bot.ui.screen import Block, Screen, routed, screen
from bot.ui.text import heading, lines

LEARNER = 1


def which_rules_screen(plugins: Plugins, lang: Language) -> Screen:
    games = [Button(plugins.title(key, lang), routes.RULES_PAGE(key, 0, 0), "primary") for key in plugins]
    return screen(lang.tr("The rules of which game?"), *in_rows(games))


def which_lesson_screen(plugins: Plugins, lang: Language) -> Screen:
    blocks: list[Block] = [heading(lang.tr("Learn a game"), lang.tr("You learn by playing a few moves, in private."))]
    for key, plugin in plugins.items():
        words = plugin.words(lang)
        blocks += [words.pitch, [Button(words.title, routes.LEARN(key), "primary")]]
    return screen(*blocks)


def rules_screen(plugin: AnyPlugin, options: Options, table_id: int, index: int, lang: Language) -> Screen:
    """`table_id` is the table whose house rules these are, or 0."""
    game, words = plugin.game, plugin.words(lang)
    pages, key = words.pages(options), with_rule_set(game, options)
    index = max(0, min(index, len(pages) - 1))
    page, last = pages[index], index == len(pages) - 1
    buttons = [
        Button(lang.tr("Previous"), routes.RULES_PAGE(key, table_id, index - 1), disabled=index == 0),
        Button(lang.tr("Next"), routes.RULES_PAGE(key, table_id, index + 1), "primary", disabled=last),
        learn_button(key, lang),
    ]
    where = lang.tr(
        "{game} rules · page {page} of {pages}", game=words.title_under(options), page=index + 1, pages=len(pages)
    )
    picture = picture_of(
        plugin,
        game.view(reach(game, page.example), page.seat),
        names_against_computers(page.example.players, page.seat, lang),
        lang,
    )
    return screen(heading(page.title, where), picture, page.text, buttons)


@dataclass(frozen=True, slots=True)
class Progress:
    view: Any
    events: list[Any]
    """This is what came of the step before."""


def lesson_after(game: AnyGame, lesson: Lesson, steps_done: int) -> Progress:
    state = reach(game, lesson.start)
    events: list[Any] = []
    for step in lesson.steps[:steps_done]:
        events = []
        for seat, text in (*((LEARNER, move) for move in step.moves), *step.replies):
            state, event = game.play(state, seat, game.read(text))
            events += [] if event is None else [event]
    return Progress(game.view(state, LEARNER), events)


@dataclass(frozen=True, slots=True)
class Place:
    """This is where a learner is in a lesson."""

    step: int = 0
    page: str = ""
    tapped_wrongly: bool = False
    is_done: bool = False


def place_after_tap(
    plugin: AnyPlugin, rules: Options, index: int, action: str, values: Sequence[str], lang: Language
) -> Place:
    """Returns the lesson's next step if this was its move, and else the same one again."""
    game, lesson = plugin.game, plugin.words(lang).lesson(rules)
    if not 0 <= index < len(lesson.steps):
        raise UnknownControl
    meant = plugin.panel.resolve(lesson_after(game, lesson, index).view, action, values)
    if isinstance(meant, Show):
        return Place(index, meant.page)
    if meant.moves == tuple(map(game.read, lesson.steps[index].moves)):
        return Place(index + 1, is_done=index + 1 == len(lesson.steps))
    return Place(index, tapped_wrongly=True)


def usual_next_step(key: str, lang: Language, *, may_open: bool) -> NextStep:
    practise, table = table_buttons(key, lang)
    return NextStep("", [practise, *([table] if may_open else []), Button(lang.tr("Rules"), routes.RULES(key, 0))])


def lesson_screen(
    plugin: AnyPlugin, rules: Options, place: Place, lang: Language, onward: NextStep | None = None
) -> Screen:
    """`onward` is shown once the lesson is done."""
    index, page = place.step, place.page
    correction = lang.tr("**Not that one just now.** Here it is again:") if place.tapped_wrongly else ""
    game, words = plugin.game, plugin.words(lang)
    lesson, name = words.lesson(rules), words.title_under(rules)
    progress = lesson_after(game, lesson, index)
    names = (lang.tr("You"), *map(unbroken, COMPUTER_NAMES))[: lesson.start.players]
    told = fitted([words.event(event, names, LEARNER) for event in progress.events])
    view = progress.view
    if place.is_done:
        head = heading(lang.tr("Learn {game} · done!", game=name), lang.tr("This lesson counts toward nothing."))
        position = (
            lines(words.position(view, names), told),
            picture_of(plugin, view, names_against_computers(lesson.start.players, LEARNER, lang), lang),
        )
        return screen(head, *position, f"🎓 {lesson.farewell}", *(onward or ()))
    step = lesson.steps[index]
    moves = [game.read(move) for move in step.moves]
    title = lang.tr("Learn {game} · step {step} of {steps}", game=name, step=index + 1, steps=len(lesson.steps))
    return screen(
        heading(title, words.goal(view)),
        lines(words.position(view, names), told),
        picture_of(
            plugin,
            view,
            names_against_computers(lesson.start.players, LEARNER, lang),
            lang,
            Marks(suggested=game.targets(view, moves)),
        ),
        lines(correction, f"🎓 {step.text}"),
        *routed(
            pointing_to(plugin, view, page, moves, lang),
            lambda tap: routes.LESSON(with_rule_set(game, rules), index, tap),
        ),
    )


def pointing_to(plugin: AnyPlugin, view: Any, page: str, moves: Sequence[Any], lang: Language) -> list[Row]:
    """A page's rows, with only the next tap towards these moves in colour: green. A list has no colour, so a move
    that is chosen from one also gets a button."""
    first = next(each.taps[0] for each in offers(plugin, view, page, lang) if each.moves == tuple(moves))
    rows: list[Row] = []
    for row in plugin.panel.controls(view, page, lang).rows:
        if row == first:
            rows.append([Button(plugin.words(lang).move(view, moves[0]), plugin.game.write(moves[0]), "success")])
        if not isinstance(row, Select):
            row = [
                replace(item, style="success" if item == first else "secondary") if isinstance(item, Button) else item
                for item in row
            ]
        rows.append(row)
    return rows


def learn_button(key: str, lang: Language) -> Button:
    return Button(lang.tr("Learn"), routes.LEARN(key))


def rules_button(table: TableView, lang: Language) -> Button:
    return Button(lang.tr("Rules"), routes.RULES(table.game.key, table.id))
