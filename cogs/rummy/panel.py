"""Rummy's controls. An action is the notation of its move, unless it is one of the few named here.

Throughout a turn, `Undo` starts the bottom row and no move stands in that row. So a second tap there cannot draw.
"""

from collections.abc import Sequence
from dataclasses import replace

from typing_extensions import override

from bot.engine.cards import JOKER
from bot.engine.common_words import pretty
from bot.engine.errors import Refusal
from bot.engine.marks import Sort
from bot.engine.wording import explain
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.forming import readings
from bot.games.rummy.rules.legal import adds_and_swaps, can_undo, checked, new_melds, unfinished
from bot.games.rummy.rules.melds import SMALLEST_MELD, points
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Lay, Move
from bot.games.rummy.rules.notation import write
from bot.games.rummy.rules.opening import NoOpeningWithTaken, best_opening, thrifty_opening, why_no_opening
from bot.games.rummy.rules.plans import last_discard
from bot.games.rummy.rules.rules import is_new_deal, recap
from bot.games.rummy.rules.taking import can_use_take
from bot.games.rummy.rules.turn import after_taking
from bot.games.rummy.rules.view import View
from bot.games.rummy.words.card_words import discard_name, spelt_out
from bot.i18n import Language
from bot.message import Message, msg
from bot.ui.controls import (
    SELECT_LENGTH,
    USUAL,
    Button,
    Choice,
    Controls,
    Display,
    Panel,
    Play,
    Row,
    Select,
    Show,
    Style,
)
from bot.ui.text import lines
from cogs.rummy import prompts
from cogs.rummy.selects import BUILD, add_select, build_select, discard_select, meld_select

_OPEN = "open"
_RESTART = "restart"
_SHOW = "show:"
_SORT = "sort:"
_SEEN = "seen"
_SORTS: dict[Sort, Message] = {"melds": msg("Sort by melds"), "suit": msg("Sort by suit"), "rank": msg("Sort by rank")}

# Pages besides the first: "cover", "discards", "adds:" and a page's index, "which:" and the ticked cards.
_COVER = "cover"
_DISCARDS = "discards"
_ADDS = "adds:"
_WHICH = "which:"


class RummyPanel(Panel[Move, View]):
    has_helpers = True

    @override
    def controls(self, view: View, page: str, lang: Language, display: Display = USUAL) -> Controls:
        if view.over or view.seat is None:
            return Controls()
        begun = lang.tr("**Deal {deal} has begun.**", deal=view.deal) if is_new_deal(view) else ""
        if display.seen is not None and display.seen < len(view.results) and (final_table := recap(view)):
            go_on = Button(lang.tr("Go to deal {deal}", deal=view.deal), _SEEN, "success")
            return Controls(begun, [[go_on]], shown=final_table)
        controls = _page(view, page, lang, display)
        return replace(controls, prompt=lines(begun, controls.prompt), extras=_extras(lang, display))

    @override
    def resolve(self, view: View, action: str, values: Sequence[str]) -> Play[Move] | Show:
        if action.startswith(_SHOW):
            return Show(action.removeprefix(_SHOW))
        if action.startswith(_SORT):
            return Show(sort=next((sort for sort in _SORTS if _SORT + sort == action + "".join(values)), None))
        if action == _SEEN:
            return Show(seen=len(view.results))
        if action == _OPEN:
            if (opening := thrifty_opening(view)) is None:
                raise why_no_opening(view)
            return Play(opening.moves)
        if action == _RESTART:
            return Play((UNDO,) * max(1, _undoable(view)))
        if action == BUILD:
            melds = _ticked(view, values)
            return Play((melds[0],)) if len(melds) == 1 else Show(_WHICH + " ".join(values))
        return Play((RUMMY.read(" ".join(values) or action),))


def _extras(lang: Language, display: Display) -> list[Button | Select]:
    offered = {sort: label for sort, label in _SORTS.items() if display.helpers or sort != "melds"}
    sorts = [Choice(lang.say(label), sort, chosen=sort == display.sort) for sort, label in offered.items()]
    return [Button(lang.tr("Discards"), _SHOW + _DISCARDS), Select(lang.tr("Sort"), _SORT, sorts)]


def _page(view: View, page: str, lang: Language, display: Display) -> Controls:
    if page == _DISCARDS:
        return Controls(prompts.discards(view, lang), [[Button(lang.tr("Back"), _SHOW)]])
    if not view.my_turn:
        return Controls(prompts.progress(view, lang, helpers=display.helpers))
    if view.must_draw:
        prompt, take = _taking(view, lang, helpers=display.helpers)
        rows = [[Button(lang.tr("Draw"), write(DRAW), "primary"), take], _undo_buttons(view, lang)]
        return Controls(lines(prompt, prompts.progress(view, lang, helpers=display.helpers)), rows)
    if page.startswith(_WHICH) and (asking := _which(view, page.removeprefix(_WHICH).split(), lang)):
        return asking
    return _laying(view, page, lang, display)


