"""Rummy 51, as the rest of the bot sees it."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from typing_extensions import override

from bot.engine.base import Game, Outcome, Setup
from bot.engine.cards import DECK, JOKER
from bot.engine.deck import Cards
from bot.engine.marks import Targets
from bot.engine.options import (
    PER_PLAYER,
    RULE_SET,
    NamedRules,
    Number,
    Options,
    RuleSets,
    Switch,
    defaults_under,
)
from bot.engine.par_format import Format
from bot.engine.scores import ranked
from bot.games.rummy.computer.player import RummyComputer
from bot.games.rummy.rules import notation, rules
from bot.games.rummy.rules.events import Turn
from bot.games.rummy.rules.legal import legal_moves
from bot.games.rummy.rules.moves import DRAW, TAKE, Add, Discard, Draw, Lay, Move, Swap
from bot.games.rummy.rules.plans import wind_up
from bot.games.rummy.rules.rule_sets import RULE_SETS, RuleSet
from bot.games.rummy.rules.state import State
from bot.games.rummy.rules.view import Rules, View


def _named(rule_set: RuleSet) -> NamedRules:
    defaults = {"opening": rule_set.opening, "double_hand": rule_set.double_hand}
    return NamedRules(rule_set.language, defaults, () if rule_set.take == "to open" else ("use_taken",))


_HOUSE_RULES = (
    RuleSets({name: _named(rule_set) for name, rule_set in RULE_SETS.items()}),
    Number("deals", lowest=1, highest=12, default=1, offers=(1, 3, PER_PLAYER)),
    Number("opening", lowest=30, highest=101, default=51, offers=(30, 40, 51, 71, 101)),
    Switch("use_taken"),
    Switch("double_hand"),
)


def rules_of(options: Options) -> Rules:
    given = defaults_under(_HOUSE_RULES, options) | dict(options)
    return Rules(
        given["deals"], given["opening"], bool(given["use_taken"]), bool(given["double_hand"]), given[RULE_SET]
    )


class Rummy(Game[State, Move, View, Turn]):
    key = "rummy"
    player_counts = (2, 3, 4, 5, 6)
    practice_players = 2
    best_sizes = (4, 3, 2)
    par_format = Format(2, "turns", range(5, 13), margin=3)
    cards = frozenset((*DECK, JOKER))
    house_rules = _HOUSE_RULES
    cuts = True

    state_type = State
    event_type = Turn
    computer = RummyComputer()

    @override
    def usual_turns(self, players: int, options: Options) -> int:
        rules = rules_of(options)
        return round(rules.deals * ((14 + rules.opening / 7) / players + 1))

    @override
    def start(self, setup: Setup) -> State:
        return rules.start(setup, rules_of(setup.options))

    @override
    def parse(self, tidied: str) -> Move:
        return notation.parse(tidied)

    @override
    def write(self, move: Move) -> str:
        return notation.write(move)

    @override
    def waiting(self, state: State) -> tuple[int, ...]:
        return () if (mover := state.mover) is None else (mover,)

    @override
    def turn(self, state: State) -> int:
        return state.earlier_turns + state.turns

    @override
    def apply(self, state: State, seat: int, move: Move) -> tuple[State, Turn | None]:
        return rules.apply(state, seat, move)

    @override
    def view(self, state: State, seat: int | None) -> View:
        return rules.view_of(state, seat)

    @override
    def moves(self, view: View) -> Sequence[Move]:
        return legal_moves(view)

    @override
    def outcome(self, state: State) -> Outcome:
        view = self.view(state, None)
        return ranked(view.totals, lowest_wins=True) if view.over else Outcome(over=False, scores=view.totals)

    @override
    def hands(self, state: State) -> tuple[Cards, ...]:
        return tuple(self.view(state, seat).hand for seat in range(1, len(state.seats) + 1))

    @override
    def takes_finding(self, move: Move) -> bool:
        return isinstance(move, Lay)

    @override
    def targets(self, view: View, moves: Sequence[Move]) -> Targets:
        cards = [(move.card,) if isinstance(move, Add | Swap) else getattr(move, "cards", ()) for move in moves]
        return Targets(
            cards=tuple(chain.from_iterable(cards)),
            melds=tuple(move.number for move in moves if isinstance(move, Add | Swap)),
            pile="stock" if DRAW in moves else "discard" if TAKE in moves else None,
        )

    @override
    def part(self, view: View) -> int:
        return view.deal if view.rules.deals > 1 else 0

    @override
    def recap(self, view: View) -> View | None:
        return rules.recap(view)

    @override
    def is_final(self, move: Move) -> bool:
        return isinstance(move, Draw | Discard)

    @override
    def belongs(self, event: Turn, view: View) -> bool:
        return event.deal == view.deal

    @override
    def timed_out(self, view: View, rng: Random) -> Move:
        return wind_up(view)


RUMMY = Rummy()
