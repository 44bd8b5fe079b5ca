"""Positions for Sequence's tests."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from bot.engine.base import Setup
from bot.engine.cards import DECK
from bot.engine.deck import shuffle
from bot.engine.positions import after
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.board import CARD_SQUARES, SQUARE_NAMED, SQUARES, five_name, square_name
from bot.games.sequence.rules.piles import Piles
from bot.games.sequence.rules.view import Line

EVERY_SQUARE = " ".join(map(square_name, CARD_SQUARES))


def squares(text):
    """The squares of `B1 C3-C6`, in which a range is a row, a column or a diagonal."""
    found = []
    for word in text.split():
        ends = [SQUARE_NAMED[name] for name in word.split("-")]
        first, last = min(ends), max(ends)
        steps = max(last // 10 - first // 10, abs(last % 10 - first % 10), 1)
        found += range(first, last + 1, (last - first) // steps or 1)
    return tuple(found)


def new_game(players, seed, **options):
    return SEQUENCE.start(Setup(players, SEQUENCE.options(players, options), str(seed)))


def table(*hands, blue="", green="", red="", locked=(), **options):
    """Seat 1's turn, with a seat for each hand. `locked` lists finished sequences, whose chips must be given too."""
    held = tuple(tuple(hand.split()) for hand in hands)
    stock = shuffle((Counter(DECK * 2) - Counter(sum(held, ()))).elements(), "test", 0)
    owners = {square: team for team, text in enumerate((blue, green, red), 1) for square in squares(text)}
    return replace(
        new_game(len(hands), "test", **options),
        piles=Piles(held, ((),) * len(hands), stock, 1),
        chips=tuple(owners.get(square, 0) for square in SQUARES),
        lines=tuple(Line(owners[five[2]], five) for five in map(squares, locked)),
    )


def play(state, *moves):
    """A move is a (seat, text) pair, or just text for the seat whose turn it is."""
    for move in moves:
        state = after(SEQUENCE, state, [(state.on_turn, move) if isinstance(move, str) else move])
    return state


def seen(state, seat=1):
    return SEQUENCE.view(state, seat)


def sequences(state):
    return [five_name(line.squares) for line in state.lines]


@cache
def whole_game(players, seed, **options):
    """Every state of a game of random moves, in which seats out of turn draw too and the table gives penalties."""
    rng = Random(seed)
    states = [new_game(players, seed, **options)]
    while waiting := SEQUENCE.waiting(state := states[-1]):
        motions = SEQUENCE.motions(seen(state, None), range(1, state.players + 1))
        if motions and rng.random() < 0.02:
            seat, move = 0, rng.choice(motions).move
        else:
            seat = rng.choice(waiting if state.forfeiting else waiting + state.owed * 4)
            move = rng.choice(SEQUENCE.moves(seen(state, seat)))
        states.append(SEQUENCE.play(state, seat, move)[0])
    return states
