"""Sequence, as the rest of the program sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from typing_extensions import override

from bot.engine.base import Game, Motion, Outcome, Setup
from bot.engine.cards import DECK
from bot.engine.deck import Cards
from bot.engine.errors import Unplayable
from bot.engine.marks import Targets
from bot.engine.options import Number, Options, Switch, with_defaults
from bot.engine.par_format import Format
from bot.games.sequence.computer.player import SequenceComputer
from bot.games.sequence.rules import notation, rules
from bot.games.sequence.rules.events import SequenceEvent
from bot.games.sequence.rules.legal import legal_moves, view_of
from bot.games.sequence.rules.moves import Draw, Forfeit, Pass, Penalty, PlayCard, SequenceMove, Trade
from bot.games.sequence.rules.state import HAND_SIZES, SequenceState, start
from bot.games.sequence.rules.view import SequenceView, team_of
from bot.message import AnyOf, msg


class SequenceGame(Game[SequenceState, SequenceMove, SequenceView, SequenceEvent]):
    key = "sequence"
    player_counts = tuple(HAND_SIZES)
    practice_players = 2
    best_sizes = (4, 3, 2)
    par_format = Format(2, "turns", range(12, 24), margin=4)
    cards = frozenset(DECK)
    house_rules = (
        Number("teams", lowest=2, highest=3, default=None, offers=(2, 3)),
        Switch("strict"),
        Switch("one_sequence", shortens=True),
    )
    cuts = True

    state_type = SequenceState
    event_type = SequenceEvent
    computer = SequenceComputer()

    @override
    def options(self, players: int, chosen: Mapping[str, object]) -> Options:
        teams = with_defaults(self.house_rules, chosen).get("teams")
        if teams and players not in (sizes := [size for size in self.player_counts if size % teams == 0]):
            raise Unplayable(
                msg("Two teams need {counts} players.", counts=AnyOf(sizes))
                if teams == 2
                else msg("Three teams need {counts} players.", counts=AnyOf(sizes))
            )
        return {"teams": 3 if players % 2 else 2, **super().options(players, chosen)}

    @override
    def sides(self, players: int, options: Options) -> tuple[int, ...]:
        return tuple(team_of(seat, options["teams"]) for seat in range(1, players + 1))

    @override
    def usual_turns(self, players: int, options: Options) -> int:
        return round((27 if options["one_sequence"] or options["teams"] == 3 else 46) / players)

    @override
    def start(self, setup: Setup) -> SequenceState:
        return start(setup)

    @override
    def parse(self, tidied: str) -> SequenceMove:
        return notation.parse(tidied)

    @override
    def write(self, move: SequenceMove) -> str:
        return notation.write(move)

    @override
    def waiting(self, state: SequenceState) -> tuple[int, ...]:
        return () if state.over else state.forfeiting or (state.on_turn,)

    @override
    def turn(self, state: SequenceState) -> int:
        return state.turns

    @override
    def apply(self, state: SequenceState, seat: int, move: SequenceMove) -> tuple[SequenceState, SequenceEvent | None]:
        return rules.apply(state, seat, move)

    @override
    def view(self, state: SequenceState, seat: int | None) -> SequenceView:
        return view_of(state, seat)

    @override
    def moves(self, view: SequenceView) -> Sequence[SequenceMove]:
        return legal_moves(view)

    @override
    def outcome(self, state: SequenceState) -> Outcome:
        teams = self.sides(state.players, {"teams": state.teams})
        scores = tuple(map(state.score, teams))
        if not state.over:
            return Outcome(over=False, scores=scores)
        winners = tuple(seat for seat, team in enumerate(teams, 1) if team == state.winner)
        places = tuple(1 if state.winner in (0, team) else 2 for team in teams)
        return Outcome(over=True, scores=scores, winners=winners, places=places)

    @override
    def hands(self, state: SequenceState) -> tuple[Cards, ...]:
        return state.piles.hands

    @override
    def targets(self, view: SequenceView, moves: Sequence[SequenceMove]) -> Targets:
        return Targets(
            cards=tuple(move.card for move in moves if isinstance(move, PlayCard | Trade | Forfeit)),
            squares=tuple(move.square for move in moves if isinstance(move, PlayCard)),
        )

    @override
    def is_final(self, move: SequenceMove) -> bool:
        # Nobody regrets drawing, and the card could be lost while they were asked.
        return not isinstance(move, Draw)

    @override
    def forced(self, view: SequenceView) -> SequenceMove | None:
        return Pass() if not view.playable and legal_moves(view) == [Pass()] else None

    @override
    def chore(self, view: SequenceView) -> SequenceMove | None:
        return Draw() if view.may_draw else None

    @override
    def timed_out(self, view: SequenceView, rng: Random) -> SequenceMove:
        # The easy player would squander the person's jacks.
        return self.computer.greedy(view, rng)

    @override
    def motions(self, view: SequenceView, people: Collection[int]) -> Sequence[Motion[SequenceMove]]:
        if not view.strict or view.forfeiting or view.over:
            return ()
        # Talk takes two people on a team, and someone outside it to hear them.
        outside = {team: sorted(set(people) - set(view.seats_of(team))) for team in range(1, view.teams + 1)}
        return [
            Motion(Penalty(team), tuple(voters))
            for team, voters in outside.items()
            if voters and len(people) - len(voters) >= 2
        ]


SEQUENCE = SequenceGame()
