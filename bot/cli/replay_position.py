"""The position at the end of a record, as JSON and as text."""

from dataclasses import dataclass

from bot.engine import advice
from bot.engine.base import AnyGame, Setup
from bot.engine.computer import Level
from bot.engine.errors import Refusal, Unplayable
from bot.engine.record import Record
from bot.engine.wording import explain
from bot.games.registry import GAMES
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH
from bot.tables.model.verdict import recorded_winners


class RefusedMove(Refusal):
    def __init__(self, number: int, refusal: Refusal) -> None:
        super().__init__(explain(refusal, ENGLISH))
        self.number = number


@dataclass(frozen=True, slots=True)
class Position:
    game: AnyGame
    players: int
    state: object
    recent: tuple[object, ...]
    """These are the events that a board would still show."""
    winners: tuple[int, ...]
    """These seats won the table. They differ from the rules' winners if someone left."""
    record: Record

    def summary(self, level: Level | None, *, chance: bool) -> dict[str, object]:
        game, state = self.game, self.state
        outcome, waiting = game.outcome(state), game.waiting(state)
        summary: dict[str, object] = {
            "ok": True,
            "over": outcome.over,
            "waiting": waiting,
            "winners": self.winners,
            "scores": outcome.scores,
            "hands": game.hands(state),
        }
        if level and waiting:
            hint = advice.hint(game.computer, game.view(state, waiting[0]), level)
            summary["hint"] = [waiting[0], game.write(hint.move)]
        if chance and waiting:
            summary["chance"] = [waiting[0], round(self._chance(waiting[0]), 3)]
        return summary

    def text(self, seat: int | None, level: Level | None, *, chance: bool) -> str:
        words, view = WORDINGS[self.game.key](ENGLISH), self.game.view(self.state, seat)
        names = [_name(each) for each in range(1, self.players + 1)]
        # A seat is given no advice but its own, since advice gives cards away.
        advised = next((each for each in self.game.waiting(self.state) if seat in (None, each)), None)
        parts = [
            f"{words.goal(view)}\n{self._status()}",
            words.describe(view, names),
            f"In notation: {' '.join(hand)}" if seat and (hand := self.game.hands(self.state)[seat - 1]) else "",
            "\n".join(words.event(event, names) for event in self.recent),
            self._hint(advised, level) if advised and level else "",
            f"Chance for {_name(advised)}: {self._chance(advised):.0%}." if advised and chance else "",
        ]
        return "\n\n".join(filter(None, parts))

    def _status(self) -> str:
        left = [_name(seat) for seat in range(1, self.players + 1) if seat in self.record.left]
        leavers = f" {ENGLISH.all_of(left)} left." if left else ""
        if self.record.void:
            return "The result is void."
        if self.winners:
            return f"{ENGLISH.all_of(map(_name, self.winners))} won.{leavers}"
        if self.record.ended:
            return f"The game stopped early, with no winner.{leavers}"
        if waiting := self.game.waiting(self.state):
            return f"Waiting for {ENGLISH.all_of(map(_name, waiting))}.{leavers}"
        return f"The game is a draw.{leavers}"

    def _chance(self, seat: int) -> float:
        return self.game.computer.chance(self.game.view(self.state, seat))

    def _hint(self, seat: int, level: Level) -> str:
        hint = advice.hint(self.game.computer, self.game.view(self.state, seat), level)
        reason = WORDINGS[self.game.key](ENGLISH).reason(hint.reason)
        return f"Hint for {_name(seat)}: {self.game.write(hint.move)}. {reason}"


def replay(record: Record) -> Position:
    """Raises `Unplayable`, or `RefusedMove` at the first move that the rules refuse."""
    if record.game not in GAMES:
        raise Unplayable(f'The record\'s "game" must be {ENGLISH.any_of(GAMES)}.')
    game = GAMES[record.game]
    options = game.options(record.players, record.options)
    state = game.start(Setup(record.players, options, record.seed, record.stack))
    events = []
    for number, (seat, text) in enumerate(record.moves, 1):
        turn = game.turn(state)
        try:
            state, event = game.play(state, seat, game.read(text))
        except Refusal as refusal:
            raise RefusedMove(number, refusal) from None
        if event is not None:
            events.append((turn, event))
    since = game.turn(state) - (1 if game.simultaneous else record.players)
    winners = recorded_winners(record, game.sides(record.players, options), game.outcome(state))
    return Position(
        game, record.players, state, tuple(event for turn, event in events if turn >= since), winners, record
    )


def _name(seat: int) -> str:
    return f"Seat {seat}"
