"""One step of a finished game, with the way to the others and the record."""

from math import ceil

from bot.engine.marks import NO_MARKS
from bot.features.history import routes
from bot.features.history.services import Replay
from bot.i18n import Language, msg
from bot.tables.screens.common import picture_of
from bot.tables.screens.names import drawn_names, names
from bot.tables.screens.recent_moves import fitted, tell
from bot.tables.screens.result import why_and_who
from bot.tables.screens.spots import Spots
from bot.tables.screens.verdict import crown
from bot.ui.controls import SELECT_LENGTH, Button, Choice, Select
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Download, Screen, screen
from bot.ui.text import heading

_NO_PICTURES = msg(
    "The rules have been corrected since this game, so here are its moves as they were told, without pictures."
)
MOVES_TOLD_WITHOUT_PICTURES = 8


def replay_screen(plugin: AnyPlugin, replay: Replay, at: int, spots: Spots, lang: Language) -> Screen:
    table, steps, words = replay.table, replay.steps, plugin.words(lang)
    last = len(steps) - 1
    at = min(max(at, 0), last)
    head = heading(
        lang.tr("{game} · replay of #{number}", game=words.title_under(table.chosen), number=table.id),
        lang.tr("Move {number} of {last}", number=at, last=last) if at else _step_name(0, lang),
    )
    ending, marks = (why_and_who(plugin, table, lang), crown(table)) if at == last else ("", NO_MARKS)
    if (view := steps[at].position) is None:
        picture, position, first = None, lang.say(_NO_PICTURES), max(0, at + 1 - MOVES_TOLD_WITHOUT_PICTURES)
    else:
        if (move := steps[at].move) and not table.game.belongs(move.event, view):
            view = table.game.recap(view)
        picture, position, first = (
            picture_of(plugin, view, drawn_names(table.seats), lang, marks),
            words.position(view, names(table, lang)),
            at,
        )
    told = [tell(plugin, table, step.move, lang) for step in steps[first : at + 1] if step.move]
    return screen(
        head,
        Download(f"parlour-{table.game.key}-{table.id}.json", replay.record),
        position,
        picture,
        fitted(told, head, position, ending),
        ending,
        spots.review(table.id, lang) if at in (0, last) and table.viewer and table.has_moves_to_review else None,
        _buttons(table.id, at, last, lang),
        _jump_select(table.id, at, last, lang),
    )


def _step_name(number: int, lang: Language) -> str:
    return lang.tr("Move {number}", number=number) if number else lang.tr("The deal")


def _buttons(table_id: int, at: int, last: int, lang: Language) -> list[Button]:
    targets = {
        "First": (lang.tr("First"), 0),
        "Previous": (lang.tr("Previous"), max(at - 1, 0)),
        "Next": (lang.tr("Next"), min(at + 1, last)),
        "Last": (lang.tr("Last"), last),
    }
    return [
        Button(label, routes.STEP(table_id, to, tag), "primary" if tag == "Next" else "secondary", to == at)
        for tag, (label, to) in targets.items()
    ]


def _jump_select(table_id: int, at: int, last: int, lang: Language) -> Select | None:
    stride = 5 * ceil((last + 1) / (5 * SELECT_LENGTH))
    choices = [Choice(_step_name(number, lang), str(number)) for number in range(0, last + 1, stride)]
    placeholder = lang.tr("Jump to another move (now {number})", number=at)
    return Select(placeholder, routes.STEP_CHOSEN(table_id), choices) if len(choices) > 1 else None
