"""A player's private panel: the table as their seat sees it, and what they can do.

A phone shows the bottom of a long message, and keeps that in place through an edit. So what a turn needs comes last,
and the last row is always the same one, which starts with `Hint` and `More`.
"""

from dataclasses import dataclass, replace

from bot.engine.marks import SUGGESTED, Marks, Targets
from bot.engine.wording import explain
from bot.i18n import Language, Message
from bot.tables.model.preferences import Preferences
from bot.tables.model.view import TableView
from bot.tables.screens import common, more, recent_moves, routes
from bot.tables.screens.clock_lines import own_clock
from bot.tables.screens.games import next_game_button
from bot.tables.screens.names import drawn_names, names
from bot.tables.screens.panel_state import Choosing, PanelState
from bot.tables.screens.spots import Spots
from bot.tables.screens.verdict import running_score
from bot.ui.controls import Button, Controls, Display, Row, Select
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Screen, routed, screen
from bot.ui.text import dotted, escaped, heading, lines, small, when, within


@dataclass(frozen=True, slots=True)
class PanelRequest:
    """What a panel depends on besides its table."""

    state: PanelState
    preferences: Preferences
    board_link: str = ""
    trouble: Message | None = None
    """This is why the board cannot be updated, if it cannot."""
    next_game: bool = False
    """Whether another table waits for them, while this one does not."""
    note: str = ""
    """This line comes from the feature that opened the table."""


def place_line(table: TableView, board_link: str, lang: Language) -> str:
    if table.is_private:
        return lang.tr("`/hand` brings this game back.") if table.is_open else ""
    return dotted(escaped(table.server_name), f"[{lang.tr('Go to the board')}]({board_link})")


def panel_screen(plugin: AnyPlugin, table: TableView, request: PanelRequest, spots: Spots, lang: Language) -> Screen:
    state, words, sort = request.state, plugin.words(lang), request.preferences.hand_sort
    sort = "suit" if sort == "melds" and not table.helpers else sort  # Finding melds is a helper's work.
    choosing = state.choosing_at(table)
    display = Display(table.helpers, sort, names(table, lang), state.deals_seen)
    controls = (
        Controls() if table.own_seat.left else plugin.panel.controls(table.position, choosing.page, lang, display)
    )
    view = controls.shown or table.position
    head = heading(
        words.title_under(table.chosen), lines(place_line(table, request.board_link, lang), running_score(table, lang))
    )
    last_row = _last_row(plugin, table, state, controls, lang)
    if request.next_game and not state.menu:
        last_row = [*last_row, next_game_button(table, lang)]
    refusal = f"⚠️ {explain(why, lang, names(table, lang))}" if (why := state.refusal_at(table)) else ""
    if state.menu not in (None, "menu"):
        return screen(head, *more.opened_page(plugin, table, view, state, lang), refusal, last_row)

    prompt, rows = _offer(plugin, table, state, controls, spots, lang)
    warning = small(lang.say(request.trouble)) if request.trouble else ""
    status = lines(
        warning,
        small(request.note),
        common.remarks(plugin, table, lang),
        own_clock(plugin, table, lang),
        _turn_line(table, lang),
        prompt,
        refusal,
    )
    goal = small(words.goal(view)) if table.own_seat.moves == 0 else ""
    position = (words.describe if request.preferences.position_in_words else words.position)(view, names(table, lang))
    earlier, latest = recent_moves.of_panel(plugin, table, controls.shown, lang)
    if choosing.hint:  # The picture with its mark must stay in view, above the hint's longer prompt.
        earlier, latest = [*earlier, *latest], []
    told = recent_moves.fitted(latest, head, goal, status)
    above = lines(goal, within(position, head, goal, told, status))
    return screen(
        lines(head, above, recent_moves.fitted(earlier, head, above, told, status)),
        common.picture_of(
            plugin, view, drawn_names(table.seats), lang, Marks(suggested=_targets(table, choosing), sort=sort)
        ),
        told,
        status,
        *rows,
        last_row,
    )


def _targets(table: TableView, choosing: Choosing) -> Targets:
    move = choosing.hint.move if choosing.hint else choosing.to_confirm
    return Targets() if move is None else table.game.targets(table.position, [move])


def _offer(
    plugin: AnyPlugin, table: TableView, state: PanelState, controls: Controls, spots: Spots, lang: Language
) -> tuple[str, list[Row]]:
    """Returns the prompt and the rows under it."""
    choosing, words, view = state.choosing_at(table), plugin.words(lang), table.position
    if state.menu:
        return controls.prompt if choosing.page else "", more.menu_rows(
            plugin, table, controls, state.list_edition, spots, lang
        )
    if choosing.to_confirm is not None:
        return lang.tr("{mark} **{move}?**", mark=SUGGESTED, move=words.move(view, choosing.to_confirm)), []
    prompt = controls.prompt
    if hint := choosing.hint:
        prompt = f"{SUGGESTED} {words.with_reason(words.move(view, hint.move), hint.reason)}"
    rows = [replace(row, edition=state.list_edition) if isinstance(row, Select) else row for row in controls.rows]
    return prompt, routed(rows, lambda action: routes.MOVE(table.id, table.decision, action))


def _turn_line(table: TableView, lang: Language) -> str:
    seat = table.own_seat
    if table.my_turn and seat.reminded and seat.deadline and seat.notice != "last_call":
        return lang.tr("⏰ **Your turn**, and time is nearly up: I move for you {when}", when=when(seat.deadline))
    return common.turn_line(table, lang)


def _last_row(
    plugin: AnyPlugin, table: TableView, state: PanelState, controls: Controls, lang: Language
) -> list[Button]:
    """`Back` takes the place of `More`, and what makes a move comes after both: a double tap does no harm."""
    choosing = state.choosing_at(table)
    busy = bool(state.menu or choosing.hint or controls.shown) or choosing.to_confirm is not None
    hint = Button(lang.tr("Hint"), routes.HINT(table.id, table.decision), disabled=busy or not table.my_turn)
    row = [hint] if table.gives_hints else []
    if state.menu:
        return [
            *row,
            Button(lang.tr("Back"), routes.MORE(table.id, "", 0), "primary" if table.my_turn else "secondary"),
        ]
    if choosing.to_confirm is not None:
        confirm = routes.CONFIRM(table.id, table.decision, table.game.write(choosing.to_confirm))
        back = Button(lang.tr("Back"), routes.MORE(table.id, "", 0))
        return [*row, back, Button(lang.tr("Confirm"), confirm, "success")]
    urged = controls.stalled and table.policy.may_abandon
    row.append(Button(lang.tr("More"), routes.MORE(table.id, "menu", 0), "danger" if urged else "secondary"))
    return [*row, *_just_now(table, choosing, lang)]


def _just_now(table: TableView, choosing: Choosing, lang: Language) -> list[Button]:
    """Returns what the player is asked to answer, or needs while they have no move."""
    if table.own_seat.left:
        return [common.back_button(table, lang)] if table.own_seat.presence == "away" else []
    if choosing.hint:
        follow = routes.FOLLOW_HINT(table.id, table.decision, table.game.write(choosing.hint.move))
        return [Button(lang.tr("Play the hint"), follow, "success")]
    if table.is_private and not table.my_turn:  # After a restart, nothing but a tap can update this panel.
        return [Button(lang.tr("Refresh"), routes.HAND(table.id))]
    return common.ballot_buttons(table, lang)
