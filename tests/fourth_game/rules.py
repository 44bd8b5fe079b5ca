"""Higher: three tricks of one card each, and the higher card takes the trick."""

import re
from dataclasses import dataclass, field, replace

from bot.engine.base import Game
from bot.engine.cards import RANKS, in_order, rank_of
from bot.engine.common_words import pretty
from bot.engine.computer import Computer, Judgement
from bot.engine.deck import Cards, deal, first_shuffle, without
from bot.engine.errors import Illegal, Malformed, NotYourTurn
from bot.engine.reading import CARD, read_card
from bot.engine.scores import Outcome, ranked
from bot.i18n import ENGLISH
from bot.message import msg

PACK = tuple(rank + "S" for rank in RANKS)


@dataclass(frozen=True)
class State:
    hands: tuple[Cards, ...]
    stock: Cards = field(repr=False)
    played: Cards = ()


@dataclass(frozen=True)
class View:
    hand: Cards
    played: Cards
    my_turn: bool


@dataclass(frozen=True)
class Played:
    seat: int
    card: str


def height(card):
    return RANKS.index(rank_of(card))


def tricks(played):
    firsts = [height(first) > height(second) for first, second in zip(played[::2], played[1::2], strict=False)]
    return sum(firsts), len(firsts) - sum(firsts)


class HigherComputer(Computer):
    def choose(self, view, level, rng):
        return self.greedy(view, rng)

    def greedy(self, view, rng):
        return max(view.hand, key=height)

    def reason(self, view, move):
        return "Higher cards take tricks."

    def judge(self, view, played=None):
        best = max(view.hand, key=height)
        return Judgement(best, height(best) / 13, {card: (height(best) - height(card)) / 13 for card in view.hand})


class Higher(Game):
    key = "higher"
    player_counts, practice_players, best_sizes, house_rules = (2,), 2, (2,), ()
    state_type, event_type = State, Played
    computer = HigherComputer()

    def usual_turns(self, players, options):
        return 3

    def start(self, setup):
        hands, stock = deal(first_shuffle(PACK, setup.seed, setup.stack), (3, 3))
        return State(tuple(map(in_order, hands)), stock)

    def parse(self, tidied):
        if found := re.fullmatch(f"PLAY ?({CARD})", tidied):
            return read_card(found[1])
        raise Malformed(msg("A move is written like `play 7S`."))

    def write(self, move):
        return f"play {move}"

    def waiting(self, state):
        return (1 + len(state.played) % 2,) if any(state.hands) else ()

    def turn(self, state):
        return len(state.played)

    def apply(self, state, seat, move):
        if seat not in self.waiting(state):
            raise NotYourTurn(self.waiting(state)[0])
        if move not in state.hands[seat - 1]:
            raise Illegal(msg("There is no {card} in your hand.", card=pretty(move, ENGLISH)))
        hands = tuple(without(hand, move) if move in hand else hand for hand in state.hands)
        return replace(state, hands=hands, played=(*state.played, move)), Played(seat, move)

    def view(self, state, seat):
        return View(state.hands[seat - 1] if seat else (), state.played, seat in self.waiting(state))

    def moves(self, view):
        return view.hand if view.my_turn else ()

    def outcome(self, state):
        return Outcome(False, tricks(state.played)) if self.waiting(state) else ranked(tricks(state.played))

    def hands(self, state):
        return state.hands


HIGHER = Higher()
