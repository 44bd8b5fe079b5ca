"""5211, as the rest of the bot knows it."""

from collections.abc import Sequence

from typing_extensions import override

from bot.engine.base import Game, Outcome, Setup
from bot.engine.deck import Cards
from bot.engine.marks import Targets
from bot.engine.options import Options, Switch
from bot.engine.par_format import Format
from bot.games.five211.computer.player import Five211Computer
from bot.games.five211.rules import notation, rules
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.state import PICKS, PUT_AWAY, Pick, Reveal, State
from bot.games.five211.rules.view import View


class Five211(Game[State, Pick, View, Reveal]):
    key = "5211"
    player_counts = tuple(PUT_AWAY)
    practice_players = 4
    best_sizes = (4, 5, 3)
    par_format = Format(4, "points", range(20, 1000), margin=8)
    cards = frozenset(DECK)
    house_rules = (Switch("bust_at_limit"),)
    simultaneous = True

    state_type = State
    event_type = Reveal
    computer = Five211Computer()

    @override
    def usual_turns(self, players: int, options: Options) -> int:
        return len(PICKS) * rules.rounds_for(players)

    @override
    def start(self, setup: Setup) -> State:
        return rules.start(setup)

    @override
    def parse(self, tidied: str) -> Pick:
        return notation.parse(tidied)

    @override
    def write(self, move: Pick) -> str:
        return notation.write(move)

    @override
    def waiting(self, state: State) -> tuple[int, ...]:
        return rules.waiting(state)

    @override
    def turn(self, state: State) -> int:
        return rules.turns_ended(state)

    @override
    def apply(self, state: State, seat: int, move: Pick) -> tuple[State, Reveal | None]:
        return rules.apply(state, seat, move)

    @override
    def view(self, state: State, seat: int | None) -> View:
        return rules.view(state, seat)

    @override
    def moves(self, view: View) -> Sequence[Pick]:
        return rules.moves(view)

    @override
    def outcome(self, state: State) -> Outcome:
        return rules.outcome(state)

    @override
    def hands(self, state: State) -> tuple[Cards, ...]:
        return state.hands

    @override
    def targets(self, view: View, moves: Sequence[Pick]) -> Targets:
        return Targets(cards=moves[-1].cards)

    @override
    def part(self, view: View) -> int:
        return view.round


FIVE211 = Five211()
