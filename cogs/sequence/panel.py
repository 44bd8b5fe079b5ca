"""Sequence's controls.

An action is a move's notation, or `show:` and a page. Pages are `discards`, `jack JD` (its columns, or its squares if
they are few), `jack JD E` (its squares in a column) and `fives 7S G1` (the sequences that this play chooses among).
"""

from collections.abc import Sequence
from dataclasses import replace

from typing_extensions import override

from bot.engine.base import Names
from bot.engine.common_words import pretty, pretty_all
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.board import COLUMNS, JACKS, SIDE, TWO_EYED, five_name, square_name
from bot.games.sequence.rules.fives import stalled
from bot.games.sequence.rules.legal import legal_moves
from bot.games.sequence.rules.moves import Forfeit, Pass, PlayCard, SequenceMove, Trade
from bot.games.sequence.rules.view import SequenceView
from bot.games.sequence.words.wording import SequenceWording
from bot.i18n import Language
from bot.ui.controls import USUAL, Button, Controls, Display, Panel, Play, Row, Show, Style, in_rows

_SHOW = "show:"
_SQUARES_IN_ROW = 3
"""A fourth button in a row would wrap on a phone."""
_MOST_ROWS = 4
"""More rows would push the board off a phone. A square's button then leaves out its card, and five fit a row."""
_FEW_SQUARES = 12
"""A jack with no more squares than this skips the choice of a column."""

_Page = tuple[str, list[Row]]


class SequencePanel(Panel[SequenceMove, SequenceView]):
    @override
    def controls(self, view: SequenceView, page: str, lang: Language, display: Display = USUAL) -> Controls:
        if view.over:
            return Controls()
        moves = legal_moves(view)
        opened = _opened_page(view, moves, page, display.names, lang)
        prompt, rows = opened or _first_page(view, moves, lang)
        if view.may_draw and not opened:
            prompt = lang.tr("**Draw your card**, or you will lose it.") + f"\n{prompt}"
            rows = [[Button(lang.tr("Draw"), "draw", "success")], *rows]
        return Controls(prompt, rows, stalled(view), extras=[Button(lang.tr("Discards"), _SHOW + "discards")])

    @override
    def resolve(self, view: SequenceView, action: str, values: Sequence[str]) -> Play[SequenceMove] | Show:
        if action.startswith(_SHOW):
            return Show(action.removeprefix(_SHOW))
        return Play((SEQUENCE.read(action),))


def _first_page(view: SequenceView, moves: Sequence[SequenceMove], lang: Language) -> _Page:
    """Jacks come last, where their pages have `Back`, and a trade leaves its row behind: so neither slides a
    square under the finger."""
    plays = [move for move in moves if isinstance(move, PlayCard)]
    squares = _square_buttons([play for play in plays if play.card not in JACKS], lang)
    jacks = [_jack_button(jack, lang) for jack in dict.fromkeys(play.card for play in plays) if jack in JACKS]
    others = [_move_button(view, move, lang) for move in moves if isinstance(move, (Trade, Pass, Forfeit))]
    if view.traded and view.my_turn:
        others.insert(0, Button(lang.tr("Traded"), _SHOW, disabled=True))
    below = [*in_rows(others, _SQUARES_IN_ROW), *in_rows(jacks, 2)]
    rows = [*in_rows(squares, _SQUARES_IN_ROW), *below]
    if len(rows) + view.may_draw > _MOST_ROWS:
        rows = [*in_rows([replace(each, label=each.label.split()[0]) for each in squares]), *below]
    return _prompt(view, moves, lang), rows


def _prompt(view: SequenceView, moves: Sequence[SequenceMove], lang: Language) -> str:
    if view.seat in view.forfeiting:
        return lang.tr("Your team was penalised for table talk. Choose a card to give up.")
    if view.forfeiting:
        return lang.tr("The game goes on once the penalised team has given up its cards.")
    if not view.my_turn:
        return _turns_to_wait(view, lang)
    if Pass() in moves:
        return lang.tr("You have nothing to play or trade.")
    if not any(isinstance(move, PlayCard) for move in moves):
        return lang.tr("Trading a dead card does not use up your turn.")
    if any(isinstance(move, Trade) for move in moves):
        return lang.tr("Play, or first trade a dead card.")
    return lang.tr("Choose one of the white squares.") if view.playable else lang.tr("Tap a jack to play it.")