def _taking(view: View, lang: Language, *, helpers: bool) -> tuple[str, Button]:
    """Returns the prompt of a turn's start, and its `Take` button."""
    top, take = pretty(view.pile[-1], lang), write(TAKE)
    if view.too_early_to_take:
        button = Button(lang.tr("Take {card}", card=top), take, disabled=True)
        return lang.tr("Nobody can take the discard in the first round, so draw."), button
    if view.opened and after_taking(view).owed:
        if helpers and not can_use_take(view):
            button = Button(lang.tr("Take {card} (cannot lay it)", card=top), take, disabled=True)
            return lang.tr("Draw. You could take {card} only if you could lay it.", card=top), button
        button = Button(lang.tr("Take {card} (you must lay it)", card=top), take)
        return lang.tr("Draw, or take {card} and lay it in this turn.", card=top), button
    if not view.taking_opens:
        return lang.tr("Draw, or take {card}.", card=top), Button(lang.tr("Take {card}", card=top), take)
    taken = after_taking(view)
    if not helpers or best_opening(taken):
        style: Style = "success" if helpers and not best_opening(view) else "secondary"
        button = Button(lang.tr("Take {card} (you must open)", card=top), take, style)
        return lang.tr("Draw, or take {card} and open in this turn.", card=top), button
    why = why_no_opening(taken)
    prompt = lang.tr("Draw. You could take {card} only if it let you open.", card=top)
    button = Button(lang.tr("Take {card} (cannot open)", card=top), take, disabled=True)
    return explain(why, lang) if isinstance(why, NoOpeningWithTaken) else prompt, button


def _laying(view: View, page: str, lang: Language, display: Display) -> Controls:
    prompt, rows = _melding(view, lang, display)
    add_rows, buttons = _adds(view, page, lang)
    rows += add_rows
    prompt = prompt or prompts.laying(view, lang, can_lay=bool(rows), helpers=display.helpers)
    if not unfinished(view):
        if last := last_discard(view):
            label = lang.tr("Go out: discard {card}", card=discard_name(last.cards, lang))
            rows.insert(0, [Button(label, write(last), "success")])
        can_cover = view.rule_set.covering and JOKER in view.hand and view.hand[0] != JOKER
        covering = can_cover and page == _COVER
        rows.append(discard_select(view, lang, display, covering=covering))
        if covering:
            prompt, buttons = prompts.covering(lang), [*buttons, Button(lang.tr("Cover a joker: on"), _SHOW)]
        elif can_cover:
            buttons.append(Button(lang.tr("Cover a joker"), _SHOW + _COVER))
    prompt = f"{prompts.just_drawn(view, lang)} {prompt}".lstrip()
    return Controls(prompt, [*rows, [*_undo_buttons(view, lang), *buttons]])


def _melding(view: View, lang: Language, display: Display) -> tuple[str, list[Row]]:
    """Returns the rows for new melds, with a prompt while the seat has still to open."""
    helpers, to_open = display.helpers, view.must_still_open
    can_build = len(view.hand) > SMALLEST_MELD and not view.too_early_to_lay
    build: list[Row] = [build_select(view, lang, display)] if can_build else []
    if not helpers:
        return prompts.opening(view, None, lang, helpers=False) if to_open else "", build
    if not to_open:
        return "", [meld_select(view, melds, lang), *build] if (melds := new_melds(view)) else []
    way = None if view.too_early_to_lay else thrifty_opening(view)
    prompt = prompts.opening(view, way, lang, helpers=True)
    if way is None:
        return lines(prompt, "" if unfinished(view) else prompts.progress(view, lang, helpers=True)), []
    label = lang.tr("Open with {points} points", points=view.laid_points + way.points)
    return prompt, [[Button(label, _OPEN, "success")], *build]


def _adds(view: View, page: str, lang: Language) -> tuple[list[Row], list[Button]]:
    """Returns one page of adds and swaps, and the button that turns it."""
    moves = adds_and_swaps(view)
    pages = [moves[start : start + SELECT_LENGTH] for start in range(0, len(moves), SELECT_LENGTH)]
    if not pages:
        return [], []
    index = next((index for index in range(len(pages)) if page == f"{_ADDS}{index}"), 0)
    label = lang.tr("More adds ({page} of {pages})", page=index + 1, pages=len(pages))
    more = Button(label, f"{_SHOW}{_ADDS}{(index + 1) % len(pages)}")
    return [add_select(view, pages[index], lang)], [more] if len(pages) > 1 else []


def _undoable(view: View) -> int:
    return sum(step != DRAW for step in view.steps)


def _undo_buttons(view: View, lang: Language) -> list[Button]:
    undo = Button(lang.tr("Undo"), write(UNDO), disabled=not can_undo(view))
    return [undo, Button(lang.tr("Restart turn"), _RESTART)] if _undoable(view) > 1 else [undo]


def _ticked(view: View, cards: Sequence[str]) -> list[Lay]:
    """The legal melds that these cards can form. Raises a `Refusal` if there is none."""
    written = RUMMY.read(f"meld {' '.join(cards)}")
    assert isinstance(written, Lay)
    melds = [Lay(meld) for meld in readings(written.cards)]
    checked(view, melds[0])
    return melds


def _which(view: View, cards: Sequence[str], lang: Language) -> Controls | None:
    try:
        melds = _ticked(view, cards)
    except Refusal:
        return None
    rows = [
        [Button(f"{spelt_out(lay.cards, lang)} · {points(lay.cards, view.rule_set)}", write(lay), "primary")]
        for lay in melds
    ]
    prompt = lang.tr("Those cards can form more than one run. Which do you mean?")
    return Controls(prompt, [*rows, [Button(lang.tr("Back"), _SHOW)]])
