"""Sequence in English."""

from bot.games.base import Names, Words
from bot.games.cards import pretty, pretty_all
from bot.games.phrases import all_of, count, seat_mark, seat_name
from bot.games.sequence.board import ONE_EYED, SQUARES, five_name, square_name
from bot.games.sequence.events import CardLost, Forfeited, Passed, Penalised, Placed, Removed, SequenceEvent, Traded
from bot.games.sequence.fives import stalled
from bot.games.sequence.moves import Draw, Forfeit, Pass, Penalty, PlayCard, SequenceMove, Trade
from bot.games.sequence.state import ROUNDS_OF_PASSES
from bot.games.sequence.view import TEAM_NAMES, TEAM_SHAPES, SequenceView

TEAM_EMOJI = {1: "🔵", 2: "🟢", 3: "🔴"}


def team_title(team: int) -> str:
    """`Blue ●`."""
    return f"{TEAM_NAMES[team].capitalize()} {TEAM_SHAPES[team]}"


class SequenceWords(Words[SequenceMove, SequenceView, SequenceEvent]):
    def goal(self, view: SequenceView) -> str:
        lines = "two lines" if view.needed == 2 else "a line"
        chips = f"{TEAM_NAMES[view.team]} chips" if view.team else "chips"
        return f"Be first to make {lines} of five {chips}. Corners are free."

    def position(self, view: SequenceView, names: Names) -> str:
        lines = [line for team in range(1, view.teams + 1) for line in _team_lines(view, team, names)]
        lines += _notices(view)
        if view.seat is not None and not view.over:
            lines.append(f"**Your hand** {pretty_all(view.hand) or 'is empty'}")
        return "\n".join(lines)

    def event(self, event: SequenceEvent, names: Names) -> str:
        match event:
            case Placed(seat, team, card, square, sequences):
                played = f"{TEAM_EMOJI[team]} {names[seat - 1]} played {pretty(card)} on {square_name(square)}"
                made = "a sequence" if len(sequences) == 1 else "two sequences"
                return f"{played}: **{made}**, {all_of(map(five_name, sequences))}!" if sequences else f"{played}."
            case Removed(seat, team, card, square, owner):
                chip = f"{TEAM_NAMES[owner]}'s chip from {square_name(square)}"
                return f"{TEAM_EMOJI[team]} {names[seat - 1]} removed {chip} with {pretty(card)}."
            case Traded(seat, card):
                return f"{names[seat - 1]} traded a dead {pretty(card)}."
            case Passed(seat):
                return f"{names[seat - 1]} had nothing to play, and passed."
            case CardLost(seat):
                return f"{names[seat - 1]} did not draw in time, and lost a card."
            case Penalised(team):
                return f"Table talk! Each {TEAM_NAMES[team]} player gives up a card."
            case Forfeited(seat, card):
                return f"{names[seat - 1]} gave up {pretty(card)}."

    def move(self, view: SequenceView, move: SequenceMove) -> str:
        match move:
            case PlayCard(card, square) if card in ONE_EYED:
                return f"Remove {TEAM_NAMES[view.chips[square]]}'s chip from {square_name(square)} with {pretty(card)}"
            case PlayCard(card, square, ends):
                return f"Play {pretty(card)} on {square_name(square)}" + (f", making {five_name(ends)}" if ends else "")
            case Trade(card):
                return f"Trade {pretty(card)}"
            case Pass():
                return "Pass"
            case Draw():
                return "Draw"
            case Penalty(team):
                return f"Penalise {TEAM_NAMES[team]} for table talk"
            case Forfeit(card):
                return f"Forfeit {pretty(card)}"

    def alt(self, view: SequenceView) -> str:
        parts = ["A Sequence board."]
        for team in range(1, view.teams + 1):
            chips = " ".join(square_name(square) for square in SQUARES if view.chips[square] == team)
            parts.append(f"{TEAM_NAMES[team].capitalize()} chips: {chips or 'none'}.")
        parts += [f"A {TEAM_NAMES[line.team]} sequence: {five_name(line.squares)}." for line in view.lines]
        if view.last:
            parts.append(f"Last move: {square_name(view.last.square)} {'cleared' if view.last.removed else 'covered'}.")
        if view.hand:
            parts.append(f"Your hand: {pretty_all(view.hand)}.")
        if view.playable:
            parts.append(f"Your cards fit {' '.join(map(square_name, view.playable))}.")
        return " ".join(parts)


def _team_lines(view: SequenceView, team: int, names: Names) -> list[str]:
    standing = f"{view.score(team)} of {count(view.needed, 'sequence')}"
    if view.over and view.score(team):
        standing += ": " + all_of(five_name(line.squares) for line in view.lines if line.team == team)
    members = "  ".join(_member(view, seat, names) for seat in view.seats_of(team))
    return [f"{TEAM_EMOJI[team]} **{team_title(team)}** · {standing}", members]


def _member(view: SequenceView, seat: int, names: Names) -> str:
    held = f", {count(view.hand_sizes[seat - 1], 'card')}" if view.strict and not view.over else ""
    return seat_name(seat, names, view.seat) + held


def _notices(view: SequenceView) -> list[str]:
    if view.over:
        return [] if view.winner else [f"A draw: {view.passes} passes in a row."]
    notices = []
    if view.forfeiting:
        notices.append(f"To give up a card: {' '.join(map(seat_mark, view.forfeiting))}")
    if stalled(view):
        notices.append("**No open five is left.** Only a one-eyed jack can clear one.")
    if view.passes >= view.players:
        notices.append(f"Passes in a row: {view.passes}; {ROUNDS_OF_PASSES * view.players} make a draw.")
    return notices