def _turns_to_wait(view: SequenceView, lang: Language) -> str:
    if view.seat is None or view.players == 2:
        return ""
    turns = (view.seat - view.on_turn) % view.players
    return lang.tr("You're up next.") if turns == 1 else lang.tr("You're up in {turns}.", turns=turns)


def _opened_page(
    view: SequenceView, moves: Sequence[SequenceMove], page: str, names: Names, lang: Language
) -> _Page | None:
    """Returns a page's prompt and rows, or None for the first page and for one that no longer applies."""
    plays = [move for move in moves if isinstance(move, PlayCard)]
    match page.split():
        case ["discards"]:
            return _discards(view, names, lang), [[_back("", lang)]]
        case ["jack", jack, *column]:
            return _jack_page([play for play in plays if play.card == jack], "".join(column), lang)
        case ["fives", card, square]:
            return _fives_page(
                [play for play in plays if (play.card, square_name(play.square)) == (card, square)], lang
            )
    return None


def _discards(view: SequenceView, names: Names, lang: Language) -> str:
    piles = [
        f"**{name}** {pretty_all(pile, lang) or lang.tr('none')}"
        for name, pile in zip(names, view.discards, strict=False)
    ]
    return "\n".join(
        [
            lang.tr("**Discards**, oldest first"),
            *piles,
            lang.ntr("The stock holds {n} card.", "The stock holds {n} cards.", view.stock),
        ]
    )


def _jack_page(plays: list[PlayCard], column: str, lang: Language) -> _Page | None:
    """A column's squares open above the columns, which stay where they are."""
    if not plays:
        return None
    jack, back = plays[0].card, [_back("", lang)]
    title = f"**{_jack_label(jack, lang)}**\n"
    if len({play.square for play in plays}) <= _FEW_SQUARES:
        return title + lang.tr("Which square?"), [*in_rows(_square_buttons(plays, lang)), back]
    squares = _square_buttons([play for play in plays if _column(play) == column], lang)
    columns = [
        Button(each, f"{_SHOW}jack {jack} {each}", "secondary" if squares else "primary", disabled=each == column)
        for each in sorted(set(map(_column, plays)))
    ]
    question = lang.tr("Which square?") if squares else lang.tr("Which column?")
    return title + question, [*in_rows(squares), *in_rows(columns), back]


def _fives_page(plays: list[PlayCard], lang: Language) -> _Page | None:
    fives = [Button(five_name(play.ends), SEQUENCE.write(play), "primary") for play in plays if play.ends]
    if not fives:
        return None
    prompt = lang.tr("That makes more than five in a line. Which five are your sequence? Those can never be removed.")
    return prompt, [fives, [_back(f"jack {plays[0].card}" if plays[0].card in JACKS else "", lang)]]


def _square_buttons(plays: list[PlayCard], lang: Language) -> list[Button]:
    """Returns one button for each square. It opens the choice of fives, where there is one."""
    buttons = []
    for square, play in {play.square: play for play in plays}.items():
        name = square_name(square)
        action = f"{_SHOW}fives {play.card} {name}" if play.ends else SEQUENCE.write(play)
        buttons.append(Button(name if play.card in JACKS else f"{name} · {pretty(play.card, lang)}", action, "primary"))
    return buttons


def _jack_button(jack: str, lang: Language) -> Button:
    return Button(_jack_label(jack, lang), f"{_SHOW}jack {jack}", "primary")


def _jack_label(jack: str, lang: Language) -> str:
    if jack in TWO_EYED:
        return lang.tr("{card} · place anywhere", card=pretty(jack, lang))
    return lang.tr("{card} · remove a chip", card=pretty(jack, lang))


def _move_button(view: SequenceView, move: SequenceMove, lang: Language) -> Button:
    style: Style = "danger" if isinstance(move, Forfeit) else "primary"
    return Button(SequenceWording(lang).move(view, move), SEQUENCE.write(move), style)


def _back(page: str, lang: Language) -> Button:
    return Button(lang.tr("Back"), _SHOW + page)


def _column(play: PlayCard) -> str:
    return COLUMNS[play.square % SIDE]
