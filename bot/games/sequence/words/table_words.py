"""A table of Sequence in words: the little that its picture leaves out, and the whole of it."""

from functools import lru_cache

from bot.engine.base import Names
from bot.engine.common_words import seat_name, spoken
from bot.games.sequence.rules.board import CARD_SQUARES, SQUARES_OF, five_name, square_name
from bot.games.sequence.rules.fives import completed, gaps, held, rows_of_three, squares_in, stalled
from bot.games.sequence.rules.state import ROUNDS_OF_PASSES
from bot.games.sequence.rules.view import SequenceView
from bot.games.sequence.words.teams import TEAM_EMOJI, team_title
from bot.i18n import Language


def position(view: SequenceView, names: Names, lang: Language) -> str:
    """The picture has no words for the score, nor for the size of each hand, which strict rules can change."""
    teams = range(1, view.teams + 1)
    if view.strict and not view.over:
        scores = [_team(view, team, names, lang) for team in teams]
    else:
        scores = [" · ".join(f"{TEAM_EMOJI[team]} {_standing(view, team, lang)}" for team in teams)]
    return "\n".join([*scores, *_notices(view, names, lang)])


def describe(view: SequenceView, names: Names, lang: Language) -> str:
    lines = []
    for team in range(1, view.teams + 1):
        lines += [_team(view, team, names, lang), " ".join(_chips(view, team, lang) + _lines(view, team, lang))]
    lines += _last_move(view, lang)
    if view.hand and not view.over:
        lines.append(lang.tr("Your hand: {cards}.", cards=spoken(view.hand, lang)))
        lines += [_places(view, card, lang) for card in dict.fromkeys(view.hand) if SQUARES_OF[card]]
    lines.append(lang.ntr("The stock holds {n} card.", "The stock holds {n} cards.", view.stock))
    return "\n".join(lines + _notices(view, names, lang))


def alt(view: SequenceView, lang: Language) -> str:
    parts = [lang.tr("A Sequence board.")]
    for team in range(1, view.teams + 1):
        parts += [f"{team_title(team, lang)}.", *_chips(view, team, lang)]
    parts += _last_move(view, lang)
    if view.hand:
        parts.append(lang.tr("Your hand: {cards}.", cards=spoken(view.hand, lang)))
    if view.playable:
        parts.append(lang.tr("Your cards fit {squares}.", squares=" ".join(map(square_name, view.playable))))
    return " ".join(parts)


def _standing(view: SequenceView, team: int, lang: Language) -> str:
    return lang.ntr("{made} of {n} sequence", "{made} of {n} sequences", view.needed, made=view.score(team))


def _team(view: SequenceView, team: int, names: Names, lang: Language) -> str:
    members = " · ".join(_member(view, seat, names, lang) for seat in view.seats_of(team))
    return f"{TEAM_EMOJI[team]} {members} · {_standing(view, team, lang)}"


def _member(view: SequenceView, seat: int, names: Names, lang: Language) -> str:
    name = seat_name(seat, names, view.seat, lang)
    if view.over or not view.strict:
        return name
    cards = lang.ntr("{n} card", "{n} cards", view.hand_sizes[seat - 1])
    return f"{name}, {cards}"


@lru_cache(maxsize=64)
def _squares_of(chips: tuple[int, ...], team: int) -> str:
    return " ".join([square_name(square) for square in CARD_SQUARES if chips[square] == team])


def _chips(view: SequenceView, team: int, lang: Language) -> list[str]:
    squares = _squares_of(view.chips, team)
    told = [lang.tr("Chips: {squares}.", squares=squares) if squares else lang.tr("No chips.")]
    if fives := [five_name(line.squares) for line in view.lines if line.team == team]:
        told.append(lang.tr("Sequences: {fives}.", fives=", ".join(fives)))
    return told


def _lines(view: SequenceView, team: int, lang: Language) -> list[str]:
    told = []
    if rows := [f"{five_name(row)} ({len(row)})" for row in rows_of_three(view.chips, team)]:
        told.append(lang.tr("Lines of three or more, with corners: {lines}.", lines=", ".join(rows)))
    fifths = squares_in(gaps(held(view.chips, team)))
    free = [each for each in fifths if not view.chips[each] and completed(view.chips, view.lines, team, each)]
    if free and not view.over:
        told.append(lang.tr("A chip on {squares} makes a sequence.", squares=lang.any_of(map(square_name, free))))
    return told


def _places(view: SequenceView, card: str, lang: Language) -> str:
    name = spoken([card], lang)
    if card in view.dead:
        return lang.tr("{card} is dead.", card=name)
    free = (square_name(square) for square in SQUARES_OF[card] if not view.chips[square])
    return lang.tr("{card} fits {squares}.", card=name, squares=lang.all_of(free))


def _last_move(view: SequenceView, lang: Language) -> list[str]:
    if view.last is None:
        return []
    if view.last.removed:
        return [lang.tr("Last move: {square} cleared.", square=square_name(view.last.square))]
    return [lang.tr("Last move: {square} covered.", square=square_name(view.last.square))]


def _notices(view: SequenceView, names: Names, lang: Language) -> list[str]:
    if view.over:
        return []
    notices = []
    if view.forfeiting:
        notices.append(
            lang.tr("To give up a card: {seats}", seats=lang.all_of(names[seat - 1] for seat in view.forfeiting))
        )
    if stalled(view):
        notices.append(lang.tr("**No open five is left.** Only a one-eyed jack can clear one."))
    if view.passes >= view.players:
        limit = ROUNDS_OF_PASSES * view.players
        notices.append(lang.tr("Passes in a row: {passes}; {limit} make a draw.", passes=view.passes, limit=limit))
    return notices
